/// A line and a column, both from 1, in Unicode scalars.
package struct Position: Sendable, Hashable, Comparable {
    package var line: Int = 1
    package var column: Int = 1

    package static func < (left: Position, right: Position) -> Bool {
        (left.line, left.column) < (right.line, right.column)
    }
}

/// Turns byte offsets into positions. Asked in rising order, it reads the text only once.
package struct PositionFinder {
    private let bytes: [UInt8]
    /// How far the text has been read, and the position there.
    private var offset: Int = 0
    private var position: Position = .init()

    package init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    /// The position of the byte at `target`, or of the end if that comes sooner.
    package mutating func position(at target: Int) -> Position {
        if target < offset {
            offset = 0
            position = Position()
        }
        while offset < min(target, bytes.count) {
            let byte = bytes[offset]
            offset += 1
            // CR LF is one line end, which is counted at its LF.
            if byte == "\r", offset < bytes.count, bytes[offset] == "\n" { continue }
            if byte.isLineBreak {
                position = Position(line: position.line + 1, column: 1)
            } else if !byte.isContinuation {
                position.column += 1
            }
        }
        return position
    }
}
