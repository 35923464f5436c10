/// Makes lexemes of tokens: drops comments, joins operators and opens up string interpolations.
struct LexemeReader {
    private let code: String
    private let bytes: [UInt8]
    private(set) var lexemes: [Lexeme] = []

    private static let operatorCharacters: String = "/=-+!*%<>&|^~?"
    private static let beforeExpressions: Set<String> = [
        "(", "[", ",", ":", "=", "~=", "case", "try", "return",
    ]
    /// A longer interpolation is left as text, so that a string of thousands is read in linear time.
    private static let longestInterpolation: Int = 1024

    init(_ code: String) {
        self.code = code
        bytes = Array(code.utf8)
        read(CodeToken.tokens(of: code)[...], at: 0)
    }

    /// The end of the last lexeme.
    private var position: Int { lexemes.last?.range.upperBound ?? 0 }

    private mutating func read(_ tokens: ArraySlice<CodeToken>, at offset: Int) {
        for token in tokens {
            let range = token.range.lowerBound + offset..<token.range.upperBound + offset
            // The tokens inside a regular expression have been read with it.
            guard range.lowerBound >= position else { continue }
            switch token.kind {
            case .comment: continue
            case .word: add(.word, token.text, range)
            case .number: add(.literal, "", range)
            case .string: readString(range)
            case .sign: readSign(token.text, range)
            }
        }
    }

    private mutating func readSign(_ sign: String, _ range: Range<Int>) {
        if sign == "/", let end = regularExpressionEnd(from: range.lowerBound) {
            return add(.literal, "", range.lowerBound..<end)
        }
        let touchesLast = !lexemes.isEmpty && position == range.lowerBound
        let followsDot = touchesLast && lexemes[lexemes.count - 1].text.hasPrefix(".")
        let isOperator = Self.operatorCharacters.contains(sign)
        let joins = followsDot ? isOperator || sign == "." : isOperator
        guard touchesLast, joins, let last = lexemes.last, followsDot || last.kind == .operator
        else { return add(isOperator ? .operator : .punctuation, sign, range) }
        lexemes[lexemes.count - 1] = Lexeme(
            kind: .operator, text: last.text + sign,
            range: last.range.lowerBound..<range.upperBound,
            startsLine: last.startsLine, followsSpace: last.followsSpace)
    }

    /// A slash opens a regular expression where no operand stands before it.
    private func regularExpressionEnd(from start: Int) -> Int? {
        let previous = lexemes.last?.text ?? "("
        guard previous == "#" || Self.beforeExpressions.contains(previous) else { return nil }
        var offset = start + 1
        // As in `reduce(1, /)`.
        if offset < bytes.count, " ),".utf8.contains(bytes[offset]) { return nil }
        while offset < bytes.count, !bytes[offset].isLineBreak {
            if bytes[offset] == UInt8(ascii: "/") { return offset + 1 }
            offset += bytes[offset] == UInt8(ascii: "\\") ? 2 : 1
        }
        return nil
    }

    private mutating func readString(_ range: Range<Int>) {
        let hashes = bytes[range].prefix { $0 == UInt8(ascii: "#") }
        let escape = [UInt8(ascii: "\\")] + hashes
        var textStart = range.lowerBound
        var offset = range.lowerBound
        while offset < range.upperBound {
            guard bytes[offset..<range.upperBound].starts(with: escape) else {
                offset += 1
                continue
            }
            let escaped = offset + escape.count
            offset = escaped + 1
            guard let tokens = interpolation(in: escaped..<range.upperBound) else { continue }
            add(.literal, "", textStart..<escaped)
            read(tokens, at: escaped)
            textStart = position
            offset = position
        }
        add(.literal, "", textStart..<max(textStart, range.upperBound))
    }

    /// The tokens from the `(` that starts `range` to its partner.
    private func interpolation(in range: Range<Int>) -> ArraySlice<CodeToken>? {
        guard bytes[range].first == UInt8(ascii: "(") else { return nil }
        let tokens = CodeToken.tokens(of: code.slice(range.prefix(Self.longestInterpolation)))
        var depth = 0
        for (index, token) in tokens.enumerated() {
            if token.text == "(" { depth += 1 }
            if token.text == ")" { depth -= 1 }
            if depth == 0 { return tokens[...index] }
        }
        return nil
    }

    private mutating func add(_ kind: Lexeme.Kind, _ text: String, _ range: Range<Int>) {
        let gap = bytes[min(position, range.lowerBound)..<range.lowerBound]
        lexemes.append(
            Lexeme(
                kind: kind, text: text, range: range,
                startsLine: lexemes.isEmpty || gap.contains(where: \.isLineBreak),
                followsSpace: !gap.isEmpty))
    }
}
