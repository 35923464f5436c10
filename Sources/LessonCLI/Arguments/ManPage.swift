import LessonSyntax

/// The man page in roff, from the commands' one description.
struct ManPage {
    /// The backslash comes first, since the others bring their own.
    private static let escapes: KeyValuePairs<String, String> = [
        #"\"#: #"\e"#,
        "-": #"\-"#,
        "…": "...",
        "▸": #"\[u25B8]"#,
        "`": #"\`"#,
    ]

    let commands: [Command]

    var text: String {
        """
        .TH LESSON 1 "" "lesson \(Program.version)"
        .SH NAME
        lesson \\- take, check and write lessons
        .SH SYNOPSIS
        .B lesson
        [COMMAND] [ARGUMENTS]
        .SH COMMANDS
        \(commands.flatMap(section).joined(separator: "\n"))
        .SH FLAGS OF EVERY COMMAND
        \(Flag.common.flatMap(entry).joined(separator: "\n"))
        .SH EXIT STATUS
        0 if all is fine, 1 if content has errors or graded code did not pass, and 2 if the \
        command could not do its job.
        """
    }

    private func section(on command: Command) -> [String] {
        let heading = ".SS \(escaped(command.usage.trimmed))"
        let description = escaped(command.summary + " " + command.details)
        return [heading, description] + command.ownFlags.flatMap(entry)
    }

    private func entry(for flag: Flag) -> [String] {
        [".TP", ".B \(escaped(flag.usage))", escaped(flag.help)]
    }

    private func escaped(_ plain: String) -> String {
        var text = plain
        for (character, escape) in Self.escapes {
            text = text.replacing(bytes: character, with: escape)
        }
        // This has no width, and keeps a leading dot from being read as a request.
        return #"\&"# + text
    }
}
