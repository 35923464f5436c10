/// An `h2` or an `h3`: what a table of contents lists.
package struct Heading: Sendable {
    package let node: HTMLNode
    package let id: String?
    package let text: String
    package let level: Int
}

extension HTMLDocument {
    package var headings: [Heading] {
        elements { $0 == .h2 || $0 == .h3 }.map { node in
            Heading(
                node: node, id: node[attribute: "id"], text: node.text.collapsingSpaces, level: node.tag == .h2 ? 2 : 3)
        }
    }

    /// The runs of non-space that hold a letter or a number, outside `pre` and `svg`. Tags and entities are spaces.
    package var wordCount: Int {
        source.withBytes { bytes in
            var (count, index): (Int, Int) = (0, 0)
            while index < entries.count {
                let entry: Entry = entries[index]
                if entry.tag == nil { count += Self.countWords(bytes, Int(entry.start)..<Int(entry.end)) }
                index = entry.tag == .pre || entry.tag == .svg ? Int(entry.next) : index + 1
            }
            return count
        }
    }

    private static func countWords(_ bytes: Bytes, _ range: Range<Int>) -> Int {
        var (count, offset): (Int, Int) = (0, range.lowerBound)
        var isCounted: Bool = false
        while offset < range.upperBound {
            let byte: UInt8 = bytes[offset]
            var length: Int = 1
            if byte.isAlphanumeric || (byte == 0xD8 && bytes[offset &+ 1] &- 0xA1 < 0x1F)
                || (byte == 0xD9 && bytes[offset &+ 1] &- 0x80 < 0x0B)
            {
                if !isCounted { count &+= 1 }
                // The rest of the word changes nothing.
                let end: Int = bytes.firstHit(from: offset, to: range.upperBound) { offset in
                    let lanes: Lanes = bytes.lanes(at: offset)
                    return lanes.below(0x27) .| lanes.equal(0xC2) .| lanes.within(0xE1, 0xE3)
                }
                isCounted = bytes[orZero: end] != " "
                length = end &- offset &+ (isCounted ? 0 : 1)
            } else if byte <= 0x20 {
                isCounted = false
            } else if byte == "&" {
                let end: Int = bytes.skipping(from: offset + 1) { $0.isAlphanumeric || $0 == "#" }
                if end > offset + 1, bytes[orZero: end] == ";" { (isCounted, length) = (false, end + 1 - offset) }
            } else if byte >= 0xC2 {
                if bytes.scalar(at: offset).isWhiteSpace {
                    isCounted = false
                } else if !isCounted, bytes.scalar(at: offset).isLetterOrNumber {
                    (count, isCounted) = (count &+ 1, true)
                }
                length = (~byte).leadingZeroBitCount
            }
            offset &+= length
        }
        return count
    }
}

extension Unicode.Scalar {
    package var isLetterOrNumber: Bool {
        if isASCII { return UInt8(truncatingIfNeeded: value).isAlphanumeric }
        // The Arabic and Devanagari alphabets, which spares most words a table search.
        if (0x0621...0x064A).contains(value) || (0x0904...0x0939).contains(value) { return true }
        if (0x2000...0x206F).contains(value) { return false }
        switch properties.generalCategory {
        case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .decimalNumber,
            .letterNumber, .otherNumber:
            return true
        default: return false
        }
    }
}
