import LessonSyntax

/// Takes apart the code of a language in which a space parts words, as in `ls -l` or `.a .b`.
struct WordSpelling {
    /// The signs beside which a space is optional.
    private let looseSigns: String
    /// Whether a backslash escapes, and signs join into operators.
    private var isUnixShell: Bool = false

    /// `nil` for any other language.
    init?(language: CodeLanguage) {
        switch language {
        case .shell:
            looseSigns = "|;&<>"
            isUnixShell = true
        case .powershell: looseSigns = "|;=,"
        case .dockerfile: looseSigns = "|;,"
        case .batch: looseSigns = "|;"
        case .css, .scss: looseSigns = "{};:,>"
        case .html, .xml: looseSigns = "=/"
        case .make: looseSigns = "=:+?"
        case .regex, .yaml, .markdown, .http, .diff: looseSigns = ""
        default: return nil
        }
    }

    /// Parted at spaces and around each loose sign, but not inside quotes.
    func words(of code: String) -> [String] {
        var words = [""]
        var quote: Character?
        var previous: Character = " "
        var isEscaped = false
        for character in code {
            let isBare = quote == nil && !isEscaped
            if isBare, character == " " {
                words.append("")
            } else if isBare, continuesOperator(character, after: previous, in: words) {
                if words.last == "" { words.removeLast() }
                words[words.count - 1].append(character)
                words.append("")
            } else if isBare, looseSigns.contains(character) {
                words += [String(character), ""]
            } else {
                words[words.count - 1].append(character)
            }
            if character == quote {
                quote = nil
            } else if isBare, character == "\"" || character == "'" {
                quote = character
            }
            previous = character
            isEscaped = isUnixShell && character == "\\" && !isEscaped
        }
        return words.filter { !$0.isEmpty }
    }

    /// Whether a shell reads the sign as one with what is before it: in `&&`, `2>` or `<(`.
    private func continuesOperator(_ sign: Character, after previous: Character, in words: [String])
        -> Bool
    {
        guard isUnixShell else { return false }
        if sign == "(" { return "<>".contains(previous) }
        guard "|&<>".contains(sign) else { return false }
        let followsDescriptor = previous.isNumber && words.last?.count == 1
        return "|&<>".contains(previous) || (followsDescriptor && "<>".contains(sign))
    }
}
