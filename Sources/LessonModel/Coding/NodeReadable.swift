import LessonSyntax

/// A value that can be read straight from located JSON. Going through `Codable`'s containers takes five times as long.
protocol NodeReadable: Decodable {
    static func read(from decoder: NodeDecoder) throws -> Self
}

extension NodeReadable {
    static func read(from decoder: NodeDecoder) throws -> Self { try Self(from: decoder) }
}

extension String: NodeReadable {
    static func read(from decoder: NodeDecoder) -> String { decoder.decode(String.self) }
}

extension Int: NodeReadable {
    static func read(from decoder: NodeDecoder) -> Int { decoder.decode(Int.self) }
}

extension JSONValue: NodeReadable {
    static func read(from decoder: NodeDecoder) -> JSONValue { JSONValue(decoder.node) }
}

extension Array: NodeReadable where Element: NodeReadable {
    static func read(from decoder: NodeDecoder) throws -> [Element] {
        decoder.node.kind == .array
            ? try decoder.node.values.map { try Element.read(from: decoder.decoder(for: $0)) } : []
    }
}

extension Dictionary: NodeReadable where Key == String, Value: NodeReadable {
    static func read(from decoder: NodeDecoder) throws -> [String: Value] {
        var members: [String: Value] = [:]
        for value in decoder.node.kind == .object ? decoder.node.values : [] {
            members[value.key.string ?? ""] =
                decoder.unusable.contains(value.index) ? nil : try Value.read(from: decoder.decoder(for: value))
        }
        return members
    }
}

extension Bool: NodeReadable {}
extension Double: NodeReadable {}
extension Lesson.Kind: NodeReadable {}
extension TOCEntry: NodeReadable {}
extension Link: NodeReadable {}
extension Question: NodeReadable {}
extension Question.Claim: NodeReadable {}
extension Option: NodeReadable {}
extension Exercise: NodeReadable {}
extension Exercise.Kind: NodeReadable {}
extension Check: NodeReadable {}
extension FillTask.Blank: NodeReadable {}
extension SwiftTask.Limits: NodeReadable {}
extension Course.Section: NodeReadable {}
extension Course.Term: NodeReadable {}
