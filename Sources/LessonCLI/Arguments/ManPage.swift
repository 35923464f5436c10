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
        "~": #"\(ti"#,
    ]

    private static let variables: KeyValuePairs<String, String> = [
        "VISUAL, EDITOR": "The editor in which an exercise's file is opened.",
        "LC_ALL, LC_MESSAGES, LANG": "The language, until one is chosen with --lang.",
        "NO_COLOR": "Turns colour off.",
        "TMPDIR": "Where code is compiled and run.",
        "LESSON_LANDLOCK_ABI": "The newest version of Landlock that the sandbox may use.",
    ]

    private static let files: KeyValuePairs<String, String> = [
        "$XDG_DATA_HOME/lesson":
            "Progress and preferences. On Linux, it is ~/.local/share/lesson by default.",
        "$XDG_CACHE_HOME/lesson": "What the grader has compiled. It is safe to delete.",
        ".lesson.json": "The settings of check, for the files in and under its folder.",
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
        .SH DESCRIPTION
        A lesson is a JSON or Markdown file with a text, a quiz and coding exercises. Without a \
        command, lesson starts the Swift course that it holds.
        .SH COMMANDS
        \(commands.flatMap(section).joined(separator: "\n"))
        .SH FLAGS OF EVERY COMMAND
        \(Flag.common.flatMap(entry).joined(separator: "\n"))
        .SH ENVIRONMENT
        \(Self.variables.flatMap(entry).joined(separator: "\n"))
        .SH FILES
        \(Self.files.flatMap(entry).joined(separator: "\n"))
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

    private func entry(for flag: Flag) -> [String] { entry(flag.usage, meaning: flag.help) }

    private func entry(_ term: String, meaning: String) -> [String] {
        [".TP", ".B \(escaped(term))", escaped(meaning)]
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
