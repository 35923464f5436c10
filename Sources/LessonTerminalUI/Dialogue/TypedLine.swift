import LessonLocale
import LessonModel
import LessonStudy
import LessonSyntax

/// A line that a learner has typed, and the ways to read it, in any of our languages.
struct TypedLine {
    private static let commas: String = Language.allWords.commas.joined()
    /// Semicolons and the full-width comma part the numbers of a list too.
    private static let separators: String = commas + ";؛，"

    /// Without the spaces and the invisible marks that keyboards add.
    let text: String
    /// In lowercase, and without what is optional in Arabic writing.
    private let folded: String

    init(_ line: String) {
        text = line.withoutInvisibleMarks.trimmed
        let stretch: Unicode.Scalar = "ـ"
        let letters = text.lowercased().unicodeScalars.filter {
            !$0.isArabicVowelMark && $0 != stretch
        }
        folded = String(letters)
    }

    var isEmpty: Bool { text.isEmpty }

    /// In lowercase.
    var words: [String] { Self.words(in: folded) }

    func isAny(of list: KeyPath<Words, [String]>) -> Bool {
        Language.allWords[keyPath: list].contains(folded)
    }

    /// One of the words that work at every prompt.
    var command: QuizEvent? {
        if isAny(of: \.hint) { return .hint }
        if isAny(of: \.skip) { return .skip }
        return isAny(of: \.quit) ? .quit : nil
    }

    /// The way on from a passage that it asks for.
    var departure: Departure? {
        if isEmpty { return .next }
        if isAny(of: \.quit) { return .quit }
        if isAny(of: \.skip) { return .skip }
        return isAny(of: \.back) ? .back : nil
    }

    /// What follows the first word, if that is one of these.
    func argument(of list: KeyPath<Words, [String]>) -> String? {
        let word = text.prefix { !$0.isWhitespace }
        return TypedLine(String(word)).isAny(of: list) ? text[word.endIndex...].trimmed : nil
    }

    var searchQuery: String? {
        text.hasPrefix("/") ? text.dropFirst().trimmed : argument(of: \.search)
    }

    /// The line's numbers, if it has nothing else and each is from 1 to `count`.
    func numbers(upTo count: Int) -> [Int]? {
        Self.numbers(in: folded, upTo: count) { $0.wholeNumber }
    }

    /// Like `numbers(upTo:)`, but an option's letter stands for its number.
    func optionNumbers(upTo count: Int) -> [Int]? {
        Self.numbers(in: folded, upTo: count) { $0.wholeNumber ?? Self.number(ofLetter: $0) }
    }

    /// The place of the one choice that the line names, by the label shown or else by its text.
    func place(among choices: Worksheet.Choices) -> Int? {
        let readings = choices.readings
        let numbers = Self.numbers(in: folded, upTo: readings.count) {
            choices.labels == .numbers ? $0.wholeNumber : Self.number(ofLetter: $0)
        }
        // A label with a sign after it, such as `2.`, may be another choice's very text.
        let isDecorated = text.contains(where: ".()".contains) && readings.contains(text)
        if let numbers, numbers.count == 1, !isDecorated { return numbers[0] - 1 }
        // Code is shown between backticks.
        let spellings = [text, text.filter { $0 != "`" }].map(EntryMatcher.tidied)
        if let exact = readings.firstIndex(where: { spellings.contains(EntryMatcher.tidied($0)) }) {
            return exact
        }
        let alike = readings.indices.filter {
            EntryMatcher.prose.match(text, against: [readings[$0]]) == .right
        }
        return alike.count == 1 ? alike[0] : nil
    }

    /// The ids of `shown` in the order that the line gives, by their numbers or by themselves.
    func order(of shown: [String]) -> [String]? {
        // Up to nine steps, the digits need no spaces between them.
        let isRunTogether = shown.count < 10 && text.count == shown.count && text.wholeNumber != nil
        let spaced = isRunTogether ? text.map(String.init).joined(separator: " ") : text
        let numbers = Self.numbers(in: spaced, upTo: shown.count) { $0.wholeNumber }
        let readings = [
            numbers?.map { shown[$0 - 1] } ?? [],
            Self.words(in: text),
            // An id may have spaces in it.
            text.split(whereSeparator: Self.commas.contains).map(\.trimmed),
        ]
        return readings.first { $0.sorted() == shown.sorted() }
    }

    private static func words(in text: String) -> [String] {
        text.split { $0.isWhitespace || separators.contains($0) }.map(String.init)
    }

    private static func numbers(
        in text: String, upTo count: Int, reading read: (String) -> Int?
    ) -> [Int]? {
        var numbers: [Int] = []
        for word in words(in: text) {
            // People type `2.` and `(b)` as a list would show them.
            var bare = word.drop { $0 == "(" }
            while bare.last == "." || bare.last == ")" { bare.removeLast() }
            guard let number = read(String(bare)), number >= 1, number <= count else { return nil }
            numbers.append(number)
        }
        return numbers.isEmpty ? nil : numbers
    }

    private static func number(ofLetter word: String) -> Int? {
        guard word.count == 1, let letter = word.first else { return nil }
        for alphabet in Language.allWords.optionAlphabets {
            if let place = Array(alphabet).firstIndex(of: letter) { return place + 1 }
        }
        return nil
    }
}
