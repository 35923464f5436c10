extension JSONParser {
    /// Reads the string at the reader's place and returns whether it needs unescaping.
    mutating func readString(isKey: Bool) throws(JSONFault) -> Bool {
        let start: Int = offset
        var cursor: Int = offset + 1
        var needsUnescaping: Bool = false
        var faults: [JSONFault] = []
        var innerQuotes: Int = 0
        var hasLetterEscape: Bool = false
        while true {
            cursor =
                needsUnescaping
                ? JSONEscapes.nextSpecialButEscapedQuote(in: bytes, from: cursor)
                : JSONEscapes.nextSpecial(in: bytes, from: cursor)
            guard cursor < bytes.count else { throw truncated }
            let byte: UInt8 = bytes[cursor]

            if byte == "\\", let escape = JSONEscapes.escape(in: bytes, at: cursor) {
                needsUnescaping = true
                if escape.scalar == "\n" || escape.scalar == "\t" { hasLetterEscape = true }
                if escape.scalar.isSuspicious { output.hasSuspiciousEscape = true }
                cursor &+= escape.length
                continue
            }
            if byte == "\"" {
                if isKey || !repairing { break }
                if innerQuotes.isMultiple(of: 2) {
                    if endsString(at: cursor) || !opensQuotation(at: cursor) { break }
                } else if endsString(at: cursor) || startsWord(at: cursor + 1) {
                    throw unpairedQuote(inStringAt: start, faults: faults)
                }
                innerQuotes += 1
            }
            let length: Int = JSONEscapes.unit(in: bytes, at: cursor).length
            let fault: JSONFault = JSONFault(faultKind(at: cursor), at: cursor..<cursor + length)
            guard repairing else { throw fault }
            if isKey, byte.isLineBreak { throw JSONFault(.unclosedString, at: start..<cursor) }
            if let known = faults.firstIndex(where: { $0.kind == fault.kind }) {
                faults[known].ranges += fault.ranges
            } else {
                faults.append(fault)
            }
            needsUnescaping = true
            cursor += length
        }
        if !faults.isEmpty {
            if let end = forgottenEnd(faults: faults), !endsString(at: cursor) || startsMember(at: cursor) {
                throw JSONFault(.unclosedString, at: start..<end)
            }
            // Where code was pasted with its quotes and backslashes bare, its `\n` may be the code's own too.
            if hasLetterEscape, innerQuotes > 0, let bare = faults.firstIndex(where: { $0.kind == .unescapedBackslash })
            {
                faults[bare] = JSONFault(.unclearEscape, at: faults[bare].ranges[0])
            }
            output.faults += faults
        }
        offset = cursor + 1
        return needsUnescaping
    }

    private func faultKind(at cursor: Int) -> JSONFault.Kind {
        switch bytes[cursor] {
        case "\"": return .unescapedQuote
        case "\n", "\r": return .rawLineBreak
        case "\\":
            // `\(` and `\.` are Swift that lost a backslash. `\'` may be a slip, and beside the `\U` of a path such as
            // `C:\new\Users`, the `\n` is no line break either.
            let next: UInt8 = bytes[orZero: cursor + 1]
            let isUnclear: Bool = next == "'" || next.isLineBreak || (next.isLetter && !bytes.has("u{", at: cursor + 1))
            return isUnclear ? .unclearEscape : .unescapedBackslash
        default: return .rawControlCharacter
        }
    }

    private func unpairedQuote(inStringAt start: Int, faults: [JSONFault]) -> JSONFault {
        if let end = forgottenEnd(faults: faults) { return JSONFault(.unclosedString, at: start..<end) }
        let quote: Range<Int> = faults.first { $0.kind == .unescapedQuote }?.ranges[0] ?? start..<start + 1
        return JSONFault(.unclearQuote, at: quote)
    }

    /// The string's first line break, if the next line goes on as JSON would after a closing quote.
    private func forgottenEnd(faults: [JSONFault]) -> Int? {
        guard let lineBreak = faults.first(where: { $0.kind == .rawLineBreak })?.ranges[0].lowerBound else {
            return nil
        }
        let next: UInt8 = bytes[orZero: bytes.skipping(from: lineBreak) { $0.isSpace }]
        return next.isOne(of: "\"}]") ? lineBreak : nil
    }
}
