import LessonSyntax

/// The scripts that teach shells to complete the commands and their flags.
struct Completions {
    let commands: [Command]

    var bash: String {
        let names = commands.map(\.name).joined(separator: " ")
        // The first pattern that matches wins, so a flag's values come before the flags.
        let cases = commands.flatMap(bashCasesForValues) + commands.map(bashCaseForFlags)
        return """
            _lesson() {
                local word=${COMP_WORDS[COMP_CWORD]} words=
                case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]}" in
                    *" ${COMP_WORDS[0]}") words='\(names) --help --version' ;;
                    \(cases.joined(separator: Self.nextCase))
                esac
                COMPREPLY=($(compgen -W "$words" -- "$word"))
            }
            complete -o default -F _lesson lesson
            """
    }

    /// Works both as a file in `fpath` and when it is sourced.
    var zsh: String {
        let names = commands.map { "\($0.name):\($0.summary)".shellQuoted }
        return """
            #compdef lesson
            _lesson() {
                local -a names=(\(names.joined(separator: " ")))
                if (( CURRENT == 2 )); then _describe command names; return; fi
                shift words; (( CURRENT-- ))
                case $words[1] in
                    \(commands.map(zshCase).joined(separator: Self.nextCase))
                esac
            }
            if [[ $funcstack[1] == _lesson ]]; then _lesson "$@"; else compdef _lesson lesson; fi
            """
    }

    var fish: String {
        commands.flatMap(fishLines).joined(separator: "\n")
    }

    private static let nextCase: String = "\n        "

    private func bashCasesForValues(of command: Command) -> [String] {
        command.flags.compactMap { flag in
            guard let words = flag.choices?.joined(separator: " ") else { return nil }
            return "'\(command.name) --\(flag.name)') words='\(words)' ;;"
        }
    }

    private func bashCaseForFlags(of command: Command) -> String {
        let words = command.flags.map { "--" + $0.name }.joined(separator: " ")
        return "'\(command.name) '*) [[ $word == -* ]] && words='\(words)' ;;"
    }

    private func zshCase(for command: Command) -> String {
        let flags = command.flags.map { zshSpecification(of: $0).shellQuoted }
        return "\(command.name)) _arguments \(flags.joined(separator: " ")) '*:path:_files' ;;"
    }

    private func zshSpecification(of flag: Flag) -> String {
        var help = flag.help
        for reserved in ["[", "]", ":"] {
            help = help.replacing(bytes: reserved, with: "\\" + reserved)
        }
        let option = "--\(flag.name)[\(help)]"
        guard flag.takesValue else { return option }
        let values = flag.choices.map { "(\($0.joined(separator: " ")))" } ?? "_files"
        return "\(option):\(flag.name):\(values)"
    }

    private func fishLines(for command: Command) -> [String] {
        let start = "complete -c lesson -n"
        let summary = command.summary.shellQuoted
        var lines = ["\(start) __fish_use_subcommand -f -a \(command.name) -d \(summary)"]
        for flag in command.flags {
            var words = [start, "'__fish_seen_subcommand_from \(command.name)'", "-l", flag.name]
            if let choices = flag.choices {
                words += ["-x", "-a", choices.joined(separator: " ").shellQuoted]
            } else if flag.takesValue {
                words.append("-r")
            }
            words += ["-d", flag.help.shellQuoted]
            lines.append(words.joined(separator: " "))
        }
        return lines
    }
}

extension String {
    fileprivate var shellQuoted: String {
        "'" + replacing(bytes: "'", with: #"'\''"#) + "'"
    }
}
