import LessonLocale
import LessonSyntax

/// What stands before each option of a list.
package enum OptionLabels: Sendable, Equatable {
    case numbers
    /// The letters of an alphabet, in order.
    case letters([Character])

    package static let latinLetters: OptionLabels = .letters(Array("ABCDEFGHIJKLMNOPQRSTUVWXYZ"))

    /// The label of the option that is shown at `place`, from 0.
    package func label(at place: Int) -> String {
        guard case .letters(let letters) = self, letters.indices.contains(place) else {
            return String(place + 1)
        }
        return String(letters[place])
    }
}

extension OptionLabels {
    /// No option that names others is longer, so most need not be read.
    private static let longestReference: Int = 160
    private static let joiners: Set<String> = .init(Language.allWords.optionJoiners)
    private static let fillers: Set<String> = .init(Language.allWords.optionFillers)

    private static let summingPhrases: [String] =
        Language.allWords.summingPhrases + ForeignWords.summingPhrases

    /// The labels by which these options speak of each other, or `nil` if none does.
    package init?(namedIn options: [Option]) {
        let readings = options.filter { !$0.text.hasPrefix("<code") }.map(\.reading)
        let named = readings.lazy.compactMap {
            Self.named(in: Self.withoutForeignJoiners($0), amongOptions: options.count)
        }
        if let labels = named.first {
            self = labels
        } else if readings.contains(where: Self.sumsUp) {
            self = .numbers
        } else {
            return nil
        }
    }

    /// Whether it speaks of all the others, as "none of the above" does.
    private static func sumsUp(_ reading: String) -> Bool {
        summingPhrases.contains(where: reading.lowercased().includes)
    }

    /// The labels in a text such as "both A and B", which has labels, a joiner and nothing else.
    private static func named(in reading: String, amongOptions count: Int) -> OptionLabels? {
        guard reading.utf8.count <= longestReference, mayName(reading) else { return nil }
        let words = words(of: reading)
        let names = words.filter { !joiners.contains($0) && !fillers.contains($0) }
        // In "C++" and in the grade "A+", the sign joins nothing.
        guard !names.isEmpty, words.last != "&" else { return nil }
        // A bare "A, B" has no joiner, and as letters it can mean nothing else.
        let isJoined = words.contains(where: joiners.contains)
        if names.allSatisfy({ $0.wholeNumber.map((1...count).contains) ?? false }) {
            return isJoined ? .numbers : nil
        }
        guard isJoined || (names.count > 1 && reading.contains(",")) else { return nil }
        let alphabet = Language.allWords.optionAlphabets.first { alphabet in
            let letters = alphabet.prefix(count).map(String.init)
            return names.allSatisfy(letters.contains)
        }
        return alphabet.map { .letters(Array($0.uppercased())) }
    }

    /// Only a text that starts with one of the first labels is searched for them.
    private static func withoutForeignJoiners(_ reading: String) -> String {
        let start = Array(reading.utf8.prefix(2))
        guard start.count == 2, start[0].isOne(of: "ABC123"), !start[1].isAlphanumeric else {
            return reading
        }
        return ForeignWords.optionJoiners.reduce(reading) { $0.replacing(bytes: $1, with: " & ") }
    }

    /// A quick test by the first word, which rules out most options.
    private static func mayName(_ reading: String) -> Bool {
        words(of: String(reading.prefix { $0 != " " })).allSatisfy { word in
            word.count == 1 || word.wholeNumber != nil || joiners.contains(word)
                || fillers.contains(word)
        }
    }

    /// In lowercase, without brackets and stops, and with a joiner parted from its label.
    private static func words(of reading: String) -> [String] {
        let prefixes = Language.allWords.numberPrefixes
        let spaced = reading.lowercased()
            .replacing(bytes: "+", with: "&").replacing(bytes: "&", with: " & ")
        let words = spaced.split { $0 != "&" && !$0.isLetter && !$0.isNumber }.map(String.init)
        return words.flatMap { word -> [String] in
            guard word.count == 2, let prefix = prefixes.first(where: word.hasPrefix) else {
                return [word]
            }
            return [prefix, String(word.dropFirst())]
        }
    }
}
