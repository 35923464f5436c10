extension String {
    /// Many times faster than appending to a `UnicodeScalarView`.
    @inlinable package init(scalars: some Sequence<Unicode.Scalar>) {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(scalars.underestimatedCount * 2)
        for scalar in scalars { UTF8.encode(scalar) { bytes.append($0) } }
        self.init(decoding: bytes, as: UTF8.self)
    }

    /// Whether the bytes of `part` occur in the text.
    package func includes(_ part: String) -> Bool {
        part.isEmpty || withBytes { bytes in part.withBytes { bytes.firstRange(of: $0, from: 0) != nil } }
    }

    /// Where the bytes of `part` occur, in UTF-8 offsets.
    package func ranges(ofBytes part: String, limit: Int = .max) -> [Range<Int>] {
        withBytes { bytes in
            part.withBytes { part in
                var found: [Range<Int>] = []
                while found.count < limit,
                    let range = bytes.firstRange(of: part, from: found.last.map { $0.lowerBound + 1 } ?? 0)
                { found.append(range) }
                return found
            }
        }
    }

    /// The text between two UTF-8 offsets.
    package func slice(_ range: Range<Int>) -> String { withBytes { $0.string(range.clamped(to: $0.indices)) } }

    /// Goes by bytes, so a combining mark after `part` does not hide it.
    package func replacing(bytes part: String, with replacement: String) -> String {
        let found: [Range<Int>] = ranges(ofBytes: part)
        var (result, offset): (String, Int) = ("", 0)
        for range in found where range.lowerBound >= offset {
            result += slice(offset..<range.lowerBound) + replacement
            offset = range.upperBound
        }
        return found.isEmpty ? self : result + slice(offset..<utf8.count)
    }
}

extension Bytes {
    /// Goes from one place to the next that has the part's rarest byte.
    package func firstRange(of part: Bytes, from first: Int) -> Range<Int>? {
        guard !part.isEmpty, part.count <= count else { return nil }
        let rare: Int = part.firstIndex { $0.isOne(of: "TXL&kpw") } ?? (part[0] >= 0x80 ? part.count - 1 : 0)
        var start: Int = first
        while case let hit = offset(of: Unicode.Scalar(part[rare]), from: start &+ rare, to: count) &- rare,
            hit &+ part.count <= count
        {
            var length: Int = 0
            while length < part.count, self[hit &+ length] == part[length] { length &+= 1 }
            if length == part.count { return hit..<hit + length }
            start = hit &+ 1
        }
        return nil
    }

    /// Whether there may be white space other than ASCII's, or an invisible mark.
    var mayHaveOddSpace: Bool {
        for index in indices where self[index] >= 0xC2 || self[index] &- 0x0B < 2 {
            let (lead, next): (UInt8, UInt8) = (self[index], self[orZero: index &+ 1])
            if lead == 0xD8
                ? next == 0x9C
                : lead == 0xE2
                    ? !(next == 0x80 && (0x90...0xA7).contains(self[orZero: index &+ 2]))
                    : lead <= 0xC2 || lead == 0xE1 || lead == 0xE3 || lead == 0xEF
            {
                return true
            }
        }
        return false
    }
}
