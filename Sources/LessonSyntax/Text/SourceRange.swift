/// A stretch of a text in lines and columns. The end is the position just after it.
package struct SourceRange: Sendable, Hashable {
    package let start: Position
    package let end: Position

    /// The empty range at one spot.
    package init(line: Int, column: Int) {
        start = Position(line: line, column: column)
        end = start
    }

    package init(line: Int, column: Int, endLine: Int, endColumn: Int) {
        start = Position(line: line, column: column)
        end = Position(line: endLine, column: endColumn)
    }

    private init(start: Position, end: Position) {
        self.start = start
        self.end = end
    }

    /// The lines and columns of ranges of bytes. The text is read once, however they overlap.
    package static func locating(_ ranges: [Range<Int>], in text: [UInt8]) -> [SourceRange] {
        let offsets = ranges.flatMap { [$0.lowerBound, $0.upperBound] }
        var finder = PositionFinder(text)
        var positions = Array(repeating: Position(), count: offsets.count)
        for index in offsets.indices.sorted(by: { offsets[$0] < offsets[$1] }) {
            positions[index] = finder.position(at: offsets[index])
        }
        return ranges.indices.map {
            SourceRange(start: positions[2 * $0], end: positions[2 * $0 + 1])
        }
    }
}
