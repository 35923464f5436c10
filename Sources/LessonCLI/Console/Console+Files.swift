import LessonPlatform
import LessonRendering
import LessonSyntax
import LessonTerminalUI

extension Console {
    /// Copies a file that is about to be replaced, and says why.
    func keepCopy(of path: String, because finding: String) throws(CommandFailure) {
        do throws(SystemError) {
            let old = try Files.read(path, limit: Limits.fileBytes)
            let copy = try Files.keep(old) { path + ($0 == 1 ? ".edited" : ".edited-\($0)") }
            warn("\(path) \(finding); that version is kept as \(copy)")
        } catch {
            throw CommandFailure(
                "cannot keep the edits to \(path) in a copy: \(error)",
                help: "The file is as it was.")
        }
    }

    /// Writes a command's result where `--output` says.
    func deliver(_ text: String, as arguments: Arguments) throws(CommandFailure) -> ExitStatus {
        guard let path = arguments.text(.output), path != "-" else {
            // A file gets the very text. A terminal must not be steered by it.
            if output.descriptor.isTerminal {
                output.write(formatted: text.visibleLines.map { $0 + "\n" }.joined())
            } else {
                output.write(formatted: text)
            }
            return .fine
        }
        if let resolved = Files.resolve(path), resolved == Files.resolve(arguments.operands[0]) {
            throw CommandFailure("--output names the file that is being read")
        }
        // If this fails, so does the writing, which then says why.
        try? Files.makeFolders(path.parentPath)
        return replace(path, with: Array(text.utf8)) ? .fine : .couldNotRun
    }
}
