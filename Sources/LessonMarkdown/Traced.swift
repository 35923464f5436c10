import LessonSyntax

/// A byte that knows where in the Markdown it came from, so that a fault in the HTML can be shown
/// at its source.
@usableFromInline package struct TracedByte: Sendable {
    @usableFromInline package let byte: UInt8
    /// An offset in the source. It has 32 bits because every byte of a draft carries one.
    @usableFromInline package let origin: Int32
}

/// Text whose every byte knows its origin.
@usableFromInline package typealias Traced = [TracedByte]

/// A stretch of traced text, which keeps the indices of the whole.
@usableFromInline package typealias TracedSlice = ArraySlice<TracedByte>

extension Traced {
    /// Text of our own, all of which stands for the source at `origin`.
    package init(_ text: String, at origin: Int32) {
        self = text.utf8.map { TracedByte(byte: $0, origin: origin) }
    }

    /// The bytes of a file.
    package init(source: [UInt8]) {
        // Zero means "outside the text" to `subscript(at:)`, so another control byte stands in.
        let substitute: UInt8 = 0x1A
        self = source.enumerated().map { offset, byte in
            TracedByte(byte: byte == 0 ? substitute : byte, origin: Int32(offset))
        }
    }

    /// Adds markup of our own, which stands for the source at `origin`, or else for the source
    /// just before it.
    @usableFromInline package mutating func add(_ text: String, at origin: Int32? = nil) {
        self += Traced(text, at: origin ?? last?.origin ?? 0)
    }
}

// These loops are inlinable because the reader of drafts runs them from another module.
extension RandomAccessCollection
where Element == TracedByte, Index == Int, SubSequence == TracedSlice {
    @inlinable package var string: String {
        String(decoding: map { $0.byte }, as: UTF8.self)
    }

    /// The byte at `index`, or 0 outside the text.
    @inlinable package subscript(at index: Int) -> UInt8 {
        index >= startIndex && index < endIndex ? self[index].byte : 0
    }

    /// The first index from `start` whose byte does not match, or the end.
    @inlinable package func skipping(from start: Int, while matches: (UInt8) -> Bool) -> Int {
        var index = start
        while index < endIndex, matches(self[index].byte) {
            index += 1
        }
        return index
    }

    /// Whether the lowercase `text` stands at `index`, in any case.
    @inlinable package func has(_ text: String, at index: Int) -> Bool {
        text.utf8.enumerated().allSatisfy { offset, byte in
            self[at: index + offset].lowercased == byte
        }
    }

    /// Where the lowercase `text` next stands, in any case.
    @inlinable package func index(of text: String, from start: Int) -> Int? {
        (Swift.min(start, endIndex)..<endIndex).first { has(text, at: $0) }
    }

    /// Without the bytes at the end that match.
    @inlinable package func droppingLast(while matches: (UInt8) -> Bool) -> SubSequence {
        var end = endIndex
        while end > startIndex, matches(self[end - 1].byte) {
            end -= 1
        }
        return self[startIndex..<end]
    }

    @inlinable package var trimmed: SubSequence { drop { $0.byte.isSpace }.trimmedAtEnd }

    @inlinable package var trimmedAtEnd: SubSequence { droppingLast { $0.isSpace } }

    @inlinable package var lines: [SubSequence] {
        split(omittingEmptySubsequences: false) { $0.byte == "\n" }
    }

    /// As HTML text, or with `inAttribute` as a quoted value.
    @inlinable package func escaped(inAttribute: Bool = false) -> Traced {
        var html = Traced()
        for cell in self {
            switch cell.byte {
            case "&": html.add("&amp;", at: cell.origin)
            case "<": html.add("&lt;", at: cell.origin)
            case "\"" where inAttribute: html.add("&quot;", at: cell.origin)
            default: html.append(cell)
            }
        }
        return html
    }

    /// The parts between bars. A bar with a backslash before it is text, and loses the backslash.
    @inlinable package func splitAtBars() -> [Traced] {
        var parts: [Traced] = [[]]
        for index in startIndex..<endIndex {
            if self[index].byte == "|", self[at: index - 1] != "\\" {
                parts.append([])
            } else if !has("\\|", at: index) {
                parts[parts.count - 1].append(self[index])
            }
        }
        return parts
    }
}
