/// A word, string, comment or sign of source code. Enough to highlight Swift and to tell code from comments.
package struct CodeToken: Sendable, Equatable {
    package enum Kind: Sendable {
        /// With its `@` or `#`, if it has one.
        case word
        case number, string, comment, sign
    }

    package let kind: Kind
    /// In the source's UTF-8.
    package let range: Range<Int>
    package let text: String

    /// The word without the backticks that may quote it.
    package var name: String { text.utf8.first == UInt8(ascii: "`") ? text.filter { $0 != "`" } : text }

    /// A hash that is only equal for code that is the same but for comments and spacing.
    package static func digest(of source: String, language: String) -> UInt64 {
        source.withBytes { bytes in
            let lexer: CodeLexer = CodeLexer(bytes: bytes, language: language)
            var hash: StableHash = StableHash()

            var start: Int = bytes.skipping(from: 0) { $0.isSpace }
            while start < bytes.count {
                let (kind, end) = lexer.token(at: start)
                if kind != .comment {
                    for offset in start..<end { hash.add(bytes[offset]) }
                    hash.add(0xFF)
                }
                start = bytes.skipping(from: end) { $0.isSpace }
            }
            return hash.value
        }
    }

    /// The tokens of `source`, in a language with C's comments unless `language` names another kind.
    package static func tokens(of source: String, language: String = "swift") -> [CodeToken] {
        source.withBytes { bytes in
            let lexer: CodeLexer = CodeLexer(bytes: bytes, language: language)
            var tokens: [CodeToken] = []
            var start: Int = bytes.skipping(from: 0) { $0.isSpace }
            while start < bytes.count {
                let (kind, end) = lexer.token(at: start)
                tokens.append(CodeToken(kind: kind, range: start..<end, text: bytes.string(start..<end)))
                start = bytes.skipping(from: end) { $0.isSpace }
            }
            return tokens
        }
    }
}

private struct CodeLexer {
    private let bytes: Bytes
    private let isSwift: Bool
    private let lineComment: StaticString

    init(bytes: Bytes, language: String) {
        self.bytes = bytes
        isSwift = language == "swift"
        switch language {
        case "sql", "lua", "haskell": lineComment = "--"
        case "python", "py", "sh", "bash", "shell", "zsh", "console", "yaml", "yml", "toml", "ruby", "r", "dockerfile",
            "ini",
            "gitignore", "powershell", "text", "txt", "":
            lineComment = "#"
        default: lineComment = "//"
        }
    }

    func token(at start: Int, depth: Int = 0) -> (CodeToken.Kind, end: Int) {
        func wordEnd(from offset: Int) -> Int {
            bytes.skipping(from: offset) { $0.isAlphanumeric || $0 == "_" || $0 >= 0x80 }
        }
        let byte: UInt8 = bytes[start]
        if bytes.has(lineComment, at: start) { return (.comment, bytes.skipping(from: start) { !$0.isLineBreak }) }
        if bytes.has("/*", at: start), lineComment.utf8Start[0] != "#" {
            return (.comment, blockCommentEnd(from: start))
        }
        if !isSwift, bytes.has("<!--", at: start) {
            return (.comment, bytes.offset(ofText: "-->", from: start).map { $0 + 3 } ?? bytes.count)
        }
        let hashes: Int = isSwift ? bytes.skipping(from: start) { $0 == "#" } - start : 0
        if bytes[orZero: start + hashes] == "\"" || (!isSwift && byte.isOne(of: "'`")) {
            return (.string, stringEnd(from: start + hashes, hashes: hashes, depth: depth))
        }
        if hashes > 1 { return (.sign, start + hashes) }
        if byte == "`", bytes[orZero: wordEnd(from: start + 1)] == "`" { return (.word, wordEnd(from: start + 1) + 1) }
        if byte.isDigit {
            let end: Int = wordEnd(from: start)
            return (.number, bytes[orZero: end] == "." && bytes[orZero: end + 1].isDigit ? wordEnd(from: end + 1) : end)
        }
        let nameStart: Int = byte.isOne(of: "@#$") ? start + 1 : start
        return wordEnd(from: nameStart) > nameStart ? (.word, wordEnd(from: nameStart)) : (.sign, start + 1)
    }

    private func blockCommentEnd(from start: Int) -> Int {
        var (offset, depth): (Int, Int) = (start + 2, 1)
        while offset < bytes.count, depth > 0 {
            let step: Int = bytes.has("*/", at: offset) ? -1 : isSwift && bytes.has("/*", at: offset) ? 1 : 0
            (offset, depth) = (offset + (step == 0 ? 1 : 2), depth + step)
        }
        return offset
    }

    private func stringEnd(from start: Int, hashes: Int, depth: Int) -> Int {
        func repeats(_ byte: UInt8, _ count: Int, at offset: Int) -> Bool {
            (0..<count).allSatisfy { bytes[orZero: offset + $0] == byte }
        }
        let quote: UInt8 = bytes[start]
        let quotes: Int = repeats(quote, 3, at: start) ? 3 : 1
        var offset: Int = start + quotes
        while offset < bytes.count, quotes == 3 || quote == "`" || !bytes[offset].isLineBreak {
            if repeats(quote, quotes, at: offset), repeats(0x23, hashes, at: offset + quotes) {
                return offset + quotes + hashes
            }
            guard bytes[offset] == "\\", repeats(0x23, hashes, at: offset + 1) else {
                offset += 1
                continue
            }
            offset += 2 + hashes
            var open: Int = isSwift && depth < 8 && bytes[orZero: offset - 1] == "(" ? 1 : 0
            while open > 0, offset < bytes.count, !bytes[offset].isLineBreak {
                open += bytes[offset] == "(" ? 1 : bytes[offset] == ")" ? -1 : 0
                offset = token(at: offset, depth: depth + 1).end
            }
        }
        return min(offset, bytes.count)
    }
}
