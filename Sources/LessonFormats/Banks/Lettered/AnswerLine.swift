import LessonLocale
import LessonSyntax

/// A line such as `ANSWER: B`, which names the right ones of lettered options.
struct AnswerLine {
    private static let longestLabel: Int = 40

    /// What stands after the colon.
    let key: String
    /// Whether what stands before it is a word for "answer" in one of our languages.
    let hasKnownLabel: Bool

    init?(_ line: String) {
        let visible = line.withoutInvisibleMarks
        let opening = visible.prefix(Self.longestLabel)
        guard let colon = opening.firstIndex(where: { $0 == ":" || $0 == "：" }) else { return nil }
        let label = visible[..<colon].lowercased().filter { !$0.isWhitespace }
        key = visible[colon...].dropFirst().trimmed
        hasKnownLabel = Language.allWords.answerColumns.contains(label)
    }

    /// The numbers of the options that the key names, where A is 1.
    func numbers(among options: [Int: String]) -> [Int]? {
        let reading = options.filter { $0.value.lowercased() == key.lowercased() }
        // `C++` and `AB` would otherwise be read as letters.
        if key.count > 1, reading.count == 1 { return Array(reading.keys) }
        let lettered = LetteredLine(key)
        // In `B) a`, the `a` may be that option's text.
        if let lettered, ListedKey.remark(lettered.text, quotesOption: lettered.number, of: options)
        {
            return [lettered.number]
        }
        if let listed = Self.letters(in: key), listed.allSatisfy(options.keys.contains) {
            return listed
        }
        if let lettered, ListedKey.remark(lettered.text, fitsOption: lettered.number, of: options) {
            return [lettered.number]
        }
        return reading.count == 1 ? Array(reading.keys) : nil
    }

    /// Reads `A`, `A, C`, `(a) and (c)` or `AC`.
    private static func letters(in key: String) -> [Int]? {
        let numbers = ListedKey.labels(in: key).map(LetteredLine.number)
        return numbers.isEmpty || numbers.contains(nil) ? nil : numbers.compactMap { $0 }
    }
}
