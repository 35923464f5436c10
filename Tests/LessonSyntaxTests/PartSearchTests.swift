import LessonModel
import LessonSyntax
import Testing

@Suite struct PartSearchTests {
    @Test func aPartIsFoundInsideAnotherAndAtEitherEnd() {
        let parts = ["pour", "pour(into:)", "our", "into", "pouring", "cup", "cups"]
        let found = "pour(into:) a cup".includedParts(among: parts)
        #expect(found == ["pour", "pour(into:)", "our", "into", "cup"])
    }

    @Test func findsWhatASearchForEachPartFinds() {
        let pieces = ["a", "b", "ab", "صب", "ص", "वि", " "]
        var random = SeededRandom(seed: 11)
        func text(ofPieces count: Int) -> String {
            (0..<count).compactMap { _ in pieces.randomElement(using: &random) }.joined()
        }
        for round in 0..<200 {
            let whole = text(ofPieces: round % 20)
            let parts = (0..<12).map { text(ofPieces: $0 % 5) }
            let expected = Set(parts.filter(whole.includes))
            #expect(whole.includedParts(among: parts) == expected, "\(parts) in \(whole)")
        }
    }
}
