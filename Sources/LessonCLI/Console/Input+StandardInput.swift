import LessonPlatform
import LessonSyntax
import LessonWorkspace

extension Input {
    /// All of standard input, as a file. Too much of it is a fault of that file.
    static func standardInput() throws(CommandFailure) -> Input {
        let name = "<stdin>"
        do {
            let bytes = try Descriptor.standardInput.readToEnd(limit: Limits.fileBytes)
            return Input(name: name, bytes: bytes)
        } catch {
            guard error.code == EFBIG else {
                throw CommandFailure("cannot read standard input: \(error)")
            }
            return Input(path: name, parent: "", origin: .unreadable(error))
        }
    }
}
