/// Searching and slicing by bytes, which is far faster than by `Character`.
extension String {
    /// Many times faster than appending to a `UnicodeScalarView`.
    @inlinable package init(scalars: some Sequence<Unicode.Scalar>) {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(scalars.underestimatedCount * 2)
        for scalar in scalars {
            UTF8.encode(scalar) { bytes.append($0) }
        }
        self.init(decoding: bytes, as: UTF8.self)
    }

    /// Many times faster than `utf8.contains(where:)`.
    @inlinable package func hasByte(where matches: (UInt8) -> Bool) -> Bool {
        utf8.withContiguousStorageIfAvailable { $0.contains(where: matches) }
            ?? utf8.contains(where: matches)
    }

    /// Whether the bytes of `part` occur in the text.
    package func includes(_ part: String) -> Bool {
        if part.isEmpty { return true }
        return withBytes { bytes in
            part.withBytes { bytes.firstRange(of: $0, from: 0) != nil }
        }
    }

    /// Where the bytes of `part` occur, in UTF-8 offsets. The places may overlap.
    package func ranges(ofBytes part: String, limit: Int = .max) -> [Range<Int>] {
        withBytes { bytes in
            part.withBytes { part in
                var found: [Range<Int>] = []
                var start = 0
                while found.count < limit, let range = bytes.firstRange(of: part, from: start) {
                    found.append(range)
                    start = range.lowerBound + 1
                }
                return found
            }
        }
    }

    /// The text between two UTF-8 offsets.
    package func slice(_ range: Range<Int>) -> String {
        withBytes { $0.string(range.clamped(to: $0.indices)) }
    }

    /// Goes by bytes, so a combining mark after `part` does not hide it.
    package func replacing(bytes part: String, with replacement: String) -> String {
        let found = ranges(ofBytes: part)
        guard !found.isEmpty else { return self }
        var result = ""
        var offset = 0
        for range in found where range.lowerBound >= offset {
            result += slice(offset..<range.lowerBound)
            result += replacement
            offset = range.upperBound
        }
        return result + slice(offset..<utf8.count)
    }
}

extension [UInt8] {
    /// Whether the bytes of `part` occur among these.
    package func includes(_ part: String) -> Bool {
        withBytes { bytes in
            part.withBytes { bytes.firstRange(of: $0, from: 0) != nil }
        }
    }
}

extension Bytes {
    /// The next place that holds the bytes of `part`.
    func firstRange(of part: Bytes, from first: Int) -> Range<Int>? {
        guard let head = part.first, let tail = part.last else { return nil }
        let end = count &- part.count &+ 1

        let rare = part.firstIndex(where: \.isRareInLessons)

        /// The next place that is worth comparing in full, or at least `end`.
        func nextCandidate(from start: Int) -> Int {
            // The C library finds one byte faster still.
            if let rare {
                let byte = Unicode.Scalar(part[rare])
                return offset(of: byte, from: start + rare, to: end + rare) - rare
            }
            // Few places have both the part's first byte and its last.
            return firstHit(from: start, pairingAt: part.count - 1) { heads, tails in
                heads.equal(head) .& tails.equal(tail)
            }
        }

        var start = first
        while true {
            let candidate = nextCandidate(from: start)
            guard candidate < end else { return nil }
            let range = candidate..<candidate + part.count
            if spells(part, in: range) { return range }
            start = candidate &+ 1
        }
    }
}

extension UInt8 {
    /// The capitals up to F are not, since highlighted code is full of colours.
    fileprivate var isRareInLessons: Bool {
        (isUppercase && hexValue == nil) || isOne(of: "&jqz")
    }
}
