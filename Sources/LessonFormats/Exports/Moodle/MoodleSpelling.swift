import LessonModel
import LessonSyntax

// How Moodle writes a key, in any of its formats.

extension MultipleChoiceTask {
    /// Moodle refuses a whole file for one grade that is not on its list. Of the shares of the mark,
    /// the list has a half down to a tenth, and a twentieth.
    private static let mostEvenShares: Int = 10
    private static let smallestShare: Int = 20

    private var wrongCount: Int { options.count - Set(rightOptions).count }

    /// Whether Moodle's grades can give the partial credit that we give.
    var hasEvenWeights: Bool {
        [Set(rightOptions).count, wrongCount].allSatisfy {
            $0 <= Self.mostEvenShares || $0 == Self.smallestShare
        }
    }

    /// The percentage of each option. The right ones add up to 100, and the wrong ones cancel them.
    func weights() throws(Unfit) -> [String] {
        let right = Set(rightOptions)
        guard right.count <= Self.smallestShare else {
            throw Unfit("a question with more than \(Self.smallestShare) right options")
        }
        var gains = Self.shares(right.count)[...]
        var losses = Self.shares(wrongCount)[...]
        return options.indices.map { index in
            let share = right.contains(index) ? gains.removeFirst() : -losses.removeFirst()
            return ((share * 100_000).rounded() / 100_000).shortest
        }
    }

    private static func shares(_ count: Int) -> [Double] {
        guard count > mostEvenShares else {
            return Array(repeating: 100 / Double(count), count: count)
        }
        return (0..<count).map { $0 < smallestShare - count ? 10 : 5 }
    }
}

extension String {
    /// As a typed answer, which has one line, and in which a bare star would stand for any text.
    var asMoodleEntry: String {
        (includes("\n") ? collapsingSpaces : self).replacing(bytes: "*", with: "\\*")
    }

    /// What this HTML reads as, for a place where Moodle decodes entities and shows no tags.
    var asMoodleLabel: String { HTMLDocument(self).runs.readingWithBrackets.safeText }
}

extension [String] {
    /// These answers, and each as a keyboard types it, since Moodle compares letter for letter.
    func withPlainSpellings(where isRight: (String) -> Bool) -> [String] {
        // In a string of code, a curly quote or a second space is meant.
        let plain = filter { !$0.includes("\"") }.map { answer in
            let letters = EntryMatcher.tidied(answer).unicodeScalars
            return String(scalars: letters.filter { !$0.isArabicVowelMark })
        }
        return (self + plain.filter(isRight)).distinct.withoutRepeats(of: \.asMoodleEntry)
    }
}

extension Unicode.Scalar {
    fileprivate var isArabicVowelMark: Bool { (0x64B...0x652).contains(value) }
}

extension MatchTask {
    private static let longestPartner: Int = 255

    /// Moodle's import would stop there, and lose the questions after it.
    func requireShortPartners() throws(Unfit) {
        let lengths = partners.map(\.asMoodleLabel.unicodeScalars.count)
        guard lengths.contains(where: { $0 > Self.longestPartner }) else { return }
        throw Unfit("a match whose right side has more than \(Self.longestPartner) characters")
    }
}

extension TextTask {
    var moodleEntries: [String] { accept.withPlainSpellings { match($0) == .right } }
}
