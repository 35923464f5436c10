extension HTMLDocument {
    /// The first bytes of the scripts from Cyrillic to Thai, which no normal form turns into Latin.
    private static var leadsOfOtherScripts: ClosedRange<UInt8> { 0xD0...0xE0 }

    /// A hash of the first words, for comparing within one run, or `nil` if there are too few.
    ///
    /// Only a word of ASCII letters and digits is hashed by its spelling, and any other by its
    /// script. So a copy has the same hash whatever its tags, its spacing and its normal form.
    package func digest(ofFirstWords count: Int, in nodes: (first: HTMLNode, last: HTMLNode)? = nil)
        -> UInt64?
    {
        let wanted = nodes.map { $0.first.index..<$0.last.inside.upperBound } ?? entries.indices
        return source.withBytes { bytes in
            var hash = StableHash()
            var wordsLeft = count
            for index in wanted where entries[index].tag == nil {
                var rest = entries[index].range
                while let word = bytes.firstWord(in: rest) {
                    if bytes.isAlphanumeric(word) {
                        // Its ends and its length tell words apart nearly as well as all of it.
                        hash.add(bytes[word.lowerBound])
                        hash.add(bytes[word.upperBound - 1])
                        hash.add(UInt8(truncatingIfNeeded: word.count))
                    } else if Self.leadsOfOtherScripts.contains(bytes[word.lowerBound]) {
                        hash.add(0)
                    }
                    hash.endPart()
                    wordsLeft -= 1
                    if wordsLeft == 0 { return hash.value }
                    rest = word.upperBound..<rest.upperBound
                }
            }
            return nil
        }
    }
}

extension Bytes {
    fileprivate func firstWord(in range: Range<Int>) -> Range<Int>? {
        let start = afterSpaces(from: range.lowerBound)
        guard start < range.upperBound else { return nil }
        return start..<firstHit(from: start + 1, to: range.upperBound) { lanes(at: $0).blanks }
    }

    fileprivate func isAlphanumeric(_ range: Range<Int>) -> Bool {
        let end = range.upperBound
        return firstHit(from: range.lowerBound, to: end) { .!lanes(at: $0).alphanumerics } == end
    }
}
