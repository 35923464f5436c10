import LessonSyntax

/// Takes code apart, so that two entries compare equal if only their spacing differs.
struct CodeSpelling: Sendable {
    private static let withoutCase: Set<CodeLanguage> = [
        .sql, .html, .css, .http, .powershell, .batch, .ada, .pascal, .basic, .fortran,
        .spreadsheet, .assembly,
    ]

    /// The operators of more than one sign, longest first. A space inside one makes it two.
    private static let operators: [String] = [
        "===", "!==", "...", "..<", "..=", "<<=", ">>=", "**=", "//=", "??=",
        "==", "!=", "<=", ">=", "<>", "&&", "||", "++", "--", "->", "=>", "<<", ">>",
        "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "??", "?.", "**", "::", ":=", "..", "//",
    ]

    /// What may follow a `!` at the end of a field, in a formatted string of Python's.
    private static let conversions: Set<String> = ["r", "s", "a"]

    private let language: CodeLanguage

    init(language: CodeLanguage) {
        self.language = language
    }

    var hasCase: Bool { !Self.withoutCase.contains(language) }

    /// What keeps its case although the language has none: the strings of SQL.
    func casedLiterals(in code: String) -> [String] {
        guard language == .sql else { return [] }
        return CodeToken.tokens(of: code, language: .sql).map(\.text).filter { $0.hasPrefix("'") }
    }

    /// The lengths of the strings that hold several spaces and nothing else, as `"    "` does.
    func indents(in code: String) -> [Int] {
        guard code.includes("  ") else { return [] }
        let strings = CodeToken.tokens(of: code.straightened, language: language).filter {
            $0.kind == .string
        }
        return strings.map { $0.text.dropFirst().dropLast() }
            .filter { $0.count > 1 && $0.allSatisfy { $0 == " " } }.map(\.count)
    }

    /// `code` has single spaces.
    func parts(of code: String) -> [String] {
        if let spelling = WordSpelling(language: language) { return spelling.words(of: code) }
        let parts = spelt(code)
        switch language {
        case .swift:
            return parts.map(tidyingInterpolations)
        case .python:
            return zip([""] + parts, parts).map { before, part in
                before.marksFormattedString ? tidyingFields(in: part) : part
            }
        default:
            return parts
        }
    }

    private func spelt(_ code: String) -> [String] {
        // In an entry, a sign that might start a comment is more likely an operator.
        let lexed = language == .other ? .javascript : language
        let tokens = joiningOperators(CodeToken.tokens(of: code, language: lexed))
        guard language == .swift else { return tokens.map(\.text) }
        return tokens.indices.map { index in
            let spacing = Self.swiftSpacing(at: index, in: tokens)
            return spacing.map { "\(tokens[index].text) \($0.rawValue)" } ?? tokens[index].text
        }
    }

    /// A string of Swift's, with the code in each `\(…)` spelt one way.
    private func tidyingInterpolations(in string: String) -> String {
        var tidied = ""
        var copied = 0
        let bytes = Array(string.utf8)
        for opening in string.ranges(ofBytes: "\\(") where opening.lowerBound >= copied {
            // After another backslash, it is only text.
            guard bytes[..<opening.lowerBound].last != UInt8(ascii: "\\") else { continue }
            var depth = 1
            let end = bytes[opening.upperBound...].firstIndex { byte in
                if byte == "(" { depth += 1 }
                if byte == ")" { depth -= 1 }
                return depth == 0
            }
            guard let end else { break }
            tidied += string.slice(copied..<opening.upperBound)
            tidied += spelt(string.slice(opening.upperBound..<end)).joined(separator: " ")
            copied = end
        }
        return tidied + string.slice(copied..<bytes.count)
    }

