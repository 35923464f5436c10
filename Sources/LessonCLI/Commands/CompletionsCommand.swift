import LessonSyntax
import LessonTerminalUI

extension Command {
    static let completions: Command = .init(
        name: "completions",
        operands: Reader.names.joined(separator: "|"),
        operandCount: 1...1,
        summary: "Prints completions for a shell, or the man page.",
        details: """
            For one shell session: `source <(lesson completions bash)`. The release archive holds \
            them all as files.
            """,
        ownFlags: []
    ) { arguments, console throws(CommandFailure) in
        let name = arguments.operands[0]
        guard let reader = Reader(rawValue: name) else {
            throw CommandFailure(
                "unknown shell \(name.quoted)",
                help: "Use one of \(Reader.names.joined(separator: ", ")).")
        }
        console.output.write(formatted: reader.text(about: Program.commands) + "\n")
        return .fine
    }
}

/// The programs that `completions` writes for.
private enum Reader: String, CaseIterable {
    case bash, zsh, fish, man

    static let names: [String] = allCases.map(\.rawValue)

    func text(about commands: [Command]) -> String {
        switch self {
        case .bash: Completions(commands: commands).bash
        case .zsh: Completions(commands: commands).zsh
        case .fish: Completions(commands: commands).fish
        case .man: ManPage(commands: commands).text
        }
    }
}
