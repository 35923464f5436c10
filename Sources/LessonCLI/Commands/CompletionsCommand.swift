import LessonSyntax

extension Command {
    static let completions: Command = Command(
        name: "completions", operands: Shell.allCases.map(\.rawValue).joined(separator: "|"), operandCount: 1...1,
        summary: "Prints completions for a shell, or the man page.",
        details:
            "For one shell session: `source <(lesson completions bash)`. The release archive holds them all as files.",
        ownFlags: []
    ) { arguments, console throws(Failure) in
        guard let shell = Shell(rawValue: arguments.operands[0]) else {
            throw Failure(
                "unknown shell \(arguments.operands[0].quoted)",
                help: "Use one of \(Shell.allCases.map(\.rawValue).joined(separator: ", ")).")
        }
        console.output.write(formatted: shell.script(for: Program.commands).joined(separator: "\n") + "\n")
        return .fine
    }
}
