/// A word of the text outside code.
package struct ProseWord: Sendable {
    /// In lowercase, without Arabic's optional vowel signs.
    package let text: String
    /// In the HTML's source.
    package let range: Range<Int>

    /// With `near`, only the words within a few words of those places.
    package static func words(in html: HTMLDocument, near places: [Range<Int>]? = nil) -> [ProseWord] {
        html.source.withBytes { bytes in
            var words: [ProseWord] = []
            var index: Int = 0
            while index < html.entries.count {
                let entry: HTMLDocument.Entry = html.entries[index]
                index =
                    entry.tag == .pre || entry.tag == .code || entry.tag?.isUnseen == true ? Int(entry.next) : index + 1
                guard
                    places?.contains(where: { $0.lowerBound - 24 < entry.end && entry.start < $0.upperBound + 24 })
                        ?? true
                else { continue }
                var start: Int = Int(entry.start)
                while entry.tag == nil, start < entry.end {
                    var end: Int = start
                    while end < entry.end, case let scalar = bytes.scalar(at: end), scalar.isInWord {
                        end += UTF8.width(scalar)
                    }
                    if end > start {
                        if places?.contains(where: { $0.lowerBound - 24 < end && start < $0.upperBound + 24 }) ?? true {
                            let isPlain: Bool = !(start..<end).contains {
                                bytes[$0].isUppercase || (bytes[$0] == 0xD9 && (0x8B...0x92).contains(bytes[$0 + 1]))
                            }
                            let text: String = bytes.string(start..<end)
                            words.append(
                                ProseWord(
                                    text: isPlain
                                        ? text
                                        : String(
                                            scalars: text.lowercased().unicodeScalars.lazy.filter {
                                                !(0x64B...0x652).contains($0.value)
                                            }), range: start..<end))
                        }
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
