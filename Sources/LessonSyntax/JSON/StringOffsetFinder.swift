/// Finds where a byte of a decoded string stands in the file.
///
/// Asked in rising order, it reads a string only once.
package struct StringOffsetFinder {
    /// The string that was last asked about.
    private var nodeIndex: Int = JSONDocument.nowhere
    /// How far that string has been read, in its decoded text and in the file.
    private var decodedOffset: Int = 0
    private var fileOffset: Int = 0

    package init() {}

    /// The offset in the file of the byte at `target` in the text of `string`.
    package mutating func sourceOffset(of target: Int, in string: JSONNode) -> Int {
        if string.index != nodeIndex || target < decodedOffset {
            nodeIndex = string.index
            decodedOffset = 0
            fileOffset = string.range.lowerBound + 1
        }
        let closingQuote = string.range.upperBound - 1
        string.document.source.bytes.withUnsafeBufferPointer { bytes in
            while decodedOffset < target, fileOffset < closingQuote {
                if bytes[fileOffset].isBeyondASCII {
                    decodedOffset += 1
                    fileOffset += 1
                } else {
                    let unit = JSONEscapes.unit(in: bytes, at: fileOffset)
                    decodedOffset += UTF8.width(unit.scalar)
                    fileOffset += unit.length
                }
            }
        }
        return fileOffset
    }
}
