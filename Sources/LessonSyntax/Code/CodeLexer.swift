/// Splits source code into tokens. It knows Swift well, and other languages roughly.
struct CodeLexer {
    /// A token whose start is known.
    private struct Match {
        let kind: CodeToken.Kind
        let end: Int
    }

    /// Interpolations nested deeper than this are read as text, which bounds the recursion.
    private static let deepestInterpolation: Int = 8

    private let bytes: Bytes
    private let isSwift: Bool
    private let marks: CodeMarks

    init(bytes: Bytes, language: CodeLanguage) {
        self.bytes = bytes
        isSwift = language == .swift
        marks = CodeMarks(of: language)
    }

    @inline(__always) func forEachToken(_ body: (CodeToken.Kind, Range<Int>) -> Void) {
        var start = bytes.afterSpaces(from: 0)
        while start < bytes.count {
            let match = token(at: start, depth: 0)
            body(match.kind, start..<match.end)
            start = bytes.afterSpaces(from: match.end)
        }
    }

    /// The token at `start`, which is inside `depth` interpolations.
    private func token(at start: Int, depth: Int) -> Match {
        if let end = commentEnd(from: start) { return Match(kind: .comment, end: end) }

        let byte = bytes[start]
        if marks.hasAddresses, bytes.has("://", at: start), !bytes[orZero: start + 3].isSpace {
            let end = bytes.skipping(from: start) { !$0.isSpace && !$0.isOne(of: "<>\"')}") }
            return Match(kind: .sign, end: end)
        }
        // The hashes of a raw string, such as `#"a"#`.
        let afterHashes = isSwift ? bytes.skipping(from: start) { $0 == "#" } : start
        let hashes = afterHashes - start
        if bytes[orZero: afterHashes].isOne(of: marks.quotes), !isPrime(at: start) {
            let end = stringEnd(from: afterHashes, hashes: hashes, depth: depth)
            return Match(kind: .string, end: end)
        }
        if byte == "'", !isSwift, !marks.hasPrimes, let end = characterEnd(from: start) {
            return Match(kind: .string, end: end)
        }
        if hashes > 0, bytes[orZero: afterHashes] == "/", mayStartOperand(at: start) {
            return Match(kind: .string, end: regexEnd(from: afterHashes + 1, hashes: hashes))
        }
        // Taken together, so that a long row of them is read only once.
        if hashes > 1 { return Match(kind: .sign, end: afterHashes) }

        if byte == "`" {
            let end = wordEnd(from: start + 1)
            if bytes[orZero: end] == "`" { return Match(kind: .word, end: end + 1) }
        }
        if byte.isDigit { return Match(kind: .number, end: numberEnd(from: start)) }

        let nameStart = byte.isOne(of: "@#$") ? start + 1 : start
        let nameEnd = wordEnd(from: nameStart)
        guard nameEnd > nameStart else { return Match(kind: .sign, end: start + 1) }
        return Match(kind: .word, end: nameEnd)
    }

    private func wordEnd(from start: Int) -> Int {
        bytes.skipping(from: start) { $0.isAlphanumeric || $0 == "_" || $0.isBeyondASCII }
    }

    private func numberEnd(from start: Int) -> Int {
        let end = wordEnd(from: start)
        let hasFraction = bytes[orZero: end] == "." && bytes[orZero: end + 1].isDigit
        return hasFraction ? wordEnd(from: end + 1) : end
    }

    /// The end of the comment at `start`, if there is one.
    private func commentEnd(from start: Int) -> Int? {
        func isHere(_ mark: StaticString) -> Bool {
            bytes[start] == mark.utf8Start[0] && bytes.has(mark, at: start)
        }
        let before = start > 0 ? bytes[start - 1] : UInt8(ascii: "\n")
        let block = marks.blocks.first {
            isHere($0.opening) && (before.isLineBreak || !$0.startsLine)
        }
        if let block { return end(of: block, from: start) }
        let startsComment =
            marks.line.contains(where: isHere)
            || (marks.lineAfterSpace.contains(where: isHere) && (before.isSpace || before == ";"))
            || (marks.wholeLine.contains(where: isHere) && isFirstOnLine(start))
        return startsComment ? bytes.skipping(from: start) { !$0.isLineBreak } : nil
    }

