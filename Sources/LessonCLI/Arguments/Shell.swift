import LessonSyntax

/// Completions and the man page, from the commands' one description.
enum Shell: String, CaseIterable {
    case bash, zsh, fish, man

    func script(for commands: [Command]) -> [String] {
        switch self {
        case .bash: Self.bash(commands)
        case .zsh: Self.zsh(commands)
        case .fish: Self.fish(commands)
        case .man: Self.manPage(commands)
        }
    }

    private static func quoted(_ text: String) -> String { "'" + text.replacing(bytes: "'", with: "'\\''") + "'" }

    private static func bash(_ commands: [Command]) -> [String] {
        let values: [String] = commands.flatMap { command in
            command.flags.compactMap { flag in
                flag.choices.map { "        '\(command.name) --\(flag.name)') words='\($0)' ;;" }
            }
        }
        let flags: [String] = commands.map {
            "        '\($0.name) '*) [[ $word == -* ]] && words='\($0.flags.map { "--" + $0.name }.joined(separator: " "))' ;;"
        }
        return [
            "_lesson() {", "    local word=${COMP_WORDS[COMP_CWORD]} words=",
            "    case \"${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]}\" in",
            "        *\" ${COMP_WORDS[0]}\") words='\(commands.map(\.name).joined(separator: " ")) --help --version' ;;",
        ] + values + flags + [
            "    esac", "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))", "}",
            "complete -o default -F _lesson lesson",
        ]
    }

    private static func zsh(_ commands: [Command]) -> [String] {
        let cases: [String] = commands.map { command in
            let flags: [String] = command.flags.map { flag in
                let help: String = ["[", "]", ":"].reduce(flag.help) { $0.replacing(bytes: $1, with: "\\" + $1) }
                return quoted(
                    "--\(flag.name)[\(help)]"
                        + (flag.takesValue ? ":\(flag.name):" + (flag.choices.map { "(\($0))" } ?? "_files") : ""))
            }
            return "        \(command.name)) _arguments \(flags.joined(separator: " ")) '*:path:_files' ;;"
        }
        return [
            "#compdef lesson", "_lesson() {",
            "    local -a names=(\(commands.map { quoted("\($0.name):\($0.summary)") }.joined(separator: " ")))",
            "    if (( CURRENT == 2 )); then _describe command names; return; fi", "    shift words; (( CURRENT-- ))",
            "    case $words[1] in",
        ] + cases + [
            "    esac", "}", "if [[ $funcstack[1] == _lesson ]]; then _lesson \"$@\"; else compdef _lesson lesson; fi",
        ]
    }

    private static func fish(_ commands: [Command]) -> [String] {
        commands.flatMap { command in
            ["complete -c lesson -n __fish_use_subcommand -f -a \(command.name) -d \(quoted(command.summary))"]
                + command.flags.map { flag in
                    "complete -c lesson -n '__fish_seen_subcommand_from \(command.name)' -l \(flag.name)\(flag.choices.map { " -x -a '\($0)'" } ?? (flag.takesValue ? " -r" : "")) -d \(quoted(flag.help))"
                }
        }
    }

    private static func manPage(_ commands: [Command]) -> [String] {
        func text(_ plain: String) -> String {
            "\\&"
                + [("\\", "\\e"), ("-", "\\-"), ("…", "..."), ("▸", "\\[u25B8]"), ("`", "\\`")].reduce(plain) {
                    $0.replacing(bytes: $1.0, with: $1.1)
                }
        }
        let sections: [String] = commands.flatMap { command in
            [
                ".SS \(text("lesson \(command.name) \(command.operands)".trimmed))",
                text(command.summary + " " + command.details),
            ] + command.ownFlags.flatMap { [".TP", ".B \(text($0.usage))", text($0.help)] }
        }
        return [
            ".TH LESSON 1 \"\" \"lesson \(Program.version)\"", ".SH NAME", "lesson \\- take, check and write lessons",
            ".SH SYNOPSIS", ".B lesson", "[COMMAND] [ARGUMENTS]", ".SH COMMANDS",
        ] + sections
            + [".SH FLAGS OF EVERY COMMAND"] + Flag.common.flatMap { [".TP", ".B \(text($0.usage))", text($0.help)] }
            + [
                ".SH EXIT STATUS",
                "0 if all is fine, 1 if content has errors or graded code did not pass, and 2 if the command could not do its job.",
            ]
    }
}

extension Flag {
    fileprivate var choices: String? {
        if case .oneOf(let choices) = value { choices.joined(separator: " ") } else { nil }
    }
    fileprivate var takesValue: Bool { if case .none = value { false } else { true } }
}
