/// Reads strings, which is where nearly all of a lesson's bytes and most of its faults are.
extension JSONParser {
    /// What has been met so far in one string.
    private struct StringScan {
        /// The offset of the opening quote.
        let start: Int
        let isKey: Bool
        var spelling: JSONDocument.Spelling = .verbatim
        /// Whether there was a `\n` or a `\t`.
        var hasLetterEscape: Bool = false
        /// How many bare quotes were taken as text.
        var innerQuotes: Int = 0
        /// At most one of each kind.
        var faults: [JSONFault] = []

        func firstRange(of kind: JSONFault.Kind) -> Range<Int>? {
            faults.first { $0.kind == kind }?.ranges[0]
        }
    }

    /// Reads the string at the reader's place.
    mutating func readString(isKey: Bool) throws(JSONFault) -> JSONDocument.Spelling {
        let special = JSONEscapes.nextSpecial(in: bytes, from: offset + 1)
        guard bytes[orZero: special] == "\"", !repairing else {
            return try readString(isKey: isKey, from: special)
        }
        offset = special + 1
        return .verbatim
    }

    /// Reads on from the first byte that is more than itself.
    @inline(never) private mutating func readString(
        isKey: Bool, from special: Int
    ) throws(JSONFault) -> JSONDocument.Spelling {
        var scan = StringScan(start: offset, isKey: isKey)
        var cursor = special
        while true {
            // Once the string is known to have escapes, a further `\"` tells nothing new.
            cursor =
                scan.spelling == .escaped
                ? JSONEscapes.nextSpecialButEscapedQuote(in: bytes, from: cursor)
                : JSONEscapes.nextSpecial(in: bytes, from: cursor)
            guard cursor < bytes.count else { throw truncated }
            let byte = bytes[cursor]

            if byte == "\\", let escape = JSONEscapes.escape(in: bytes, at: cursor) {
                scan.spelling = .escaped
                if escape.scalar == "\n" || escape.scalar == "\t" { scan.hasLetterEscape = true }
                if escape.scalar.isSuspicious { output.hasSuspiciousEscape = true }
                if escape.length > 2, escape.scalar.isASCII { output.hasNumberedASCII = true }
                cursor &+= escape.length
                continue
            }
            if byte == "\"" {
                if isKey || !repairing { break }
                if try isClosingQuote(at: cursor, of: scan) { break }
                scan.innerQuotes += 1
            }
            cursor = try passFault(at: cursor, in: &scan)
        }
        if !scan.faults.isEmpty { try noteFaults(of: scan, closedAt: cursor) }
        offset = cursor + 1
        return scan.spelling
    }

    /// Whether a bare quote ends the string. Quotes that are text must come in pairs.
    private func isClosingQuote(at quote: Int, of scan: StringScan) throws(JSONFault) -> Bool {
        if scan.innerQuotes.isMultiple(of: 2) {
            return endsString(at: quote) || !opensQuotation(at: quote)
        }
        // A quotation is open, so this quote has to close it, and can be read in no other way.
        guard endsString(at: quote) || startsWord(at: quote + 1) else { return false }
        if let end = forgottenEnd(of: scan) {
            throw JSONFault(.unclosedString, at: scan.start..<end)
        }
        let firstQuote = scan.firstRange(of: .unescapedQuote) ?? scan.start..<scan.start + 1
        throw JSONFault(.unclearQuote, at: firstQuote)
    }

    /// Takes a character that should have been escaped as text, and returns the offset after it.
    @inline(never)
    private func passFault(at cursor: Int, in scan: inout StringScan) throws(JSONFault) -> Int {
        let end = cursor + JSONEscapes.unit(in: bytes, at: cursor).length
        let fault = JSONFault(faultKind(at: cursor), at: cursor..<end)
        guard repairing else { throw fault }
        if scan.isKey, bytes[cursor].isLineBreak {
            throw JSONFault(.unclosedString, at: scan.start..<cursor)
        }
        if let known = scan.faults.firstIndex(where: { $0.kind == fault.kind }) {
            scan.faults[known].ranges += fault.ranges
        } else {
            scan.faults.append(fault)
        }
        scan.spelling = .escaped
        return end
    }

    /// Adds a string's faults to the document's, unless they only show that it was never closed.
    @inline(never)
    private mutating func noteFaults(of scan: StringScan, closedAt quote: Int) throws(JSONFault) {
        if let end = forgottenEnd(of: scan), !endsString(at: quote) || startsMember(at: quote) {
            throw JSONFault(.unclosedString, at: scan.start..<end)
        }
        var faults = scan.faults
        // Where code was pasted with its quotes and backslashes bare, a `\n` may be the code's own.
        if let bare = faults.firstIndex(where: { $0.kind == .unescapedBackslash }),
            (scan.hasLetterEscape && scan.innerQuotes > 0)
                || hasCommandOfTeX(in: scan.start..<quote, beside: faults[bare].ranges)
        {
            faults[bare] = JSONFault(.unclearEscape, at: faults[bare].ranges[0])
        }
        output.faults += faults
    }

    /// In `\(2 \times 3\)` and in `C:\temp\1`, the `\t` is no tab. Beside Swift's `\(` and `\.`, it is.
    private func hasCommandOfTeX(in string: Range<Int>, beside backslashes: [Range<Int>]) -> Bool {
        backslashes.contains { !bytes[orZero: $0.lowerBound + 1].isOne(of: "(.") }
            && string.contains(where: startsCommandOfTeX)
    }

    private func startsCommandOfTeX(at offset: Int) -> Bool {
        guard bytes[offset] == "\\", bytes[offset - 1] != "\\" else { return false }
        let name = bytes.string(offset + 1..<bytes.skipping(from: offset + 1) { $0.isLetter })
        // A text may well have lines of its own, so of the commands with an n only the usual count.
        return ["ne", "neg", "neq", "nabla", "notin", "nu"].contains(name)
            || (name.utf8.count > 1 && bytes[offset + 1].isOne(of: "bfrt"))
    }

    private func faultKind(at cursor: Int) -> JSONFault.Kind {
        switch bytes[cursor] {
        case "\"": .unescapedQuote
        case "\n", "\r": .rawLineBreak
        case "\\": isUnclearBackslash(at: cursor) ? .unclearEscape : .unescapedBackslash
        default: .rawControlCharacter
        }
    }

    /// `\(`, `\.` and `\u{` are Swift that lost a backslash. But `\'` may be a slip, and beside the
    /// `\U` of a path such as `C:\new\Users`, the `\n` is no line break either.
    private func isUnclearBackslash(at cursor: Int) -> Bool {
        let next = bytes[orZero: cursor + 1]
        if next.isLetter { return !bytes.has("u{", at: cursor + 1) }
        return next == "'" || next.isLineBreak
    }

    /// The string's first line break, if the next line goes on as JSON would after a closing quote.
    private func forgottenEnd(of scan: StringScan) -> Int? {
        guard let lineBreak = scan.firstRange(of: .rawLineBreak)?.lowerBound else { return nil }
        let next = bytes[orZero: bytes.afterSpaces(from: lineBreak)]
        return next.isOne(of: "\"}]") ? lineBreak : nil
    }
}
