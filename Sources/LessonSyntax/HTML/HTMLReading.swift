extension HTMLDocument {
    /// The text as a reader sees it, for comparing: without markup or invisible marks.
    package var reading: String { simpleReading ?? runs.reading }

    /// The reading of single-spaced text with nothing but plain inline tags, which needs no runs.
    private var simpleReading: String? {
        source.withBytes { bytes in
            if isPlainText { return bytes.isSingleSpaced ? source : nil }
            return Entity.withRoom(forDecoding: bytes.count) { text in
                for index in entries.indices.dropFirst(isLoneParagraph ? 1 : 0) {
                    if entries[index].tag == nil {
                        Entity.append(bytes, entries[index].range, to: &text)
                    } else if !Self.onlyStylesText(entries[index], in: bytes) {
                        return nil
                    }
                }
                return text.bytes.isSingleSpaced ? String(valid: text.bytes) : nil
            }
        }
    }

    /// Whether one bare `<p>` holds all the rest.
    private var isLoneParagraph: Bool {
        guard let first = entries.first else { return false }
        return first.tag == .p && !first.hasAttributes && first.next == entries.count
    }

    private static func onlyStylesText(_ entry: Entry, in bytes: Bytes) -> Bool {
        guard entry.tag == .code || entry.tag == .em || entry.tag == .strong else { return false }
        // There may be room for ` dir="ltr">`, as long as it is not ` hidden>` that stands there.
        let isShort = entry.end - entry.nameEnd <= 11
        return isShort && bytes[orZero: Int(entry.nameEnd) + 1].lowercased != "h"
    }
}

extension [Run] {
    /// The text without styles or invisible marks, and with no-break spaces made ordinary.
    package var reading: String {
        count == 1 && !self[0].style.contains(.grouping)
            ? readingWithBrackets : filter { !$0.style.contains(.grouping) }.readingWithBrackets
    }

    /// The same, with the brackets that a terminal puts around `n+1` in `10^(n+1)`.
    package var readingWithBrackets: String {
        let text = count == 1 ? self[0].text : map(\.text).joined()
        guard text.withBytes(\.mayHaveOddSpace) else { return text }
        let scalars = text.withoutInvisibleMarks.trimmed.unicodeScalars
        return String(scalars: scalars.map { $0 == "\u{A0}" ? " " : $0 })
    }
}
