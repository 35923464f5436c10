import LessonFormats
import LessonLint
import LessonSyntax
import LessonWorkspace
import Testing

@testable import TestSupport

/// The schema accepts what `missing-key` and `wrong-type` accept, and nothing else.
@Suite struct SchemaTests {
    private let schema = Schema.json

    private func parse(_ text: String) throws -> JSONValue {
        JSONValue(try #require(JSONDocument(SourceText(text)).root))
    }

    private func shapeRulesAccept(_ text: String) -> Bool {
        !diagnose(text).contains { ["missing-key", "wrong-type"].contains($0.rule) }
    }

    @Test func itDeclaresItsDraft() {
        #expect(schema["$schema"] == .string("http://json-schema.org/draft-07/schema#"))
    }

    @Test(arguments: ["lesson-1.json", "course-1.json", "swift-exercise-1.json", "kinds-1.json"])
    func itAcceptsTheFrozenFiles(name: String) throws {
        #expect(try schema.accepts(parse(Project.fixture(name))))
    }

    @Test(arguments: [
        (#""title": "t""#, true),
        (#""title": 7"#, false),
        (#""unknown": 7"#, true),
        (#""kind": "other""#, true),
        (#""swiftVersion": 6"#, true),
        (#""swiftVersion": 7"#, false),
        (#""words": 1.5"#, false),
        (#""takeaways": "one""#, false),
        (#""takeaways": [true]"#, false),
        (#""quiz": [{"q": "q", "options": [{"text": "a"}], "answer": 0}]"#, true),
        (#""quiz": [{"q": "q", "options": [{"text": "a"}]}]"#, false),
        (#""quiz": [{"q": "q", "options": [{"why": "a"}], "answer": 0}]"#, false),
        (#""quiz": [{"kind": "number", "q": "q", "value": 1.5}]"#, true),
        (#""quiz": [{"kind": "number", "q": "q", "value": "1.5"}]"#, false),
        (#""quiz": [{"kind": "text", "q": "q"}]"#, false),
        (#""exercise": null"#, true),
        (#""exercise": {"prompt": "p"}"#, false),
        (#""exercise": {"kind": "spot-bug", "prompt": "p", "code": "a", "bugLines": [1]}"#, true),
        (#""exercise": {"kind": "spot-bug", "prompt": "p", "code": "a"}"#, false),
        (
            #""exercise": {"kind": "order", "prompt": "p", "items": [], "itemText": {"a": 1}}"#,
            false
        ),
    ])
    func itAgreesWithTheRulesOnALesson(member: String, isValid: Bool) throws {
        let text = #"{"id": "a", "html": "<p>x</p>", \#(member)}"#
        #expect(try schema.accepts(parse(text)) == isValid)
        #expect(shapeRulesAccept(text) == isValid)
    }

    @Test(arguments: [
        // A course needs neither of the keys that a lesson needs.
        (#"{"final": []}"#, true),
        (#"{"final": [], "quiz": []}"#, false),
        (#"{"checkpoints": {"a": []}}"#, true),
        (#"{"checkpoints": {"a": {}}}"#, false),
    ])
    func itTellsACourseFromALesson(text: String, isValid: Bool) throws {
        #expect(try schema.accepts(parse(text)) == isValid)
        #expect(shapeRulesAccept(text) == isValid)
    }

    @Test func theCommandPrintsIt() throws {
        #expect(try parse(Invocation(["schema"]).output) == schema)
    }
}

// A validator for the keywords of draft 7 that the schema uses. Any other keyword fails the test.
extension JSONValue {
    fileprivate func accepts(_ value: JSONValue) -> Bool {
        entries.allSatisfy { accepts(value, keyword: $0.key, argument: $0.value) }
    }

    private func accepts(_ value: JSONValue, keyword: String, argument: JSONValue) -> Bool {
        switch keyword {
        case "$schema", "title", "description", "examples", "definitions", "then", "else":
            return true
        case "$ref":
            let name = argument.string!.replacing("#/definitions/", with: "")
            return Schema.json["definitions"]![name]!.accepts(value)
        case "type":
            return ([argument] + argument.items).contains { value.types.contains($0.string ?? "") }
        case "const": return value == argument
        case "enum": return argument.items.contains(value)
        case "minimum": return value.double.map { $0 >= argument.double! } ?? true
        case "maximum": return value.double.map { $0 <= argument.double! } ?? true
        case "exclusiveMinimum": return value.double.map { $0 > argument.double! } ?? true
        case "items": return value.items.allSatisfy(argument.accepts)
        case "required":
            guard case .object = value else { return true }
            return argument.items.allSatisfy { value[$0.string!] != nil }
        case "properties":
            return value.entries.allSatisfy { argument[$0.key]?.accepts($0.value) ?? true }
        case "additionalProperties":
            let others = value.entries.filter { self["properties"]?[$0.key] == nil }
            return others.allSatisfy { argument.accepts($0.value) }
        case "allOf": return argument.items.allSatisfy { $0.accepts(value) }
        case "anyOf": return argument.items.contains { $0.accepts(value) }
        case "not": return !argument.accepts(value)
        case "if": return self[argument.accepts(value) ? "then" : "else"]?.accepts(value) ?? true
        default:
            Issue.record("The validator does not know \(keyword).")
            return false
        }
    }

    private var entries: [Member] { if case .object(let members) = self { members } else { [] } }
    private var items: [JSONValue] { if case .array(let items) = self { items } else { [] } }
    private var double: Double? { if case .number(let text) = self { Double(text) } else { nil } }

    private var types: [String] {
        switch self {
        case .null: ["null"]
        case .boolean: ["boolean"]
        case .number: double == double?.rounded() ? ["number", "integer"] : ["number"]
        case .string: ["string"]
        case .array: ["array"]
        case .object: ["object"]
        }
    }
}
