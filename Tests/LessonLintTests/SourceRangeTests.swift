import LessonLint
import LessonSyntax
import Testing

@testable import TestSupport

@Suite struct SourceRangeTests {
    @Test func aDiagnosticEndsJustAfterItsValue() throws {
        let found = diagnose("{\"id\": \"a\", \"html\": \"\", \"summary\": [\r\n\"é\"]}")
        let range = try #require(found.first).location.range
        #expect([range.start.line, range.start.column] == [1, 36])
        #expect([range.end.line, range.end.column] == [2, 5])
    }

    @Test func overlappingRangesAreLocatedAsEachIsAlone() {
        let text = Array("a\r\nشاي\n\nb\rc".utf8)
        let ranges = [9..<14, 0..<14, 3..<5, 2..<2, 0..<3]
        let alone = ranges.flatMap { SourceRange.locating([$0], in: text) }
        #expect(SourceRange.locating(ranges, in: text) == alone)
    }
}
