import LessonModel
import LessonPlatform
import LessonProcess
import LessonSyntax

/// The nearest folder named `data` in or above a lesson's folder. A lesson is untrusted, and can
/// name nothing outside it.
struct DataFolder {
    static let mostBytes: Int = 256 << 20

    let path: String

    init?(of assignment: Assignment) {
        let start = assignment.data.lessonFolder
        guard start.isAbsolutePath else { return nil }
        let folders = sequence(first: start) { $0.parentPath == $0 ? nil : $0.parentPath }
        // A link by that name could lead anywhere.
        let found = folders.lazy.map { $0.appendingPath("data") }.first {
            (try? Files.status(of: $0, followingLinks: false).kind) == .folder
        }
        guard let path = found.flatMap(Files.resolve) else { return nil }
        self.path = path
    }

    /// The names in it, or in one of its folders.
    func names(under folder: String = ".") -> [String] {
        ((try? Files.names(in: path.appendingPath(folder))) ?? []).sorted()
    }

    /// `nil` unless it is a file inside the folder, wherever links lead.
    func file(named name: String) -> String? {
        guard let resolved = Files.resolve(path.appendingPath(name)),
            resolved.hasPrefix(path + "/"), Files.kind(of: resolved) == .file
        else { return nil }
        return resolved
    }

    static func missing(_ name: String) -> Grader.Failure {
        Grader.Failure(
            description: "the code needs \(name), which is not in the lesson's data folder",
            help: "Put it in a folder named `data`, in or above the lesson's folder.")
    }

    static func read(_ path: String) throws(Grader.Failure) -> [UInt8] {
        try Grader.Failure.catching("read \(path)") { () throws(SystemError) in
            try Files.read(path, limit: mostBytes)
        }
    }
}
