import LessonShape
import LessonSyntax

/// Where a cursor stands in JSON, told from the text before it alone, which may be half typed.
struct JSONCursor {
    /// An object or a list that is still open.
    private struct Container {
        let shape: Shape
        let isObject: Bool
        /// The key whose value comes next, or is being written.
        var key: String?
        var awaitsKey: Bool = true
        var keys: Set<String> = []
        var kind: String?

        var fields: [ObjectShape.Field] { shape.fields(ofKind: kind) }

        var shapeOfValue: Shape {
            switch shape {
            case .list(let element), .map(let element): element
            default: fields.first { $0.name == key }?.shape ?? .anything
            }
        }
    }

    private var open: [Container] = []
    private(set) var isInString: Bool = false

    init(after text: ArraySlice<UInt8>, root: ObjectShape) {
        var string: [UInt8] = []
        var isEscaped = false
        for byte in text {
            if !isInString {
                read(byte, root: root)
            } else if isEscaped || (byte != "\"" && !byte.isLineBreak) {
                isEscaped = !isEscaped && byte == "\\"
                string.append(byte)
            } else {
                end(String(decoding: string, as: UTF8.self))
                string = []
            }
        }
    }

    /// The keys that could stand here, or `nil` where a value does.
    var missingFields: [ObjectShape.Field]? {
        guard let last = open.last, last.isObject, last.awaitsKey else { return nil }
        return last.fields.filter { !last.keys.contains($0.name) }
    }

    var shapeOfValue: Shape { open.last?.shapeOfValue ?? .anything }

    /// The nearest key that the value stands under.
    var key: String? { open.last(where: \.isObject)?.key }

    private mutating func read(_ byte: UInt8, root: ObjectShape) {
        switch byte {
        case "\"":
            isInString = true
        case "{", "[":
            let shape = open.isEmpty ? .object(root) : shapeOfValue
            open.append(Container(shape: shape, isObject: byte == "{"))
        case "}", "]":
            _ = open.popLast()
        case ":" where !open.isEmpty, "," where !open.isEmpty:
            open[open.count - 1].awaitsKey = byte == ","
        default:
            break
        }
    }

    private mutating func end(_ string: String) {
        isInString = false
        guard let last = open.indices.last, open[last].isObject else { return }
        if open[last].awaitsKey {
            open[last].key = string
            open[last].keys.insert(string)
        } else if open[last].key == "kind" {
            open[last].kind = string
        }
    }
}

extension Shape {
    /// The keys of an object of this shape, where a question's or an exercise's depend on its kind.
    func fields(ofKind kind: String?) -> [ObjectShape.Field] {
        switch self {
        case .object(let object):
            object.fields
        case .question:
            (ObjectShape.questions.first { $0.kind.rawValue == kind }?.shape ?? .question).fields
        case .exercise:
            (ObjectShape.exercises.first { $0.kind.rawValue == kind }?.shape ?? .anyExercise).fields
        default:
            []
        }
    }
}
