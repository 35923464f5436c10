/// Finds any of a few words in one pass over a text.
///
/// A word counts where no ASCII letter follows it. Anything may come before it, such as the `\n` of
/// JSON, or an article that a language writes onto its nouns.
package struct WordSearch: Sendable {
    /// A word, and the place in it of the two bytes by which it is spotted.
    private struct Word: Sendable {
        let bytes: [UInt8]
        let probeOffset: Int
    }

    /// Two bytes of a word, `gap` apart, each repeated in every lane.
    private struct Probe: Sendable, Equatable {
        static var gap: Int { 2 }
        let first: Lanes
        let second: Lanes
    }

    private let words: [Word]
    private let probes: [Probe]
    /// Whether a word is too short for a probe, so that every place has to be tried.
    private let hasShortWord: Bool
    /// The bit that makes an ASCII letter small if case is ignored, and otherwise 0.
    private let caseBit: UInt8

    /// With `ignoringCase`, ASCII letters match in either case.
    package init(for texts: [String], ignoringCase: Bool = false) {
        caseBit = ignoringCase ? 0x20 : 0
        var words: [Word] = []
        var probes: [Probe] = []
        for text in texts {
            guard let initial = text.unicodeScalars.first else { continue }
            let bytes = text.utf8.map { ignoringCase ? $0.lowercased : $0 }
            guard bytes.count > Probe.gap else {
                words.append(Word(bytes: bytes, probeOffset: 0))
                continue
            }
            // The letters of one script differ mostly in their last byte.
            let offset = min(UTF8.width(initial), bytes.count - Probe.gap) - 1
            words.append(Word(bytes: bytes, probeOffset: offset))
            let probe = Probe(
                first: Lanes(repeating: bytes[offset] | caseBit),
                second: Lanes(repeating: bytes[offset + Probe.gap] | caseBit))
            if !probes.contains(probe) { probes.append(probe) }
        }
        self.words = words
        self.probes = probes
        hasShortWord = words.contains { $0.bytes.count <= Probe.gap }
    }

    package func hasMatch(in text: String) -> Bool {
        text.withBytes { bytes in
            var candidate = nextCandidate(in: bytes, from: 0)
            while candidate < bytes.count {
                for word in words where range(of: word, in: bytes, probedAt: candidate) != nil {
                    return true
                }
                candidate = nextCandidate(in: bytes, from: candidate + 1)
            }
            return false
        }
    }

    /// Where the words occur, in UTF-8 offsets.
    package func matches(in text: String) -> [Range<Int>] {
        text.withBytes { bytes in
            var found: [Range<Int>] = []
            var candidate = nextCandidate(in: bytes, from: 0)
            while candidate < bytes.count {
                for word in words {
                    guard let range = range(of: word, in: bytes, probedAt: candidate) else {
                        continue
                    }
                    found.append(range)
                }
                candidate = nextCandidate(in: bytes, from: candidate + 1)
            }
            return found
        }
    }

    /// The next place where a probe fits, or the end.
    @inline(__always) private func nextCandidate(in bytes: Bytes, from start: Int) -> Int {
        if hasShortWord { return start }
        let caseBits = Lanes(repeating: caseBit)
        return bytes.firstHit(from: start, pairingAt: Probe.gap) { here, ahead in
            let first = here | caseBits
            let second = ahead | caseBits
            var hits = LaneMask()
            for probe in probes {
                hits .|= (first .== probe.first) .& (second .== probe.second)
            }
            return hits
        }
    }

    @inline(__always)
    private func range(of word: Word, in bytes: Bytes, probedAt candidate: Int) -> Range<Int>? {
        let start = candidate - word.probeOffset
        let end = start + word.bytes.count
        guard start >= 0, end <= bytes.count else { return nil }
        for index in word.bytes.indices {
            let byte = bytes[start &+ index]
            let folded = caseBit == 0 ? byte : byte.lowercased
            guard folded == word.bytes[index] else { return nil }
        }
        return bytes[orZero: end].isLetter ? nil : start..<end
    }
}
