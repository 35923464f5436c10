import LessonLoading
import LessonPlatform

/// The course that is compiled into the binary, from the JSON files beside this one.
package enum BundledCourse {
    package static var inputs: [Input] {
        bundledFiles.map { Input(path: $0.path, parent: "bundled/" + $0.path.parentPath, origin: .bundled($0.text)) }
    }
}
