import LessonPlatform
import LessonProcess
import LessonRendering
import LessonSyntax
import LessonTerminalUI

extension Console {
    /// Replaces a user's file in one step, or says why not.
    func replace(_ path: String, with bytes: [UInt8]) -> Bool {
        RunningWork.begin()
        defer { RunningWork.end() }
        do {
            try Files.replace(path, with: bytes)
            return true
        } catch {
            report(CommandFailure("cannot write \(path): \(error)", help: "The file is as it was."))
            return false
        }
    }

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

    /// People write in a draft, so one that is there already is no mere output.
    func keepDraft(atOutputOf arguments: Arguments, unlike text: String) throws(CommandFailure) {
        guard let path = arguments.outputPath, Files.kind(of: path) == .file,
            Files.resolve(path) != Files.resolve(arguments.operands[0]),
            let old = try? Files.read(path, limit: Limits.fileBytes),
            !old.isEmpty, !old.elementsEqual(text.utf8)
        else { return }
        try keepCopy(of: path, because: "may hold edits of its own")
    }

    /// Writes a command's result where `--output` says.
    func deliver(_ text: String, as arguments: Arguments) throws(CommandFailure) -> ExitStatus {
        guard let path = arguments.outputPath else {
            // A file gets the very text. A terminal must not be steered by it.
            if output.descriptor.isTerminal {
                output.write(formatted: text.visibleLines.map { $0 + "\n" }.joined())
            } else {
                output.write(formatted: text)
            }
            return .fine
        }
        if path == "/dev/null" { return .fine }
        try arguments.refuseOutput(among: [arguments.operands[0]])
        // If this fails, so does the writing, which then says why.
        try? Files.makeFolders(path.parentPath)
        return replace(path, with: Array(text.utf8)) ? .fine : .couldNotRun
    }
}

extension Arguments {
    /// `nil` for standard output. The file behind that is appended to, and must not be replaced.
    var outputPath: String? {
        text(.output).flatMap { ["-", "/dev/stdout", "/dev/fd/1"].contains($0) ? nil : $0 }
    }

    /// Fails if the result would replace one of the files that it is made from.
    func refuseOutput(among sources: [String]) throws(CommandFailure) {
        guard let output = outputPath.flatMap(Files.resolve),
            sources.contains(where: { Files.resolve($0) == output })
        else { return }
        throw CommandFailure("--output names the file that is being read")
    }
}
