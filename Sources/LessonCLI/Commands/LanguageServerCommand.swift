import LessonGrading
import LessonLanguageServer
import LessonPlatform
import LessonVerify

extension Command {
    static let languageServer: Command = .init(
        name: "lsp", operands: "", operandCount: 0...0,
        summary: "Serves an editor, as a language server.",
        details: """
            It speaks the Language Server Protocol on standard input and output, for lesson JSON \
            and drafts. Exits 1 if the editor leaves without asking it to shut down.
            """,
        ownFlags: [provesOnSave, standardStreams]
    ) { arguments, console throws(CommandFailure) in
        let server = LanguageServer(
            version: Program.version, provesOnSave: arguments.has(provesOnSave),
            output: .standardOutput
        ) { outcome in
            do throws(CommandFailure) {
                let grader = try Grader(proving: outcome, arguments, console)
                let check = CompileCheck(
                    grader: grader, jobs: Environment.processorCount, triesMutants: false)
                return check.run(on: &outcome).failure.map { "cannot prove \($0): \($1)" }
            } catch {
                return error.message
            }
        }
        return server.serve(.standardInput) ? .fine : .faultsFound
    }

    private static let provesOnSave: Flag = .init(
        "compile", help: "Also proves a file's code when it is saved, in the sandbox.")
    private static let standardStreams: Flag = .init(
        "stdio", help: "Changes nothing. Some editors always pass it.")
}
