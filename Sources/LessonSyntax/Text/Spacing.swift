/// White space and invisible marks.
extension StringProtocol {
    /// Without white space at either end.
    package var trimmed: String {
        let text = String(self)
        if text.utf8.first?.isGraphicASCII == true, text.utf8.last?.isGraphicASCII == true {
            return text
        }
        var scalars = Substring(self).unicodeScalars.drop { $0.isWhiteSpace }
        while scalars.last?.isWhiteSpace == true { scalars.removeLast() }
        return String(scalars)
    }

    /// Trimmed, with each run of white space made one space.
    package var collapsingSpaces: String {
        let text = String(self)
        if text.withBytes(\.isSingleSpaced) { return text }
        return text.withBytes(\.collapsingSpaces)
    }

    package var withoutInvisibleMarks: String {
        let text = String(self)
        guard text.withBytes(\.mayHaveOddSpace) else { return text }
        return String(scalars: text.unicodeScalars.lazy.filter { !$0.isInvisibleMark })
    }

    /// Whether there is nothing to see.
    package var isBlank: Bool {
        String(self).unicodeScalars.allSatisfy { $0.isWhiteSpace || $0.isInvisibleMark }
    }
}

extension Bytes {
    fileprivate var collapsingSpaces: String {
        var text: [UInt8] = []
        text.reserveCapacity(count)
        var offset = 0
        while offset < count {
            let start = offset
            while offset < count, case let scalar = scalar(at: offset), !scalar.isWhiteSpace {
                offset += UTF8.width(scalar)
            }
            if offset > start {
                if !text.isEmpty { text.append(UInt8(ascii: " ")) }
                text.append(contentsOf: Bytes(rebasing: self[start..<offset]))
            } else {
                offset += UTF8.width(scalar(at: offset))
            }
        }
        return text.withBytes(String.init(valid:))
    }
}

/// Quick tests that let most texts skip the slow work above.
extension Bytes {
    /// Whether there may be white space other than ASCII's, or an invisible mark.
    var mayHaveOddSpace: Bool {
        hasHit { offset in
            let lead = lanes(at: offset)
            let second = lanes(at: offset &+ 1)
            let third = lanes(at: offset &+ 2)

            // A vertical tab or a form feed.
            var hits = lead.within(0x0B, 0x0C)
            // The blocks that hold U+1680, U+3000 and U+FEFF.
            hits .|= lead.equal(0xE1)
            hits .|= lead.equal(0xE3)
            hits .|= lead.equal(0xEF)
            // U+0080 to the no-break space, and the soft hyphen.
            let latinSpaces = second.below(0xA1) .| second.equal(0xAD)
            hits .|= lead.equal(0xC2) .& latinSpaces
            // The Arabic letter mark, U+061C.
            hits .|= lead.equal(0xD8) .& second.equal(0x9C)
            // U+2000 to U+2FFF, but for the dashes and quotes (U+2010 to U+2027) of ordinary prose.
            let punctuation = second.equal(0x80) .& third.within(0x90, 0xA7)
            hits .|= lead.equal(0xE2) .& .!punctuation
            return hits
        }
    }

    /// Whether it is certain that the only white space is single spaces between words.
    var isSingleSpaced: Bool {
        guard first != UInt8(ascii: " "), !mayHaveOddSpace else { return false }
        return !hasHit { offset in
            let current = lanes(at: offset)
            // Past the end there are zeros, so this also finds a space at the end.
            let nextIsBlank = lanes(at: offset &+ 1).blanks
            let extraSpaces = current.equal(ascii: " ") .& nextIsBlank
            return current.controls .| extraSpaces
        }
    }
}
