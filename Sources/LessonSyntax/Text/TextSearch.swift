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
    /// Goes from one place to the next that has the part's first and last byte.
    package func firstRange(of part: Bytes, from first: Int) -> Range<Int>? {
        guard let head = part.first, let tail = part.last else { return nil }
        let end: Int = count &- part.count &+ 1
        var start: Int = first
        func nextCandidate() -> Int {
            // These are rare, and the C library finds one byte faster still.
            if head.isUppercase || head == "&" { return offset(of: Unicode.Scalar(head), from: start, to: end) }
            return firstHit(from: start, to: end) {
                lanes(at: $0).equal(head) .& lanes(at: $0 &+ part.count &- 1).equal(tail)
            }
        }
        while case let hit = nextCandidate(), hit < end {
            var length: Int = 0
            while length < part.count, self[hit &+ length] == part[length] { length &+= 1 }
            if length == part.count { return hit..<hit + length }
            start = hit &+ 1
        }
        return nil
    }

    /// Whether there may be white space other than ASCII's, or an invisible mark.
    var mayHaveOddSpace: Bool {
        hasHit { offset in
            let (lead, next, last): (Lanes, Lanes, Lanes) = (
                lanes(at: offset), lanes(at: offset &+ 1), lanes(at: offset &+ 2)
            )
            let isPunctuation: LaneMask = next.equal(0x80) .& last.within(0x90, 0xA7)
            var hits: LaneMask = lead.within(0x0B, 0x0C) .| lead.equal(0xE1) .| lead.equal(0xE3) .| lead.equal(0xEF)
            hits .|= (lead.equal(0xC2) .& (next.below(0xA1) .| next.equal(0xAD)))
            return hits .| (lead.equal(0xD8) .& next.equal(0x9C)) .| (lead.equal(0xE2) .& .!isPunctuation)
        }
    }

    /// Whether it is certain that the only white space is single spaces between words.
    var isSingleSpaced: Bool {
        first != 0x20 && !mayHaveOddSpace
            && !hasHit { offset in
                let lanes: Lanes = lanes(at: offset)
                return lanes.below(0x20) .| (lanes.equal(0x20) .& self.lanes(at: offset &+ 1).below(0x21))
            }
    }
}