    /// A formatted string of Python's, with the code in each `{…}` spelt one way.
    ///
    /// Spaces count in what follows a `!` or a colon, and in `{x = }`, which prints them.
    private func tidyingFields(in string: String) -> String {
        var tidied = ""
        var rest = string[...]
        while let brace = rest.firstIndex(of: "{") {
            tidied += rest[...brace]
            rest = rest[brace...].dropFirst()
            if rest.first == "{" {
                tidied.append(rest.removeFirst())
                continue
            }
            var code = rest.prefix { $0 != "}" && $0 != ":" }
            if let mark = code.lastIndex(of: "!"),
                Self.conversions.contains(code[mark...].dropFirst().trimmed)
            {
                code = code[..<mark]
            }
            let printsItself = code.trimmed.hasSuffix("=")
            tidied += printsItself ? String(code) : spelt(String(code)).joined(separator: " ")
            rest = rest[code.endIndex...]
        }
        return tidied + rest
    }

    // MARK: Operators

    private struct Token {
        let text: String
        let range: Range<Int>
        let isSign: Bool

        var endsOperand: Bool { !isSign || ")]}".includes(text) }
        var startsOperand: Bool { !isSign || "([{".includes(text) }
    }

    private func joiningOperators(_ tokens: [CodeToken]) -> [Token] {
        var joined: [Token] = []
        var rest = tokens[...]
        while let first = rest.first {
            let length = operatorLength(atStartOf: rest) ?? 1
            let text = rest.prefix(length).map(\.text).joined()
            let start = first.range.lowerBound
            joined.append(
                Token(
                    text: text, range: start..<start + text.utf8.count,
                    isSign: first.kind == .sign))
            rest = rest.dropFirst(length)
        }
        return joined
    }

    /// In Python, `a--b` subtracts a negative number, and `x[::2]` has two colons.
    private var operatorsLacking: [String] {
        switch language {
        case .python: ["++", "--", "::"]
        case .pascal: ["^="]
        default: []
        }
    }

    private func operatorLength(atStartOf tokens: ArraySlice<CodeToken>) -> Int? {
        guard let start = tokens.first?.range.lowerBound else { return nil }
        let adjoining = zip(start..., tokens.prefix(3)).prefix { offset, token in
            token.kind == .sign && token.range.lowerBound == offset
        }
        let signs = adjoining.map(\.1.text).joined()
        let found = Self.operators.first { signs.hasPrefix($0) && !operatorsLacking.contains($0) }
        // Before anything but a number, the two signs may close two generics.
        let next = tokens.dropFirst(2).first
        if found == ">>", next?.kind != .number, language != .python { return nil }
        return found?.count
    }

    /// What the spaces around an operator make of it.
    private enum Spacing: String {
        case prefix, infix, postfix
        /// It is one operator with the sign after it.
        case joined
    }

    /// What spacing means around a token. In Swift, `a -1` is no subtraction and `a? b : c` no
    /// condition.
    private static func swiftSpacing(at index: Int, in tokens: [Token]) -> Spacing? {
        let token = tokens[index]
        guard token.isSign, index > 0, tokens[index - 1].endsOperand else { return nil }
        let hasSpaceBefore = tokens[index - 1].range.upperBound < token.range.lowerBound
        if ["?", "!", "??"].contains(token.text) { return hasSpaceBefore ? .infix : nil }

        let isOperator = token.text.allSatisfy("+-*/%=<&|^!.".contains) && token.text != "."
        guard isOperator || token.text == ">", index + 1 < tokens.count else { return nil }
        let next = tokens[index + 1]
        let hasSpaceAfter = token.range.upperBound < next.range.lowerBound
        // `a==-1` has the one operator `==-`.
        if isOperator, ["-", "+", "!"].contains(next.text) {
            return hasSpaceAfter ? nil : .joined
        }
        // A `>` with a space only after it may close a generic's arguments.
        guard next.startsOperand, isOperator || hasSpaceBefore else { return nil }
        if hasSpaceBefore == hasSpaceAfter { return nil }
        return hasSpaceBefore ? .prefix : .postfix
    }
}

extension String {
    /// Whether this word, before a string of Python's, makes it a formatted one.
    var marksFormattedString: Bool { ["f", "rf", "fr"].contains(lowercased()) }
}
