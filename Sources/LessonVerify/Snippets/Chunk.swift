import LessonSyntax

/// One declaration or statement at the top level of a snippet.
struct Chunk: Sendable {
    enum Kind: Sendable {
        case importing, type, extending, function, variable, statement
    }

    let kind: Kind
    /// What it declares, imports or extends.
    let names: [String]
    /// Without comments.
    let tokens: [CodeToken]
    /// The word that sets its kind, after any attributes and modifiers.
    let keyword: CodeToken

    var range: Range<Int> { tokens[0].range.lowerBound..<tokens[tokens.count - 1].range.upperBound }
    var modifiers: [String] { tokens.prefix { $0.range != keyword.range }.map(\.text) }

    /// The names that it may use from elsewhere, those inside string interpolations included.
    var mentions: Set<String> {
        var words: [String] = tokens.indices.filter {
            tokens[$0].kind == .word
                && ($0 == 0 || tokens[$0 - 1].text != "." || ($0 > 1 && tokens[$0 - 2].text == "."))
        }
        .map { tokens[$0].name }
        for string in tokens where string.kind == .string {
            let start: Int = string.text.ranges(ofBytes: "\\(", limit: 1).first?.upperBound ?? string.text.utf8.count
            words += string.text.slice(start..<string.text.utf8.count).split {
                !$0.isLetter && !$0.isNumber && $0 != "_"
            }.map(String.init)
        }
        return Set(words.map { $0.hasPrefix("@") ? String($0.dropFirst()) : $0 })
    }

    private static let modifierWords: Set<String> = [
        "private", "fileprivate", "internal", "package", "public", "open", "final", "indirect", "nonisolated", "static",
        "mutating", "weak",
        "lazy", "prefix", "infix", "postfix", "async",
    ]

    static func chunks(of code: String) -> [Chunk] {
        let tokens: [CodeToken] = CodeToken.tokens(of: code).filter { $0.kind != .comment }
        var chunks: [Chunk] = []
        var (start, depth): (Int, Int) = (0, 0)
        for (index, token) in tokens.enumerated() {
            if token.kind == .sign { depth += "([{".contains(token.text) ? 1 : ")]}".contains(token.text) ? -1 : 0 }
            if index + 1 < tokens.count {
                let next: CodeToken = tokens[index + 1]
                let endsLine: Bool =
                    depth <= 0
                    && code.slice(token.range.upperBound..<next.range.lowerBound).utf8.contains(where: \.isLineBreak)
                let goesOn: Bool =
                    (token.kind == .sign && !")]}>?!;".contains(token.text))
                    || (next.kind == .sign && !"([".contains(next.text))
                    || ["else", "catch", "where"].contains(next.text)
                guard endsLine && !goesOn || (depth <= 0 && token.text == ";") else { continue }
            }
            // Attributes on lines of their own belong to what follows.
            guard let chunk = Chunk(Array(tokens[start...index]), isLast: index + 1 == tokens.count) else { continue }
            chunks.append(chunk)
            start = index + 1
        }
        return chunks
    }

    private init?(_ tokens: [CodeToken], isLast: Bool) {
        var rest: ArraySlice<CodeToken> = tokens[...]
        while let first = rest.first, first.text.hasPrefix("@") || Self.modifierWords.contains(first.text) {
            rest.removeFirst()
            var depth: Int = 0
            while let next = rest.first, depth > 0 || next.text == "(" {
                depth += next.text == "(" ? 1 : next.text == ")" ? -1 : 0
                rest.removeFirst()
                if depth == 0 { break }
            }
        }
        guard let keyword = rest.first ?? (isLast ? tokens.last : nil) else { return nil }
        (self.tokens, self.keyword) = (tokens, keyword)
        switch keyword.text {
        case "import": kind = .importing
        case "struct", "class", "enum", "actor", "protocol", "typealias": kind = .type
        case "extension": kind = .extending
        case "func": kind = .function
        case "let", "var": kind = .variable
        default: kind = .statement
        }
        let isTuple: Bool = kind == .variable && rest.dropFirst().first?.text == "("
        let declared: ArraySlice<CodeToken> =
            isTuple ? rest.dropFirst(2).prefix { $0.text != ")" } : rest.dropFirst().prefix(1)
        names = kind == .statement ? [] : declared.filter { !isTuple || $0.kind == .word }.map(\.name)
    }
}
