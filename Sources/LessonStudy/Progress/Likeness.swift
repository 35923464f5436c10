/// A wording, prepared for telling a question that was mended from one that was replaced.
struct Likeness {
    private let wording: Wording
    private let text: LetterPairs
    private let key: LetterPairs
    private let options: LetterPairs

    init(_ wording: Wording) {
        self.wording = wording
        text = LetterPairs(wording.text)
        key = LetterPairs(wording.key)
        options = LetterPairs(wording.options.joined(separator: " "))
    }

    /// How alike the two are, from 0 to 1, or `nil` if they are different questions.
    func degree(to other: Likeness) -> Double? {
        // Two pins that matched would have been found without looking at the words.
        guard wording.pin == nil || other.wording.pin == nil else { return nil }
        let ofText = text.share(with: other.text)
        let ofKey = key.share(with: other.key)
        let ofOptions = options.share(with: other.options)
        let isSameQuestion =
            if wording.text == other.wording.text {
                ofKey >= 0.5 || ofOptions >= 0.7
            } else {
                ofText >= 0.72 && ofKey >= 0.6 && ofOptions >= 0.5 && !hasOtherNumbers(than: other)
            }
        return isSameQuestion ? (2 * ofText + ofKey + ofOptions) / 4 : nil
    }

    /// Other numbers and another answer make another question, however alike the two look.
    private func hasOtherNumbers(than other: Likeness) -> Bool {
        wording.key != other.wording.key
            && wording.text.filter(\.isNumber) != other.wording.text.filter(\.isNumber)
    }
}

/// The pairs of neighbouring letters in a text. Comparing them needs no knowledge of its language.
private struct LetterPairs {
    private let pairs: Set<UInt64>

    init(_ text: String) {
        let values = " \(text.lowercased()) ".unicodeScalars.map { UInt64($0.value) }
        pairs = Set(zip(values, values.dropFirst()).map { $0 << 32 | $1 })
    }

    /// Dice's coefficient: the share of pairs that the two have in common.
    func share(with other: LetterPairs) -> Double {
        let common = pairs.count(where: other.pairs.contains)
        return Double(2 * common) / Double(pairs.count + other.pairs.count)
    }
}