    private func isFirstOnLine(_ offset: Int) -> Bool {
        bytes[..<offset].last { !$0.isOne(of: " \t") }?.isLineBreak ?? true
    }

    private func isPrime(at offset: Int) -> Bool {
        guard marks.hasPrimes, offset > 0, bytes[offset] == "'" else { return false }
        return bytes[offset - 1].isAlphanumeric || bytes[offset - 1].isOne(of: ")]}'")
    }

    private func end(of block: CodeMarks.Block, from start: Int) -> Int {
        var offset = start + block.opening.utf8CodeUnitCount
        var depth = 1
        while offset < bytes.count, depth > 0 {
            if bytes.has(block.closing, at: offset) {
                depth -= 1
                offset += block.closing.utf8CodeUnitCount
            } else if marks.blocksNest, bytes.has(block.opening, at: offset) {
                depth += 1
                offset += block.opening.utf8CodeUnitCount
            } else {
                offset += 1
            }
        }
        return offset
    }

    /// The end of a literal such as `'"'` or `'\n'`, in a language where this quote opens no string.
    private func characterEnd(from start: Int) -> Int? {
        let isEscape = bytes[orZero: start + 1] == "\\"
        let first = isEscape ? start + 2 : start + 1
        let end = bytes.skipping(from: first) { isEscape ? $0.isAlphanumeric : $0.isBeyondASCII }
        let closing = max(first + 1, end)
        return bytes[orZero: closing] == "'" ? closing + 1 : nil
    }

    /// The end of the string whose first quote is at `start`. An unclosed one ends with its line.
    private func stringEnd(from start: Int, hashes: Int, depth: Int) -> Int {
        let quote = bytes[start]
        let hash = UInt8(ascii: "#")
        let quotes = repeats(quote, times: 3, at: start) ? 3 : 1
        let spansLines = quotes == 3 || quote == "`"
        let interpolates = isSwift && depth < Self.deepestInterpolation
        var offset = start + quotes
        while offset < bytes.count, spansLines || !bytes[offset].isLineBreak {
            if repeats(quote, times: quotes, at: offset),
                repeats(hash, times: hashes, at: offset + quotes)
            {
                return offset + quotes + hashes
            }
            guard bytes[offset] == "\\", repeats(hash, times: hashes, at: offset + 1) else {
                offset += 1
                continue
            }
            let escaped = offset + 1 + hashes
            offset = escaped + 1
            if interpolates, bytes[orZero: escaped] == "(" {
                offset = interpolationEnd(from: offset, depth: depth + 1)
            }
        }
        return min(offset, bytes.count)
    }

    /// The `#/` that ends `/^#/` starts nothing.
    private func mayStartOperand(at start: Int) -> Bool {
        start == 0 || bytes[start - 1].isSpace || bytes[start - 1].isOne(of: "([{")
    }

    /// The end of a literal such as `#/https?://.*/#`. An unclosed one ends with its line.
    private func regexEnd(from start: Int, hashes: Int) -> Int {
        let first = bytes.skipping(from: start) { $0 == " " }
        let spansLines = bytes[orZero: first].isLineBreak
        var offset = start
        while offset < bytes.count, spansLines || !bytes[offset].isLineBreak {
            if bytes[offset] == "/", repeats(UInt8(ascii: "#"), times: hashes, at: offset + 1) {
                return offset + 1 + hashes
            }
            offset += bytes[offset] == "\\" ? 2 : 1
        }
        return min(offset, bytes.count)
    }

    /// The end of the code that follows a `\(`.
    private func interpolationEnd(from start: Int, depth: Int) -> Int {
        var offset = start
        var openParentheses = 1
        while openParentheses > 0, offset < bytes.count, !bytes[offset].isLineBreak {
            if bytes[offset] == "(" { openParentheses += 1 }
            if bytes[offset] == ")" { openParentheses -= 1 }
            offset = token(at: offset, depth: depth).end
        }
        return offset
    }

    private func repeats(_ byte: UInt8, times count: Int, at offset: Int) -> Bool {
        (0..<count).allSatisfy { bytes[orZero: offset + $0] == byte }
    }
}
