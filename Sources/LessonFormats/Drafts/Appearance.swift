import LessonModel
import LessonShape
import LessonSyntax

/// What a learner sees of some HTML, and what it claims. A draft must keep this, not the bytes.
struct Appearance: Equatable {
    private static let markedTags: Set<Tag> = [.p, .a, .li, .ul, .ol, .blockquote, .table]

    private let blocks: [Block]
    private let claims: [String?]
    private let outputs: [String?]
    private let runners: [String?]
    private let pictures: [String?]
    /// What prose says of its direction and its language, and the places that links may lead to.
    private let marks: [String]

    init(_ html: String) {
        let document = HTMLDocument("<div>\(html)</div>")
        let code = document.codeElements
        blocks = document.blocks
        claims = code.map { $0[attribute: "data-check"] }
        outputs = code.map { $0[attribute: "data-output"] }
        runners = code.map { $0[attribute: "data-run"] }
        pictures = document.elements { $0 == .img }.map { $0[attribute: "src"] }
        marks = document.elements(where: Self.markedTags.contains).flatMap { element in
            element.attributes.filter { ["id", "dir", "lang"].contains($0.name) }.map(\.value)
        }
    }
}

extension JSONValue {
    /// The keys of two objects under which a learner could tell them apart.
    func keys(differingFrom other: JSONValue, as shape: Shape) -> Set<String> {
        let mine = valuesByKey
        let theirs = other.valuesByKey
        let shapeOfKey = shapes(in: shape)
        return Set(mine.keys).union(theirs.keys).filter { key in
            !(mine[key] ?? .null).looksLike(theirs[key] ?? .null, as: shapeOfKey(key))
        }
    }

    /// Whether no learner could tell the two apart. A missing value is an empty one.
    private func looksLike(_ other: JSONValue, as shape: Shape) -> Bool {
        if self == other || (isEmpty && other.isEmpty) { return true }
        switch (self, other, shape) {
        case (.string(let mine), .string(let theirs), .inline),
            (.string(let mine), .string(let theirs), .block):
            // Text that has lost its tags shows its line breaks, which Markdown would join.
            let showsLineBreaks = HTMLDocument(mine).hasLostMarkup && mine.lines.count > 1
            return !showsLineBreaks && Appearance(mine) == Appearance(theirs)
        case (.string(let mine), .string(let theirs), _):
            return mine.lines == theirs.lines
        case (.number(let mine), .number(let theirs), _):
            return Double(mine) == Double(theirs)
        case (.array(let mine), .array(let theirs), .list(let element)):
            return mine.elementsEqual(theirs) { $0.looksLike($1, as: element) }
        case (.object, .object, _):
            return keys(differingFrom: other, as: shape).isEmpty
        default:
            return false
        }
    }

    /// The shape under each key of this object, whose own shape is `whole`.
    private func shapes(in whole: Shape) -> (_ key: String) -> Shape {
        func fields(of object: ObjectShape) -> (String) -> Shape {
            { key in object.fields.first { $0.name == key }?.shape ?? .anything }
        }
        switch whole {
        case .object(let object):
            return fields(of: object)
        case .question:
            return fields(of: ObjectShape.question(self))
        case .exercise:
            let own = ObjectShape.exercises.first { $0.kind.rawValue == text("kind") }
            return fields(of: own?.shape ?? .anyExercise)
        case .map(let element):
            return { _ in element }
        case .text, .inline, .block, .word, .integer, .positiveInteger, .positiveNumber,
            .number, .nonNegativeNumber, .boolean, .integerAmong, .list, .textOrFiles, .anything:
            return { _ in .anything }
        }
    }
}
