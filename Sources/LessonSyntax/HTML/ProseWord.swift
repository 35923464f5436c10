/// A word of the text outside code.
package struct ProseWord: Sendable {
    /// In lowercase, without Arabic's optional vowel signs.
    package let text: String
    /// In the HTML's source.
    package let range: Range<Int>

    package static func words(in html: HTMLDocument) -> [ProseWord] {
        html.source.withBytes { bytes in
            var words: [ProseWord] = []
            var index: Int = 0
            while index < html.entries.count {
                let entry: HTMLDocument.Entry = html.entries[index]
                index =
                    entry.tag == .pre || entry.tag == .code || entry.tag?.isUnseen == true ? Int(entry.next) : index + 1
                var start: Int = Int(entry.start)
                while entry.tag == nil, start < entry.end {
                    var end: Int = start
                    while end < entry.end, case let scalar = bytes.scalar(at: end), scalar.isInWord {
                        end += UTF8.width(scalar)
                    }
                    if end > start {
                        let letters: [Unicode.Scalar] = bytes.string(start..<end).lowercased().unicodeScalars.filter {
                            !(0x64B...0x652).contains($0.value)
                        }
                        words.append(ProseWord(text: String(String.UnicodeScalarView(letters)), range: start..<end))
                        start = end
                    } else if bytes[start] == "&", case .valid(_, let length) = Entity.read(in: bytes, at: start) {
                        start += length
                    } else {
                        start += UTF8.width(bytes.scalar(at: start))
                    }
                }
            }
            return words
        }
    }
}

extension Unicode.Scalar {
    fileprivate var isInWord: Bool {
        isASCII
            ? UInt8(value).isAlphanumeric
            : isLetterOrNumber || [.nonspacingMark, .spacingMark].contains(properties.generalCategory)
    }
}
