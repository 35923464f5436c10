import LessonSyntax

/// A line number in prose, such as the 5 of "line 5".
struct LineReference {
    let lines: ClosedRange<Int>
    /// The number, in the HTML.
    let range: Range<Int>
    /// The sentence around it, as HTML.
    private let sentence: String

    private static let nouns: [String] = [
        "line", "lines", "سطر", "سطرين", "سطران", "أسطر", "سطور", "पंक्ति", "पंक्तियों", "पंक्तियाँ", "लाइन",
    ]
    private static let joiners: [String] = ["and", "or", "و", "أو", "और", "या", "رقم", "संख्या", "नंबर", "number"]

    static func mayOccur(in text: String) -> Bool {
        let mayHaveNoun: Bool = text.withBytes { bytes in
            bytes.hasHit { offset in
                let (byte, next): (Lanes, Lanes) = (bytes.lanes(at: offset), bytes.lanes(at: offset &+ 1))
                // "ne", the letter ط, or any Devanagari.
                return (byte.equal(0x6E) .& next.equal(0x65)) .| (byte.equal(0xD8) .& next.equal(0xB7))
                    .| byte.equal(0xE0)
            }
        }
        return mayHaveNoun && ["ine ", "ines ", "ine&", "سطر", "سطور", "पंक्ति", "लाइन"].contains(where: text.includes)
    }

    static func references(in html: HTMLDocument) -> [LineReference] {
        let words: [ProseWord] = ProseWord.words(in: html)
        var found: [LineReference] = []
        var isOpen: Bool = false
        for (index, word) in words.enumerated() {
            let gap: String =
                index == 0 ? "" : html.source.slice(words[index - 1].range.upperBound..<word.range.lowerBound).trimmed
            // Arabic writes "and" and the article onto the word.
            let number: Int? = (word.text.hasPrefix("و") ? String(word.text.dropFirst()) : word.text).wholeNumber
            if isOpen, let number, let last = found.last, last.range.upperBound == words[index - 1].range.upperBound,
                ["–", "-"].contains(gap), number > last.lines.lowerBound
            {
                found[found.count - 1] = LineReference(
                    lines: last.lines.lowerBound...number, range: last.range, sentence: last.sentence)
            } else if isOpen, let number,
                gap.isEmpty || gap == "&nbsp;" || (found.last?.range == words[index - 1].range && ",،".contains(gap))
            {
                found.append(
                    LineReference(
                        lines: number...number, range: word.range,
                        sentence: sentence(around: word.range, in: html.source)))
                // After "line 5", only a plural goes on to other lines: "line 5 and 6 more" is no list.
                isOpen = !["line", "سطر"].contains(where: words[index - 1].text.hasSuffix)
            } else {
                let isNoun: Bool = nouns.contains {
                    word.text == $0 || (!$0.hasPrefix("line") && word.text.hasSuffix($0))
                }
                // "Prints the line 5 times" names no line.
                let isCounted: Bool =
                    index > 0
                    && ["the", "a", "each", "one", "this", "that", "same", "new"].contains(words[index - 1].text)
                isOpen = (isNoun && !isCounted) || (isOpen && joiners.contains(word.text))
            }
        }
        return found
    }

    private static func sentence(around range: Range<Int>, in source: String) -> String {
        let ends: [Int] = [". ", "।", "</p>", "؟", "? "].flatMap { source.ranges(ofBytes: $0).map(\.upperBound) }
        return source.slice(
            (ends.filter { $0 <= range.lowerBound }.max() ?? 0)..<(ends.filter { $0 > range.lowerBound }.min()
                ?? source.utf8.count))
    }

    /// Whether the sentence may rightly be about `line`: it says where an error shows, or quotes that line's code.
    func fits(_ line: String, atLeastAsWellAs others: [String]) -> Bool {
        let quoted: Set<String> = Set(
            HTMLDocument(sentence).elements { $0 == .code }.flatMap { CodeToken.tokens(of: $0.text) }.filter {
                $0.kind == .word
            }.map(\.text))
        func matches(_ line: String) -> Int { quoted.intersection(CodeToken.tokens(of: line).map(\.text)).count }
        let speaksOfSymptom: Bool = [
            "compiler", "reported", "complain", "shows up", "appears", "المترجم", "يظهر", "कंपाइलर",
        ].contains(where: sentence.includes)
        return speaksOfSymptom || (matches(line) > 0 && others.allSatisfy { matches($0) < matches(line) })
    }
}
