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
    /// Compares all that is encoded.
    package static func == (left: Location, right: Location) -> Bool {
        left.path == right.path && left.start == right.start && left.pointer == right.pointer
    }
}

extension Location: Codable {
    private enum CodingKeys: CodingKey {
        case path, line, column, pointer
    }

    package init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        path = try container.decode(String.self, forKey: .path)
        range = SourceRange(
            line: try container.decode(Int.self, forKey: .line),
            column: try container.decode(Int.self, forKey: .column))
        pointer = try container.decode(String.self, forKey: .pointer)
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(path, forKey: .path)
        try container.encode(start.line, forKey: .line)
        try container.encode(start.column, forKey: .column)
        try container.encode(pointer, forKey: .pointer)
    }
}
