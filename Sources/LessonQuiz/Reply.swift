import LessonModel
import LessonSyntax

/// What a typed line means in the plain dialogue.
package enum Reply: Sendable, Equatable {
    case event(QuizSession.Event)
    /// Where code is asked for: the path of a file, or nothing for the file that the quiz wrote.
    case file(String)
    case edit
    /// No answer, which is asked for again and costs nothing.
    case unclear

    /// The last two of each are what the English word becomes on an Arabic and on a Hindi InScript keyboard.
    private static let commands: [(words: [String], event: QuizSession.Event)] = [
        (["hint", "تلميح", "संकेत", "اهىف", "पगलू"], .hint),
        (["skip", "تخطي", "تخطى", "تخط", "छोड़ें", "छोड़ो", "छोडें", "سنهح", "ेकगज"], .skip),
        (["quit", "خروج", "बंद", "बाहर", "ضعهف", "ौहगू"], .quit),
    ]
    private static let editWords: [String] = ["edit", "تحرير", "संपादन"]
    private static let solutionWords: [String] = ["", "solution", "الحل", "حل", "हल"]
    /// Options are lettered in Latin, in Arabic's abjad order or in Devanagari.
    private static let alphabets: [[Character]] = ["abcdefghijklmnopqrstuvwxyz", "أبجدهوزحطي", "ا", "कखगघङचछजझञ"].map(
        Array.init)

    package init(line: String, to challenge: QuizSession.Challenge, of item: QuizItem) {
        let text: String = line.withoutInvisibleMarks.trimmed
        let word: String = Self.word(in: text)
        if case .fill(let entries) = challenge, let task = item.exercise?.fill, entries.count < task.blanks.count,
            task.match(text, inBlank: entries.count) != .wrong
        {
            self = .event(.entry(text))
        } else if let event = Self.command(text) {
            self = .event(event)
        } else {
            self = Self.answer(text, word: word, to: challenge) ?? .unclear
        }
    }

    package static func command(_ text: String) -> QuizSession.Event? {
        commands.first { $0.words.contains(word(in: text)) }?.event
    }

    /// Arabic's vowel signs and its stretching stroke are optional in writing.
    private static func word(in text: String) -> String {
        String(
            scalars:
                text.lowercased().unicodeScalars.filter { !(0x64B...0x652).contains($0.value) && $0 != "ـ" })
    }

    private static func answer(_ text: String, word: String, to challenge: QuizSession.Challenge) -> Reply? {
        switch challenge {
        case .pick(let shown, let isMultiple):
            guard let numbers = all(in: word, upTo: shown.count, { $0.wholeNumber ?? letterNumber($0) }),
                isMultiple || Set(numbers).count == 1
            else { return nil }
            return .event(.answer(.options(Set(numbers).sorted().map { shown[$0 - 1] })))
        case .findLines(let count): return all(in: word, upTo: count, \.wholeNumber).map { .event(.answer(.lines($0))) }
        case .arrange(let shown): return order(text, of: shown).map { .event(.answer(.order($0))) }
        case .fill: return text.isEmpty ? nil : .event(.entry(text))
        case .writeCode: return editWords.contains(word) ? .edit : .file(text)
        case .study: return solutionWords.contains(word) ? .event(.answer(.skipped)) : nil
        }
    }

    private static func tokens(in text: String) -> [String] {
        text.split { $0.isWhitespace || ",،;؛，".contains($0) }.map(String.init)
    }

    /// The numbers in `text`, if it has nothing else. People type `2.` and `(b)` as the list showed them.
    private static func all(in text: String, upTo count: Int, _ read: (String) -> Int?) -> [Int]? {
        let words: [String] = tokens(in: text).map {
            String($0.drop { $0 == "(" }.reversed().drop { ".)".contains($0) }.reversed())
        }
        let numbers: [Int] = words.compactMap(read)
        return !numbers.isEmpty && numbers.count == words.count && numbers.allSatisfy { $0 >= 1 && $0 <= count }
            ? numbers : nil
    }

    private static func letterNumber(_ word: String) -> Int? {
        guard word.count == 1, let letter = word.first else { return nil }
        return alphabets.lazy.compactMap { $0.firstIndex(of: letter) }.first.map { $0 + 1 }
    }

    private static func order(_ text: String, of shown: [String]) -> [String]? {
        // Up to nine items, the digits need no spaces between them.
        let isRunTogether: Bool = shown.count < 10 && text.count == shown.count && text.wholeNumber != nil
        let spaced: String = isRunTogether ? text.map(String.init).joined(separator: " ") : text
        let readings: [[String]?] = [
            all(in: spaced, upTo: shown.count, \.wholeNumber)?.map { shown[$0 - 1] }, tokens(in: text),
            text.split { ",،".contains($0) }.map(\.trimmed),
        ]
        return readings.compactMap { $0 }.first { $0.sorted() == shown.sorted() }
    }
}
