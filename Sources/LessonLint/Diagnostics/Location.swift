import LessonSyntax

/// A place in a file, with the text around it.
package struct Location: Sendable, CustomStringConvertible {
    package var path: String
    package var range: SourceRange
    /// A JSON Pointer to the value that the place is in.
    package var pointer: String
    package var excerpt: Excerpt?

    package var start: Position { range.start }

    package var description: String { "\(path):\(start.line):\(start.column)" }
}

extension Location: Equatable {
    /// The end does not count, since a report of an earlier release has none.
    package static func == (left: Location, right: Location) -> Bool {
        left.path == right.path && left.start == right.start && left.pointer == right.pointer
    }
}

extension Location: Codable {
    private enum CodingKeys: CodingKey {
        case path, line, column, endLine, endColumn, pointer
    }

    package init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        path = try container.decode(String.self, forKey: .path)
        let line = try container.decode(Int.self, forKey: .line)
        let column = try container.decode(Int.self, forKey: .column)
        // Earlier releases wrote no end.
        let endLine = try container.decodeIfPresent(Int.self, forKey: .endLine)
        let endColumn = try container.decodeIfPresent(Int.self, forKey: .endColumn)
        range = SourceRange(
            line: line, column: column, endLine: endLine ?? line, endColumn: endColumn ?? column)
        pointer = try container.decode(String.self, forKey: .pointer)
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(path, forKey: .path)
        try container.encode(start.line, forKey: .line)
        try container.encode(start.column, forKey: .column)
        try container.encode(range.end.line, forKey: .endLine)
        try container.encode(range.end.column, forKey: .endColumn)
        try container.encode(pointer, forKey: .pointer)
    }
}
