import LessonLocale
import LessonSyntax

/// Finds where prose names an option by its position, as "option B" and "the last option" do.
enum OptionReference {
    private static let clues: WordSearch = .init(
        for: Language.allWords.optionClues, ignoringCase: true)

    private static let references: [[OptionReferencePart]] = Language.allWords.optionReferences

    /// How a reference's first two words may end. Numbers are compared far faster than words.
    private static let openings: [Int] = references.flatMap { parts in
        parts[0].endings.flatMap { first in parts[1].endings.map { opening(first, $0) } }
    }

    /// With more clues than this, reading every word is faster than picking out those near one.
    private static let mostClues: Int = 50

    /// The numbers that are taken to label an option.
    private static let labelNumbers: ClosedRange<Int> = 1...6

    /// Each reference's place in the HTML.
    static func ranges(in html: HTMLDocument) -> [Range<Int>] {
        let places = clues.matches(in: html.source)
        guard !places.isEmpty else { return [] }
        let words = ProseWord.words(in: html, near: places.count > mostClues ? nil : places)
        let endings = words.map { ending(of: $0.text) }
        return words.indices.dropLast().compactMap { start in
            guard openings.contains(opening(endings[start], endings[start + 1])) else { return nil }
            let reference = references.first { parts in
                parts.indices.allSatisfy {
                    matches(parts[$0], at: start + $0, of: words, in: html.source)
                }
            }
            guard let reference else { return nil }
            let last = words[start + reference.count - 1]
            return words[start].range.lowerBound..<last.range.upperBound
        }
    }

    private static func matches(
        _ part: OptionReferencePart, at index: Int, of words: [ProseWord], in source: String
    ) -> Bool {
        guard index < words.count else { return false }
        let word = words[index]

        /// One character with only a space before it, unlike the key combination "Option+2".
        func standsAlone() -> Bool {
            guard word.text.unicodeScalars.count == 1 else { return false }
            guard index > 0 else { return true }
            let gap = source.slice(words[index - 1].range.upperBound..<word.range.lowerBound)
            return gap.allSatisfy(" (".contains)
        }
        /// Goes by the source, since a word's text is in lowercase and "a" is no label.
        func isLetter() -> Bool {
            Language.allWords.optionLabels.contains(source.slice(word.range))
        }
        func isNumber() -> Bool { word.text.wholeNumber.map(labelNumbers.contains) ?? false }

        switch part {
        case .word(let patterns): return patterns.contains { $0.matches(word.text) }
        case .letter: return standsAlone() && isLetter()
        case .label: return standsAlone() && (isLetter() || isNumber())
        }
    }
}

/// What stands for the ending of any word of one character, as a label is.
private let anyLabel: Int = 0

/// The last two bytes, which a prefix leaves alone.
private func ending(of word: String) -> Int {
    word.endingOfSeveralScalars ?? anyLabel
}

/// The endings of two words as one number.
private func opening(_ first: Int, _ second: Int) -> Int { first << 16 | second }

extension OptionReferencePart {
    fileprivate var endings: [Int] {
        switch self {
        case .word(let patterns): patterns.map { ending(of: $0.text) }
        case .letter, .label: [anyLabel]
        }
    }
}
