import LessonModel
import LessonSyntax
import Testing

@Suite struct LineDifferenceTests {
    /// Few letters, so that lines repeat.
    private static let pairs: [(old: [String], new: [String])] = {
        var random = SeededRandom(seed: 5)
        func text() -> [String] {
            (0..<random.next() % 9).map { _ in String("abcdef".randomElement(using: &random)!) }
        }
        return (0..<500).map { _ in (text(), text()) }
    }()

    @Test func aLineIsCertainlyKeptIfADiffWithoutItIsLonger() {
        for (old, new) in Self.pairs {
            let expected = old.indices.filter { line in
                var without = old
                without[line] = "gone"
                return new.difference(from: without).count > new.difference(from: old).count
            }
            #expect(LineDifference.linesCertainlyKept(from: old, to: new) == Set(expected))
        }
    }

    @Test func rowsAreAsFewAsInThePlainDiff() {
        for (old, new) in Self.pairs {
            let changes = LineDifference.rows(from: old, to: new).count { $0.mark != .same }
            #expect(changes == new.difference(from: old).count)
        }
    }

    @Test func quickRowsHoldBothTexts() {
        for (old, new) in Self.pairs {
            let rows = LineDifference.quickRows(from: old, to: new)
            #expect(rows.filter { $0.mark != .added }.map(\.line) == old)
            #expect(rows.filter { $0.mark != .removed }.map(\.line) == new)
        }
    }

    @Test(arguments: [("eabcd", "-    +"), ("bcdea", "+    -")])
    func aLineThatMovesLeavesTheOthersAlone(old: String, marks: String) {
        let rows = LineDifference.quickRows(from: Array(old), to: Array("abcde"))
        #expect(String(rows.map(\.mark.rawValue)) == marks)
    }

    @Test func quickRowsMarkOnlyWhatChanged() {
        let old = ["a", "},", "b", "},", "c", "},"]
        let new = ["a", "},", "b", "}", "c", "},"]
        let marks = LineDifference.quickRows(from: old, to: new).map(\.mark.rawValue)
        #expect(String(marks) == "   -+  ")
    }
}
