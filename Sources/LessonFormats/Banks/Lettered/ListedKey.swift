import LessonLocale
import LessonSyntax

/// The ways in which a key lists several options.
enum ListedKey {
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

    /// Whether what follows a label in a key is words of that option, as in `C) A and B`.
    static func remark(_ remark: String, quotesOption number: Int, of texts: [Int: String]) -> Bool
    {
        // Other signs may be all that tells two options apart.
        func words(of text: String) -> [Substring] {
            let bare = text.lowercased().filter { $0 != "`" }
            return bare.dropLast(bare.hasSuffix(".") ? 1 : 0).split { $0.isWhitespace || $0 == "," }
        }
        let quoted = words(of: remark)
        let own = words(of: texts[number] ?? "")
        guard let first = quoted.first.map(String.init) else { return false }
        if quoted == own { return true }
        if texts.values.contains(where: { words(of: $0) == quoted }) { return false }
        // `A) and C` is more likely a list than the end of an option.
        let mayGoOnAList = quoted.count == 1 || Language.allWords.keyJoiners.contains(first)
        return !mayGoOnAList && own.firstRange(of: quoted) != nil
    }

    /// Whether what follows an option's label in a key, as in `A) Rome`, leaves it the only one.
    ///
    /// It need not be the option's own text, since people abridge that.
    static func remark(_ remark: String, fitsOption number: Int, of texts: [Int: String]) -> Bool {
        guard let own = texts[number] else { return false }
        let folded = remark.lowercased()
        if folded == own.lowercased() { return true }
        if texts.values.contains(where: { $0.lowercased() == folded }) { return false }
        if own.lowercased().includes(folded) { return true }
        let words = remark.split(separator: " ").map(String.init)
        // `A) and F)`
        if words.contains(where: { LetteredLine($0)?.text.isEmpty == true }) { return false }
        // `A) Rome and C`
        guard let last = words.last.flatMap(LetteredLine.number), texts[last] != nil,
            let before = words.dropLast().last?.lowercased()
        else { return true }
        return !Language.allWords.keyJoiners.contains(before)
            && !before.suffix(1).allSatisfy(separators.contains)
    }
}
