/// A word of the text outside code.
package struct ProseWord: Sendable {
    /// In lowercase, without Arabic's optional vowel signs.
    package let text: String
    /// In the HTML's source.
    package let range: Range<Int>

    /// How many bytes from a place a word still counts as near it.
    private static let nearness: Int = 24

    private static let usualCount: Int = 24

    /// With `near`, only the words within a few words of those places.
    package static func words(
        in html: HTMLDocument, near places: [Range<Int>]? = nil
    ) -> [ProseWord] {
        func isWanted(_ range: Range<Int>) -> Bool {
            guard let places else { return true }
            return places.contains { place in
                place.lowerBound - nearness < range.upperBound
                    && range.lowerBound < place.upperBound + nearness
            }
        }

        return html.source.withBytes { bytes in
            var words: [ProseWord] = []
            words.reserveCapacity(usualCount)
            var index = 0
            while index < html.entries.count {
                let entry = html.entries[index]
                let holdsNoProse = entry.isCode || entry.tag?.isUnseen == true
                index = holdsNoProse ? Int(entry.next) : index + 1
                guard entry.tag == nil, isWanted(entry.range) else { continue }
                forEachWord(in: entry.range, of: bytes) { range in
                    if isWanted(range) { words.append(ProseWord(at: range, in: bytes)) }
                }
            }
            return words
        }
    }

    private init(at range: Range<Int>, in bytes: Bytes) {
        self.range = range
        let written = bytes.string(range)
        let needsFolding = range.contains { offset in
            // In UTF-8 the vowel signs are D9 8B to D9 92.
            let isVowelSign = bytes[offset] == 0xD9 && (0x8B...0x92).contains(bytes[offset + 1])
            return bytes[offset].isUppercase || isVowelSign
        }
        if needsFolding {
            let scalars = written.lowercased().unicodeScalars
            text = String(scalars: scalars.lazy.filter { !$0.isArabicVowelMark })
        } else {
            text = written
        }
    }

    private static func forEachWord(
        in text: Range<Int>, of bytes: Bytes, _ body: (Range<Int>) -> Void
    ) {
        var start = text.lowerBound
        while start < text.upperBound {
            var end = start
            while end < text.upperBound, case let scalar = bytes.scalar(at: end), scalar.isInWord {
                end += UTF8.width(scalar)
            }
            if end > start {
                body(start..<end)
                start = end
            } else {
                start += separatorLength(at: start, in: bytes)
            }
        }
    }

    /// A reference is passed over whole, so that its name is not taken for a word.
    private static func separatorLength(at offset: Int, in bytes: Bytes) -> Int {
        if bytes[offset] == "&", case .valid(_, let length) = Entity.read(in: bytes, at: offset) {
            return length
        }
        return UTF8.width(bytes.scalar(at: offset))
    }
}

extension Unicode.Scalar {
    fileprivate var isInWord: Bool {
        if isASCII { return UInt8(value).isAlphanumeric }
        if isLetterOrNumber { return true }
        // The vowel signs of Arabic and Devanagari are spared a table search.
        if isArabicVowelMark || (0x093E...0x094D).contains(value) { return true }
        // So are quotation marks and dashes.
        if (0x2000...0x206F).contains(value) { return false }
        let category = properties.generalCategory
        return category == .nonspacingMark || category == .spacingMark
    }
}
