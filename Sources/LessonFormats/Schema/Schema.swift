import LessonModel
import LessonShape
import LessonSyntax
import LessonWorkspace

/// The shape table as JSON Schema (draft 7). It refuses what `missing-key` and `wrong-type` refuse.
package enum Schema {
    /// For a lesson or a course, told apart by their keys.
    package static var json: JSONValue {
        let hasCourseKey = having(anyOf: LoadedFile.courseKeys)
        let hasNoLessonKey = JSONValue.members(["not": having(anyOf: LoadedFile.lessonKeys)])
        return .members([
            "$schema": .string("http://json-schema.org/draft-07/schema#"),
            "title": .string("A LessonKit lesson or course"),
            "if": .members(["allOf": .array([hasCourseKey, hasNoLessonKey])]),
            "then": schema(of: .object(.course)),
            "else": schema(of: .object(.lesson)),
            "definitions": .members(["question": question, "exercise": exercise]),
        ])
    }

    private static func having(anyOf keys: [String]) -> JSONValue {
        let conditions = keys.map { JSONValue.members(["required": strings([$0])]) }
        return .members(["anyOf": .array(conditions)])
    }

    private static func schema(of shape: Shape) -> JSONValue {
        switch shape {
        case .text, .inline, .block:
            .members(["type": .string("string")])
        case .word(let words):
            // Other words are allowed, so these are only offered.
            .members(["type": .string("string"), "examples": strings(words)])
        case .integer:
            integer(atLeast: -.max)
        case .positiveInteger:
            integer(atLeast: 1)
        case .number:
            .members(["type": .string("number")])
        case .positiveNumber:
            .members(["type": .string("number"), "exclusiveMinimum": .integer(0)])
        case .nonNegativeNumber:
            .members(["type": .string("number"), "minimum": .integer(0)])
        case .boolean:
            .members(["type": .string("boolean")])
        case .integerAmong(let allowed):
            .members(["enum": .array(allowed.map(JSONValue.integer))])
        case .list(let element):
            .members(["type": .string("array"), "items": schema(of: element)])
        case .map(let element):
            .members(["type": .string("object"), "additionalProperties": schema(of: element)])
        case .textOrFiles:
            .members([
                "type": strings(["string", "object"]),
                "additionalProperties": schema(of: .text),
            ])
        case .anything:
            .object([])
        case .object(let object):
            schema(of: object.fields, type: .string("object"))
        case .question:
            .members(["$ref": .string("#/definitions/question")])
        case .exercise:
            .members(["$ref": .string("#/definitions/exercise")])
        }
    }

    /// JSON's integers have no bounds, and ours have.
    private static func integer(atLeast minimum: Int) -> JSONValue {
        .members([
            "type": .string("integer"),
            "minimum": .integer(minimum),
            "maximum": .integer(.max),
        ])
    }

    /// A chain of conditions, one for each kind, that ends in the question with one right option.
    private static var question: JSONValue {
        let singleChoice = schema(of: .object(.question))
        return ObjectShape.questions.reversed().reduce(singleChoice) { otherwise, entry in
            let ownKey = having(anyOf: entry.kind.definingKey.map { [$0] } ?? [])
            let singleChoiceKeys = JSONValue.members(["required": strings(["options", "answer"])])
            let isKind = JSONValue.members([
                "required": strings(["kind"]),
                "properties": .members(["kind": .members(["const": .string(entry.kind.rawValue)])]),
                "anyOf": .array([ownKey, .members(["not": singleChoiceKeys])]),
            ])
            return .members([
                "if": isKind, "then": schema(of: .object(entry.shape)), "else": otherwise,
            ])
        }
    }

    /// The keys that all exercises share, and then a condition for each kind with its own.
    private static var exercise: JSONValue {
        let common = ObjectShape.anyExercise.fields
        let commonNames = Set(common.map(\.name))
        var parts = [schema(of: common, type: strings(["object", "null"]))]
        for (kind, shape) in ObjectShape.exercises {
            let isKind = JSONValue.members([
                "required": strings(["kind"]),
                "properties": .members(["kind": .members(["const": .string(kind.rawValue)])]),
            ])
            let own = shape.fields.filter { !commonNames.contains($0.name) }
            parts.append(.members(["if": isKind, "then": schema(of: own, type: nil)]))
        }
        return .members(["allOf": .array(parts)])
    }

    private static func schema(of fields: [ObjectShape.Field], type: JSONValue?) -> JSONValue {
        let properties = fields.map { field in
            let description = JSONValue.Member("description", .string(field.meaning))
            var own = schema(of: field.shape)
            if field.role == .tolerant { own = tolerating(own, of: field.shape) }
            let members = [description] + own.members
            return JSONValue.Member(field.name, .object(members))
        }
        let required = fields.filter { $0.role == .required }.map(\.name)
        return .members([
            "type": type,
            "required": required.isEmpty ? nil : strings(required),
            "properties": .object(properties),
        ])
    }

    /// An editor still offers the type, and a value of another one is only an unknown key.
    private static func tolerating(_ schema: JSONValue, of shape: Shape) -> JSONValue {
        guard case .list(.exercise) = shape else {
            return .members(["anyOf": .array([schema, .object([])])])
        }
        // Any list of objects is read, so what is wrong inside it is a fault.
        let objects = Self.schema(of: .list(.map(.anything)))
        return .members(["if": objects, "then": schema])
    }

    private static func strings(_ texts: [String]) -> JSONValue {
        .array(texts.map(JSONValue.string))
    }
}
