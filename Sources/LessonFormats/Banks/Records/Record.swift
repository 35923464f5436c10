import LessonModel
import LessonSyntax

/// A row of a spreadsheet, or an object of flat JSON.
struct Record: Sendable {
    /// A text, and the name of its column or its key.
    struct Cell: Sendable {
        let name: String
        let text: String
        /// Whether it is an object of JSON, which has no text to show.
        var isStructured: Bool = false
        /// The texts that it joins, if it is a list of JSON.
        var elements: [String]?
    }

    var line: Int = 1
    let cells: [Cell]
    /// Why the cells cannot be trusted.
    var fault: String?
}

// Flat JSON.
extension Record: Decodable {
    /// Keys that hold a list, and the numbered key that each element stands for.
    private static let lists: [String: String] = [
        "options": "option",
        "choices": "option",
        "incorrect_answers": "wrong",
        "distractors": "wrong",
        "hints": "hint",
    ]

    /// The keys are numbered and not known beforehand, so they are decoded dynamically.
    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: FieldKey.self)
        cells = try container.allKeys.flatMap { key in
            Self.cells(
                named: key.stringValue, in: try container.decode(JSONValue.self, forKey: key))
        }
    }

    private static func cells(named name: String, in value: JSONValue) -> [Cell] {
        guard let stem = lists[name] else { return [cell(named: name, holding: value)] }
        switch value {
        case .array(let elements):
            return zip(1..., elements).flatMap { cells(of: $1, in: stem, labelled: String($0)) }
        case .object(let members):
            return members.flatMap { cells(of: $0.value, in: stem, labelled: $0.key) }
        default:
            // A lone hint or wrong answer is a list of one. One text of options is not.
            return [cell(named: stem == "option" ? name : stem + "1", holding: value)]
        }
    }

    /// An element of a list. Its other members keep their names, so that their loss is told.
    private static func cells(of element: JSONValue, in stem: String, labelled label: String)
        -> [Cell]
    {
        let others = element.members.filter { $0.key != "text" }.map { member in
            let isWhy = stem == "option" && member.key == "why"
            return cell(
                named: isWhy ? "why\(label)" : "\(stem)s/\(member.key)", holding: member.value)
        }
        return [cell(named: stem + label, holding: element)] + others
    }

    private static func cell(named name: String, holding value: JSONValue) -> Cell {
        let content = value["text"] ?? value
        var cell = Cell(name: name, text: text(of: content), isStructured: !content.members.isEmpty)
        if case .array(let elements) = content { cell.elements = elements.map(text) }
        return cell
    }

    private static func text(of value: JSONValue) -> String {
        if value == .null { return "" }
        if case .array(let elements) = value { return elements.map(text).joined(separator: "\n") }
        return value.string ?? value.compact
    }

    static func records(inJSON source: SourceText) throws(BankError) -> [Record] {
        let document = JSONDocument(source)
        var finder = PositionFinder(source.bytes)
        guard let root = document.root, document.faults.allSatisfy(\.isRepaired) else {
            let fault = document.faults.last { !$0.isRepaired }
            let position = finder.position(at: fault?.ranges[0].lowerBound ?? 0)
            throw BankError(
                line: position.line, message: "the JSON is broken at column \(position.column)",
                help: "It should be a list of objects, one for each question.")
        }
        guard !root["html"].exists else {
            throw BankError(
                line: 1, message: "this is a lesson already", help: "`lesson fmt` lays it out.")
        }
        return questionNodes(under: root).map { node in
            var record = node.decoded() ?? Record(cells: [])
            record.line = finder.position(at: node.range.lowerBound).line
            if Set(node.values.map(\.key.string)).count < node.count {
                record.fault = "it repeats a key, or is no object"
            }
            return record
        }
    }

    /// The root is a list of questions, an object that holds such lists, or one question.
    private static func questionNodes(under root: JSONNode) -> [JSONNode] {
        if root.kind == .array { return root.values.flatMap(questions(inGroup:)) }
        let holders = root.values.filter {
            $0[0].kind == .object && lists[$0.key.string ?? ""] == nil
        }
        return holders.isEmpty ? [root] : holders.flatMap(\.values).flatMap(questions(inGroup:))
    }

    /// A round or a chapter may hold them in turn. One with more than a name, such as a passage to
    /// read, is not opened, since its questions could not do without that.
    private static func questions(inGroup node: JSONNode) -> [JSONNode] {
        let keys = ["questions", "id", "name", "title", "round", "chapter", "number"]
        let isGroup =
            node["questions"].kind == .array
            && node.values.allSatisfy { keys.contains($0.key.string ?? "") }
        return isGroup ? Array(node["questions"].values) : [node]
    }
}
