import LessonSyntax

/// What is left of a line while the marks of its containers are taken off.
struct SourceLine {
    /// The indent, in columns, that makes a line code.
    static let codeIndent: Int = 4
    private static let tabWidth: Int = 4

    private(set) var cells: TracedSlice
    /// The column at which `cells` starts, which decides how wide a tab is.
    private var column: Int = 0
    /// A line feed, whichever line end the file has.
    let lineEnd: TracedByte

    init(_ cells: TracedSlice, end: Int32) {
        self.cells = cells
        lineEnd = TracedByte(byte: UInt8(ascii: "\n"), origin: end)
    }

    /// What follows the indent.
    var content: TracedSlice { cells.drop(while: \.byte.isSpace) }

    var isBlank: Bool { content.isEmpty }

    /// In columns.
    var indent: Int {
        var end = column
        for space in cells.prefix(while: \.byte.isSpace) {
            end += Self.width(of: space, at: end)
        }
        return end - column
    }

    var isIndentedAsCode: Bool { indent >= Self.codeIndent }

    /// Takes off up to `columns` of white space. What is left of a tab becomes spaces.
    mutating func drop(columns: Int) {
        let target = column + columns
        while column < target, let first = cells.first, first.byte.isSpace {
            cells.removeFirst()
            column += Self.width(of: first, at: column)
            if column > target {
                let spaces = String(repeating: " ", count: column - target)
                cells = TracedSlice(Traced(spaces, at: first.origin) + cells)
                column = target
            }
        }
    }

    /// Takes off the indent and a mark of `length` bytes.
    mutating func drop(mark length: Int) {
        column += indent + length
        cells = content.dropFirst(length)
    }

    /// Takes off a quote's `>`, and the one space that belongs to it.
    mutating func dropQuoteMark() {
        drop(mark: 1)
        drop(columns: 1)
    }

    private static func width(of space: TracedByte, at column: Int) -> Int {
        space.byte == "\t" ? tabWidth - column % tabWidth : 1
    }
}
