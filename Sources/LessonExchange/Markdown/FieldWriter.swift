import LessonLoading
import LessonSyntax

/// Writes the keys that have no part of their own: in the header, or as comments.
enum FieldWriter {
    static func line(_ key: String, _ value: JSONValue) -> String {
        // Plain text only where both YAML and our own reader take it for that very text.
        guard let text = value.string, text == text.collapsingSpaces,
            text.unicodeScalars.first?.isLetterOrNumber == true, !text.hasSuffix(":"),
            ![": ", " #", "--"].contains(where: text.includes), JSONDocument(SourceText(text)).root == nil,
            !text.unicodeScalars.contains(where: \.isSuspicious)
        else {
            return "\(key): "
                + value.compact.replacing(bytes: "-->", with: "--\\u003e").replacing(bytes: "<!--", with: "\\u003c!--")
        }
        return "\(key): \(text)"
    }

    static func comment(_ key: String, _ value: JSONValue) -> String { "<!-- \(line(key, value)) -->" }

    static func comments(of object: JSONValue, except written: [String]) -> [String] {
        object.members.filter { !written.contains($0.key) && !$0.value.isEmpty }.map { comment($0.key, $0.value) }
    }
}

extension JSONValue {
    var members: [Member] { if case .object(let members) = self { members } else { [] } }
    var elements: [JSONValue] { if case .array(let elements) = self { elements } else { [] } }
    var isEmpty: Bool { [.null, .string(""), .array([]), .object([])].contains(self) }

    func text(_ key: String) -> String { self[key]?.string ?? "" }
    func list(_ key: String) -> [JSONValue] { self[key]?.elements ?? [] }

    /// Whether a learner could tell the two apart. A missing value is an empty one.
    package func looksLike(_ other: JSONValue, as shape: Shape) -> Bool {
        if self == other || (isEmpty && other.isEmpty) { return true }
        switch (self, other, shape) {
        case (.string(let mine), .string(let theirs), .inline), (.string(let mine), .string(let theirs), .block):
            let keepsLineBreaks: Bool = HTMLDocument(mine).hasLostMarkup && mine.lines.count > 1
            return !keepsLineBreaks && Appearance(mine) == Appearance(theirs)
        case (.string(let mine), .string(let theirs), _): return mine.lines == theirs.lines
        case (.array(let mine), .array(let theirs), .list(let element)):
            return mine.count == theirs.count && zip(mine, theirs).allSatisfy { $0.looksLike($1, as: element) }
        case (.object, .object, _): return keys(differingFrom: other, as: shape).isEmpty
        default: return false
        }
    }

    func keys(differingFrom other: JSONValue, as shape: Shape) -> Set<String> {
        var (fields, element): ([ObjectShape.Field], Shape) = ([], .anything)
        switch shape {
        case .object(let object): fields = object.fields
        case .exercise:
            fields = (ObjectShape.exercises.first { $0.kind.rawValue == text("kind") }?.shape ?? .anyExercise).fields
        case .map(let value): element = value
        default: break
        }
        return Set((members + other.members).map(\.key)).filter { key in
            !(self[key] ?? .null).looksLike(other[key] ?? .null, as: fields.first { $0.name == key }?.shape ?? element)
        }
    }
}
