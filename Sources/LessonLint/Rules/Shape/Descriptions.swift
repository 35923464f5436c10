import LessonShape
import LessonSyntax
import LessonWorkspace

extension JSONNode {
    /// What a message calls this value.
    var description: String {
        switch kind {
        case .absent: "nothing"
        case .null, .boolean: literal
        case .number: "the number \(literal.abridged())"
        case .string: "the text \((string ?? "").quoted)"
        case .array: "a list"
        case .object: "an object"
        }
    }

    /// What a message calls this place.
    var placeName: String {
        if let name = key.string { return name.quoted }
        return parent.exists ? "an element of \(parent.placeName)" : "the file"
    }
}

extension Shape {
    /// What a message says must stand here.
    package var description: String {
        switch self {
        case .text, .inline, .block, .word: "text"
        case .integer: "a whole number"
        case .positiveInteger: "a whole number above 0"
        case .number: "a number"
        case .positiveNumber: "a number above 0"
        case .nonNegativeNumber: "a number from 0 up"
        case .boolean: "true or false"
        case .integerAmong(let allowed): allowed.map(String.init).joined(separator: " or ")
        case .list: "a list"
        case .map, .object, .question: "an object"
        case .exercise: "an object or null"
        case .textOrFiles: "text or an object of texts"
        case .anything: "any value"
        }
    }
}
