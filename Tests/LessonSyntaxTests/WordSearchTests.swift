import LessonModel
import LessonSyntax
import Testing

@Suite struct WordSearchTests {
    @Test func aWordIsNotFoundAtTheStartOfALongerOne() {
        let search = WordSearch(for: ["option"])
        #expect(search.matches(in: "optional option") == [9..<15])
    }

    @Test func caseCountsUnlessItIsIgnored() {
        #expect(!WordSearch(for: ["line"]).hasMatch(in: "Line 2"))
        #expect(WordSearch(for: ["line"], ignoringCase: true).hasMatch(in: "Line 2"))
    }

    @Test(
        arguments: [["line", "lines", "TODO"], ["خيار", "विकल्प", "行"], ["ab", "é", "line"]],
        [false, true])
    func findsWhatTryingEveryPlaceFinds(words: [String], ignoringCase: Bool) {
        let search = WordSearch(for: words, ignoringCase: ignoringCase)
        let pieces = words + ["LINE", "todo", "lin", "s", " ", ". ", "خ", "वि", "0123456789"]
        var random = SeededRandom(seed: 7)
        for length in 0..<200 {
            let text = (0..<length % 14).compactMap { _ in pieces.randomElement(using: &random) }
                .joined()
            let expected = plainMatches(of: words, in: text, ignoringCase: ignoringCase)
            #expect(Set(search.matches(in: text)) == expected, "\(text)")
            #expect(search.hasMatch(in: text) == !expected.isEmpty, "\(text)")
        }
    }

    private func plainMatches(of words: [String], in text: String, ignoringCase: Bool)
        -> Set<Range<Int>>
    {
        let bytes = Array((ignoringCase ? text.lowercased() : text).utf8)
        var found: Set<Range<Int>> = []
        for word in words {
            let wanted = (ignoringCase ? word.lowercased() : word).utf8
            for start in bytes.indices where bytes[start...].starts(with: wanted) {
                let end = start + wanted.count
                if end == bytes.count || !bytes[end].isLetter { found.insert(start..<end) }
            }
        }
        return found
    }
}
