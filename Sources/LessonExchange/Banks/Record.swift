import LessonLoading
import LessonModel
import LessonSyntax

/// What a column's name, or a key of flat JSON, stands for.
enum Column: Hashable {
    case question, answer, explanation, id, format, image
    /// By their number. A is 1.
    case option(Int)
    case why(Int)
    /// A wrong option, in a layout whose answer column holds the right one.
    case distractor(Int)

    private static let names: [(Column, [String])] = [
        (.question, ["question", "questions", "q", "questiontext", "prompt", "stem", "السؤال", "سؤال", "प्रश्न"]),
        (
            .answer,
            [
                "answer", "correct", "correctanswer", "correctoption", "rightanswer", "answerkey", "key", "الإجابة",
                "الجواب", "الإجابةالصحيحة", "उत्तर", "सहीउत्तर",
            ]
        ),
        (.explanation, ["explanation", "why", "feedback", "الشرح", "व्याख्या"]), (.id, ["id"]), (.format, ["format"]),
        (.image, ["image", "img", "picture", "imageurl"]),
    ]

    init?(_ heading: String) {
        let name: String = heading.withoutInvisibleMarks.lowercased().filter {
            !$0.isWhitespace && !"_-.:()#*".contains($0)
        }
        func number(after prefixes: [String]) -> Int? {
            prefixes.lazy.filter(name.hasPrefix).map { name.dropFirst($0.count) }.compactMap {
                $0.wholeNumber ?? Self.number(ofLetter: String($0))
            }.first { $0 < 1000 }
        }
        if let known = Self.names.first(where: { $0.1.contains(name) }) {
            self = known.0
        } else if name != "options", name != "choices", name != "answers",
            let number = number(after: ["option", "choice", "answer", "opt", "الخيار", "विकल्प", ""])
        {
            self = .option(number)
        } else if let number = number(after: ["why", "whyoption", "feedback", "explanation"]) {
            self = .why(number)
        } else if let number = number(after: ["wrong", "wronganswer", "incorrect", "incorrectanswer", "distractor"]) {
            self = .distractor(number)
        } else {
            return nil
        }
    }

    static func number(ofLetter letter: String) -> Int? {
        ["abcdefghijklmnopqrstuvwxyz", "أبجدهوزحطي", "कखगघ"].lazy.compactMap {
            $0.map(String.init).firstIndex(of: letter.lowercased())
        }.first.map { $0 + 1 }
    }

    static func isHeader(_ cells: [String]) -> Bool {
        let columns: [Column] = cells.prefix(200).filter { $0.utf8.count < 60 }.compactMap(Column.init)
        return columns.contains(.question) && columns.count >= 3
    }
}

/// A row of a spreadsheet, or an object of flat JSON.
struct Record: Sendable {
    var line: Int = 1
    let cells: [(name: String, text: String)]
    var fault: String?
}

extension Record: Decodable {
    /// Keys that hold a list, and the numbered key that each element stands for.
    private static let lists: [String: String] = [
        "options": "option", "choices": "option", "incorrect_answers": "wrong", "distractors": "wrong",
    ]

    /// The keys are numbered and not known beforehand, so they are decoded dynamically.
    init(from decoder: any Decoder) throws {
        let container: KeyedDecodingContainer<FieldKey> = try decoder.container(keyedBy: FieldKey.self)
        cells = try container.allKeys.flatMap { key -> [(name: String, text: String)] in
            let value: JSONValue = try container.decode(JSONValue.self, forKey: key)
            func text(_ value: JSONValue) -> String { value.string ?? (value == .null ? "" : value.compact) }
            guard let stem = Self.lists[key.stringValue] else { return [(key.stringValue, text(value))] }
            return value.elements.enumerated().map { ("\(stem)\($0 + 1)", text($1["text"] ?? $1)) }
        }
    }

    static func records(inJSON source: SourceText) throws(QuestionBank.Failure) -> [Record] {
        let document: JSONDocument = JSONDocument(source)
        var finder: PositionFinder = PositionFinder(source.bytes)
        guard let root = document.root, document.faults.allSatisfy(\.isRepaired) else {
            let position: Position = finder.position(
                at: document.faults.last { !$0.isRepaired }?.ranges[0].lowerBound ?? 0)
            throw QuestionBank.Failure(
                line: position.line, message: "the JSON is broken at column \(position.column)",
                help: "It should be a list of objects, one for each question.")
        }
        guard !root["html"].exists else {
            throw QuestionBank.Failure(line: 1, message: "this is a lesson already", help: "`lesson fmt` lays it out.")
        }
        let lists: [JSONNode] =
            root.kind == .array ? [root] : root.values.filter { $0[0].kind == .object && !$0.key.spells("options") }
        return (lists.isEmpty ? [root] : lists.flatMap(\.values)).map { node in
            var record: Record = node.decoded() ?? Record(cells: [])
            record.line = finder.position(at: node.range.lowerBound).line
            if Set(node.values.map(\.key.string)).count < node.count {
                record.fault = "it repeats a key, or is no object"
            }
            return record
        }
    }
}
