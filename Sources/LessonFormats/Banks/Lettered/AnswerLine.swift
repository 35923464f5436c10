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
        let lettered = LetteredLine(key)
        // In `B) a`, the `a` may be that option's text.
        if let lettered, options[lettered.number]?.lowercased() == lettered.text.lowercased() {
            return [lettered.number]
        }
        if let listed = Self.letters(in: key), listed.allSatisfy(options.keys.contains) {
            return listed
        }
        if let lettered, options[lettered.number] != nil, !options.values.contains(lettered.text),
            !lettered.text.split(separator: " ").contains(where: { LetteredLine(String($0)) != nil }
            )
        {
            return [lettered.number]
        }
        let reading = options.filter { $0.value.lowercased() == key.lowercased() }
        return reading.count == 1 ? Array(reading.keys) : nil
    }

    /// Reads `A`, `A, C`, `(a) and (c)` or `AC`.
    private static func letters(in key: String) -> [Int]? {
        let numbers = KeyList.labels(in: key).map(LetteredLine.number)
        return numbers.isEmpty || numbers.contains(nil) ? nil : numbers.compactMap { $0 }
    }
}

/// The ways in which a key lists several options.
enum KeyList {
    private static let separators: String = ";|&+/\n" + Language.allWords.commas.joined()

    /// Parted by signs alone, so that each part may be a text with spaces.
    static func parts(of key: String) -> [String] {
        key.split(whereSeparator: separators.contains).map(\.trimmed).filter { !$0.isEmpty }
    }

    /// Parted by spaces and joining words too, and without their brackets.
    static func labels(in key: String) -> [String] {
        let bytes = Array(key.utf8)
        if bytes.allSatisfy(\.isUppercase), zip(bytes, bytes.dropFirst()).allSatisfy(<) {
            return key.map(String.init)
        }
        let words = key.split { $0.isWhitespace || separators.contains($0) || "()".contains($0) }
        let labels = words.map { String($0.hasSuffix(".") ? $0.dropLast() : $0) }
        // The Arabic "and" is a label too, so only a word between two others can be a joiner.
        return labels.enumerated().compactMap { place, label in
            let isInside = place > 0 && place < labels.count - 1
            if isInside, Language.allWords.keyJoiners.contains(label.lowercased()) { return nil }
            let prefix = Language.allWords.numberPrefixes.first(where: label.hasPrefix)
            return prefix != nil && label.count == 2 ? String(label.dropFirst()) : label
        }
    }
}
