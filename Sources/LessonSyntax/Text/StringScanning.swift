/// Questions about the ends of a text that are asked so often that they must not cost a parse.
extension String {
    /// Whether the bytes of `word` come first, and no ASCII letter or digit goes on from them.
    package func starts(withWord word: String) -> Bool {
        withBytes { bytes in
            word.withBytes { word in
                bytes.starts(with: word) && !bytes[orZero: word.count].isAlphanumeric
            }
        }
    }

    /// The last two bytes as a number, or `nil` if there are not at least two scalars.
    package var endingOfSeveralScalars: Int? {
        withBytes { bytes in
            guard bytes.dropFirst().contains(where: { !$0.isContinuation }) else { return nil }
            return Int(bytes[bytes.count - 1]) << 8 | Int(bytes[bytes.count - 2])
        }
    }

    /// Whether it is certain that the first word of this HTML reads as it is written.
    ///
    /// Of a long word, only the first 16 bytes are vouched for.
    package var opensWithLiteralWord: Bool {
        let lookahead = 16
        return withBytes { bytes in
            let length = bytes.prefix(lookahead).prefix(while: \.readsLiterally).count
            let endsWord = bytes[orZero: length] <= UInt8(ascii: " ")
            return length > 0 && (length == lookahead || endsWord)
        }
    }

    /// Whether it is certain that this HTML has text to read, by how it starts.
    package var opensWithVisibleText: Bool {
        withBytes { bytes in
            let start = bytes.lengthOfUsualOpeningTags
            guard start < bytes.count else { return false }
            let first = bytes.scalar(at: start)
            let isMarkup = first == "<" || first == "&"
            return !isMarkup && !first.isWhiteSpace && !first.isInvisibleMark
        }
    }
}

extension Bytes {
    /// The length of the tags that a paragraph and inline code usually start with.
    fileprivate var lengthOfUsualOpeningTags: Int {
        var length = 0
        func skip(_ tag: StaticString) {
            if has(tag, at: length) { length += tag.utf8CodeUnitCount }
        }
        skip("<p>")
        skip("<code>")
        skip(#"<code dir="ltr">"#)
        return length
    }
}

extension UInt8 {
    /// Whether the byte is no part of white space, markup or an invisible mark.
    fileprivate var readsLiterally: Bool {
        switch self {
        case ...UInt8(ascii: " "), UInt8(ascii: "<"), UInt8(ascii: "&"): false
        // The first bytes of the odd spaces and the marks, and the last of the Arabic letter mark.
        case 0xC2, 0xE2, 0xEF, 0x9C: false
        default: true
        }
    }
}
