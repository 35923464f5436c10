import LessonModel
import LessonSyntax

/// The shape table as JSON Schema (draft 7). It refuses what `missing-key` and `wrong-type` refuse.
package enum Schema {
    /// For a lesson or a course, told apart by their keys.
    package static var json: JSONValue {
        func having(_ keys: [String]) -> JSONValue {
            .members(["anyOf": .array(keys.map { .members(["required": .array([.string($0)])]) })])
        }
        let isCourse: JSONValue = .members([
            "allOf": .array([having(LoadedFile.courseKeys), .members(["not": having(LoadedFile.lessonKeys)])])
        ])
        return .members([
            "$schema": .string("http://json-schema.org/draft-07/schema#"),
            "title": .string("A LessonKit lesson or course"),
            "if": isCourse, "then": schema(of: .object(.course)), "else": schema(of: .object(.lesson)),
        ])
    }

    private static func schema(of shape: Shape) -> JSONValue {
        func type(_ name: String) -> JSONValue { .string(name) }
        switch shape {
        case .text, .inline, .block: return .members(["type": type("string")])
        case .word(let words):
            return .members(["type": type("string"), "examples": .array(words.map(JSONValue.string))])
        case .integer:
            return .members(["type": type("integer"), "minimum": .integer(-.max), "maximum": .integer(.max)])
        case .positiveInteger:
            return .members(["type": type("integer"), "minimum": .integer(1), "maximum": .integer(.max)])
        case .positiveNumber: return .members(["type": type("number"), "exclusiveMinimum": .integer(0)])
        case .boolean: return .members(["type": type("boolean")])
        case .integerAmong(let allowed): return .members(["enum": .array(allowed.map(JSONValue.integer))])
        case .list(let element): return .members(["type": type("array"), "items": schema(of: element)])
        case .map(let element): return .members(["type": type("object"), "additionalProperties": schema(of: element)])
        case .textOrFiles:
            return .members([
                "type": .array([type("string"), type("object")]), "additionalProperties": schema(of: .text),
            ])
        case .anything: return .object([])
        case .object(let object): return schema(of: object.fields, type: type("object"))
        case .exercise:
            let common: [String] = ObjectShape.anyExercise.fields.map(\.name)
            let kinds: [JSONValue] = ObjectShape.exercises.map { kind, shape in
                let isKind: JSONValue = .members([
                    "required": .array([.string("kind")]),
                    "properties": .members(["kind": .members(["const": .string(kind.rawValue)])]),
                ])
                return .members([
                    "if": isKind, "then": schema(of: shape.fields.filter { !common.contains($0.name) }, type: nil),
                ])
            }
            return .members([
                "allOf": .array(
                    [schema(of: ObjectShape.anyExercise.fields, type: .array([type("object"), type("null")]))] + kinds)
            ])
        }
    }

    private static func schema(of fields: [ObjectShape.Field], type: JSONValue?) -> JSONValue {
        let properties: [JSONValue.Member] = fields.map { field in
            let members: [JSONValue.Member] =
                if case .object(let members) = schema(of: field.shape) { members } else { [] }
            return JSONValue.Member(
                field.name, .object([JSONValue.Member("description", .string(field.meaning))] + members))
        }
        let required: [JSONValue] = fields.filter { $0.role == .required }.map { .string($0.name) }
        return .members([
            "type": type, "required": required.isEmpty ? nil : .array(required), "properties": .object(properties),
        ])
    }
}
