import LessonLocale
import LessonSyntax

/// A line number in prose, such as the 5 of "line 5", or a span such as "lines 2–4".
struct LineReference {
    private(set) var lines: ClosedRange<Int>
    /// The first number, in the HTML.
    let range: Range<Int>

    private static let nouns: WordSearch = .init(
        for: Language.allWords.lineNouns.map(\.text), ignoringCase: true)

    /// Whether `text` has a word for "line", which is much faster to find than its references.
    static func mayOccur(in text: String) -> Bool { nouns.hasMatch(in: text) }

    static func references(in html: HTMLDocument) -> [LineReference] {
        let words = ProseWord.words(in: html)
        guard let first = words.first else { return [] }
        var found: [LineReference] = []
        var expectsNumber = isLineNoun(first)
        for (previous, word) in zip(words, words.dropFirst()) {
            if expectsNumber, let number = number(spelledBy: word) {
                let gap = html.source.slice(previous.range.upperBound..<word.range.lowerBound)
                    .trimmed
                let adjacent = found.last.flatMap { $0.range == previous.range ? $0 : nil }
                if let start = adjacent?.lines.lowerBound, ["–", "-"].contains(gap), number > start
                {
                    found[found.count - 1].lines = start...number
                    continue
                }
                let continuesList = adjacent != nil && Language.allWords.commas.contains(gap)
                if gap.isEmpty || gap == "&nbsp;" || continuesList {
                    found.append(
                        LineReference(lines: number...number, range: word.range))
                    // Only a plural goes on to other lines: "line 5 and 6 more" is no list.
                    expectsNumber = !Language.allWords.singularLineNouns.contains {
                        $0.matches(previous.text)
                    }
                    continue
                }
            }
            if isLineNoun(word) {
                expectsNumber = !Language.allWords.lineDeterminers.contains(previous.text)
            } else if expectsNumber {
                expectsNumber = Language.allWords.lineJoiners.contains(word.text)
            }
        }
        return found
    }

    private static func isLineNoun(_ word: ProseWord) -> Bool {
        Language.allWords.lineNouns.contains { $0.matches(word.text) }
    }

    private static func number(spelledBy word: ProseWord) -> Int? {
        let prefix = Language.allWords.numberPrefixes.first(where: word.text.hasPrefix) ?? ""
        return word.text.dropFirst(prefix.count).wholeNumber
    }

    /// For each of the `references` in some HTML, the sentence around its number.
    static func sentences(around references: [LineReference], in html: String) -> [Sentence] {
        let marks = Language.allWords.sentenceEnds + ["</p>"]
        var ends = marks.flatMap { html.ranges(ofBytes: $0) }.map(\.upperBound).sorted()[...]
        func sentence(from start: Int) -> Sentence {
            Sentence(source: html, range: start..<(ends.first ?? html.utf8.count))
        }
        var current = sentence(from: 0)
        return references.map { reference in
            while let end = ends.first, end <= reference.range.lowerBound {
                ends.removeFirst()
                current = sentence(from: end)
            }
            return current
        }
    }
}

extension LineReference {
    /// A sentence that speaks of a line of code. It is read once, however many lines it names.
    final class Sentence {
        /// The HTML that it stands in.
        private let source: String
        private let range: Range<Int>

        fileprivate init(source: String, range: Range<Int>) {
            self.source = source
            self.range = range
        }

        /// Whether its lines are those that the code prints.
        private(set) lazy var isAboutOutput: Bool = mentions(Language.allWords.outputMentions)
        private lazy var isAboutSymptom: Bool = mentions(Language.allWords.symptomMentions)

        private lazy var quotedWords: Set<String> = {
            let quotations = HTMLDocument(source.slice(range)).elements { $0 == .code }
            let tokens = quotations.flatMap { CodeToken.tokens(of: $0.text) }
            return Set(tokens.filter { $0.kind == .word }.map(\.text))
        }()

        /// Whether it may rightly be about `line` rather than about `others`: it says where an error
        /// shows, or quotes more of that line's code than of theirs.
        func fits(_ line: String, betterThan others: [String]) -> Bool {
            if isAboutSymptom { return true }
            let count = countQuoted(in: line)
            return count > 0 && others.allSatisfy { countQuoted(in: $0) < count }
        }

        private func mentions(_ phrases: [String]) -> Bool {
            phrases.contains(where: source.slice(range).includes)
        }

        private func countQuoted(in line: String) -> Int {
            quotedWords.intersection(CodeToken.tokens(of: line).map(\.text)).count
        }
    }
}
