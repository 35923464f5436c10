extension HTMLDocument {
    /// The runs of non-space that hold a letter or a number, outside `pre` and `svg`.
    ///
    /// Tags and references count as spaces.
    package var wordCount: Int {
        source.withBytes { bytes in
            var count = 0
            var index = 0
            while index < entries.count {
                let entry = entries[index]
                if entry.tag == nil {
                    count +=
                        bytes.quickWordCount(in: entry.range) ?? bytes.wordCount(in: entry.range)
                }
                let isLeftOut = entry.tag == .pre || entry.tag == .svg
                index = isLeftOut ? Int(entry.next) : index + 1
            }
            return count
        }
    }
}

extension Bytes {
    /// Counts ordinary English and Arabic sixteen bytes at a time. It is `nil` for other text.
    @inline(__always) fileprivate func quickWordCount(in range: Range<Int>) -> Int? {
        var words = RunCounter()
        for offset in stride(from: range.lowerBound, through: range.upperBound, by: Lanes.width) {
            let inside = LaneMask(first: range.upperBound &- offset)
            let first = lanes(at: offset)
            let second = lanes(at: offset &+ 1)
            let third = lanes(at: offset &+ 2)

            // U+0621 to U+064A.
            var letters = first.equal(0xD8) .& second.within(0xA1, 0xBF)
            letters .|= first.equal(0xD9) .& second.within(0x80, 0x8A)
            letters .|= first.alphanumerics

            // ASCII, and the later bytes of a character.
            var known = first.below(0xC0) .& .!first.equal(ascii: "&")
            // Arabic's vowel signs and its comma.
            known .|= first.equal(0xD9) .& second.within(0x8B, 0x92)
            known .|= first.equal(0xD8) .& second.equal(0x8C)
            // Guillemets, and the dashes and quotes from U+2010 to U+2027.
            known .|= first.equal(0xC2) .& (second.equal(0xAB) .| second.equal(0xBB))
            known .|= first.equal(0xE2) .& second.equal(0x80) .& third.within(0x90, 0xA7)

            guard (inside .& .!(known .| letters)).isClear else { return nil }
            words.add(runs: inside .& .!first.blanks, countingThoseWith: letters)
        }
        return words.count
    }

    fileprivate func wordCount(in range: Range<Int>) -> Int {
        var count = 0
        var offset = range.lowerBound
        var isInCountedWord = false
        while offset < range.upperBound {
            let byte = self[offset]
            if byte.isAlphanumeric || hasArabicLetter(at: offset) {
                if !isInCountedWord { count &+= 1 }
                // The rest of the word changes nothing.
                offset = nextPossibleSpace(from: offset, to: range.upperBound)
                isInCountedWord = self[orZero: offset] != " "
                if !isInCountedWord { offset &+= 1 }
            } else if byte <= UInt8(ascii: " ") {
                isInCountedWord = false
                offset &+= 1
            } else if byte == "&", let end = referenceEnd(at: offset) {
                isInCountedWord = false
                offset = end
            } else if byte.isBeyondASCII, !byte.isContinuation {
                let scalar = scalar(at: offset)
                if scalar.isWhiteSpace {
                    isInCountedWord = false
                } else if !isInCountedWord, scalar.isLetterOrNumber {
                    count &+= 1
                    isInCountedWord = true
                }
                offset &+= byte.sequenceLength
            } else {
                offset &+= 1
            }
        }
        return count
    }

    /// Whether U+0621 to U+064A stands at `offset`, without decoding it.
    @inline(__always) private func hasArabicLetter(at offset: Int) -> Bool {
        switch self[offset] {
        case 0xD8: (0xA1...0xBF).contains(self[offset &+ 1])
        case 0xD9: (0x80...0x8A).contains(self[offset &+ 1])
        default: false
        }
    }

    /// The next byte that could start white space or a reference, or `end`.
    @inline(__always) private func nextPossibleSpace(from start: Int, to end: Int) -> Int {
        firstHit(from: start, to: end) { offset in
            let lanes = lanes(at: offset)
            let upToAmpersand = lanes.below(UInt8(ascii: "&") + 1)
            // All of Unicode's other spaces start with one of these bytes.
            let otherSpaces = lanes.equal(0xC2) .| lanes.within(0xE1, 0xE3)
            return upToAmpersand .| otherSpaces
        }
    }

    /// The end of what is shaped like a reference, whether or not HTML has its name.
    private func referenceEnd(at ampersand: Int) -> Int? {
        let nameEnd = skipping(from: ampersand + 1) { $0.isAlphanumeric || $0 == "#" }
        guard nameEnd > ampersand + 1, self[orZero: nameEnd] == ";" else { return nil }
        return nameEnd + 1
    }
}
