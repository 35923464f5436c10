extension HTMLDocument {
    /// The first bytes of the scripts from Cyrillic to Thai, which no normal form turns into Latin.
    private static var leadsOfOtherScripts: ClosedRange<UInt8> { 0xD0...0xE0 }

    /// A hash of the first words, for comparing within one run, or `nil` if there are too few.
    ///
    /// Only a word of ASCII letters and digits is hashed by its spelling, and any other by its
    /// script. So a copy has the same hash whatever its tags, its spacing and its normal form.
    package func digest(ofFirstWords count: Int, in element: HTMLNode? = nil) -> UInt64? {
        source.withBytes { bytes in
            var hash = StableHash()
            var wordsLeft = count
            for index in element?.inside ?? entries.indices where entries[index].tag == nil {
                var rest = entries[index].range
                while let word = bytes.firstWord(in: rest) {
                    if word.allSatisfy({ bytes[$0].isAlphanumeric }) {
                        for offset in word { hash.add(bytes[offset]) }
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
        guard let start = range.first(where: { !self[$0].isSpace }) else { return nil }
        let end = (start..<range.upperBound).first { self[$0].isSpace }
        return start..<(end ?? range.upperBound)
    }
}
