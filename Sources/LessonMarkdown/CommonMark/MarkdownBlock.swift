import LessonSyntax

/// A block of a CommonMark document.
final class MarkdownBlock {
    enum Kind: Equatable {
        case document, quote, paragraph, rule, indentedCode
        case list(marker: UInt8, start: Int?)
        /// `width` is the indent of the item's content.
        case item(width: Int)
        case heading(Int)
        case fence(marker: UInt8, length: Int, indent: Int)
        /// Raw HTML, up to the line with one of `endings`, or without any up to a blank line.
        case html(endings: [String])
        case table(alignments: [String?])
    }

    var kind: Kind
    let origin: Int32
    var children: [MarkdownBlock] = []
    var text: Traced = []
    /// What follows a fence's opening marks.
    var info: Traced = []
    var rows: [[Traced]] = []
    var lines: (first: Int, last: Int)

    init(_ kind: Kind, origin: Int32, line: Int) {
        (self.kind, self.origin, lines) = (kind, origin, (line, line))
    }

    var isList: Bool { if case .list = kind { true } else { false } }
    var isFence: Bool { if case .fence = kind { true } else { false } }

    /// Whether a list has no blank line between its items or inside them.
    var isTight: Bool {
        ([children] + children.map(\.children)).allSatisfy { blocks in
            zip(blocks, blocks.dropFirst()).allSatisfy { $0.lines.last + 1 >= $1.lines.first }
        }
    }

    func canHold(_ child: Kind) -> Bool {
        let isItem: Bool = if case .item = child { true } else { false }
        switch kind {
        case .document, .quote, .item: return !isItem
        case .list: return isItem
        default: return false
        }
    }

    /// Code without its last line end.
    var code: Traced { text.last?.byte == 0x0A ? text.dropLast() : text }
}

/// What is left of a line while the marks of its containers are taken off.
struct SourceLine {
    private(set) var cells: ArraySlice<TracedByte>
    private var column: Int = 0
    let lineEnd: TracedByte

    init(_ cells: ArraySlice<TracedByte>, end: Int32) {
        (self.cells, lineEnd) = (cells, TracedByte(byte: 0x0A, origin: end))
    }

    var content: ArraySlice<TracedByte> { cells.drop(while: \.byte.isSpace) }
    var isBlank: Bool { content.isEmpty }
    var indent: Int {
        cells.prefix(while: \.byte.isSpace).reduce(column) { $1.byte == "\t" ? $0 + 4 - $0 % 4 : $0 + 1 } - column
    }

    /// Takes off up to `columns` of white space. What is left of a tab becomes spaces.
    mutating func drop(columns: Int) {
        let target: Int = column + columns
        while column < target, let first = cells.first, first.byte.isSpace {
            cells.removeFirst()
            column += first.byte == "\t" ? 4 - column % 4 : 1
            guard column > target else { continue }
            cells = (Traced(String(repeating: " ", count: column - target), at: first.origin) + cells)[...]
            column = target
        }
    }

    /// Takes off the indent and a mark.
    mutating func drop(mark length: Int) {
        column += indent + length
        cells = content.dropFirst(length)
    }
}
