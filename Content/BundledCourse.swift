import LessonPlatform
import LessonWorkspace

/// The course that is compiled into the binary, from the JSON files beside this one.
package enum BundledCourse {
    /// Shared, so that its catalog is worked out at most once.
    package static let workspace: Workspace = .init(inputs: inputs)

    package static var inputs: [Input] {
        bundledFiles.map { file in
            let parent = "bundled".appendingPath(file.path.parentPath)
            return Input(path: file.path, parent: parent, origin: .bundled(file.text))
        }
    }
}
