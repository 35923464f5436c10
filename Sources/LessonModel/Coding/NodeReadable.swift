import LessonSyntax

/// A value that can be read straight from located JSON. Going through `Codable`'s containers
/// takes five times as long.
protocol NodeReadable: Decodable {
    static func read(from decoder: NodeDecoder) throws -> Self
}

extension NodeReadable where Self: RawRepresentable<String> {
    static func read(from decoder: NodeDecoder) throws -> Self {
        try Self(from: decoder)
    }
}

extension String: NodeReadable {
    static func read(from decoder: NodeDecoder) -> String { decoder.decode(String.self) }
}

extension Int: NodeReadable {
    static func read(from decoder: NodeDecoder) -> Int { decoder.decode(Int.self) }
}

extension Double: NodeReadable {
    static func read(from decoder: NodeDecoder) -> Double { decoder.decode(Double.self) }
}

extension Bool: NodeReadable {
    static func read(from decoder: NodeDecoder) -> Bool { decoder.decode(Bool.self) }
}

extension JSONValue: NodeReadable {
    static func read(from decoder: NodeDecoder) -> JSONValue { JSONValue(decoder.node) }
}

extension Array: NodeReadable where Element: NodeReadable {
    static func read(from decoder: NodeDecoder) throws -> [Element] {
        guard decoder.node.kind == .array else { return [] }
        // An element of the wrong type keeps its place, so that indices match the file's.
        return try (0..<decoder.node.count).map { position in
            try Element.read(from: decoder.decoder(for: decoder.node[position]))
        }
    }
}

extension Dictionary: NodeReadable where Key == String, Value: NodeReadable {
    static func read(from decoder: NodeDecoder) throws -> [String: Value] {
        guard decoder.node.kind == .object else { return [:] }
        var members: [String: Value] = [:]
        for node in decoder.node.values {
            let key = node.key.string ?? ""
            if decoder.isUsable(node) {
                members[key] = try Value.read(from: decoder.decoder(for: node))
            } else {
                // Of two equal keys the last counts, even if it is of no use.
                members[key] = nil
            }
        }
        return members
    }
}

extension Lesson.Kind: NodeReadable {}
extension Question.Claim: NodeReadable {}
extension Question.Kind: NodeReadable {}
extension Exercise.Kind: NodeReadable {}

extension JSONNode {
    /// The lesson here.
    ///
    /// - Parameters:
    ///   - unusable: The indices of the values that count as missing.
    ///   - knownText: Gives the text of a string that has been decoded already.
    package func decoded(
        without unusable: Set<Int>,
        reusing knownText: @escaping (JSONNode) -> String?
    ) -> Lesson? {
        try? Lesson.read(from: NodeDecoder(node: self, unusable: unusable, knownText: knownText))
    }

    /// The course here, read as a lesson is.
    package func decoded(
        without unusable: Set<Int>,
        reusing knownText: @escaping (JSONNode) -> String?
    ) -> Course? {
        try? Course.read(from: NodeDecoder(node: self, unusable: unusable, knownText: knownText))
    }

    /// Any `Decodable` value, read as leniently as `NodeDecoder` reads.
    package func decoded<Value: Decodable>(without unusable: Set<Int> = []) -> Value? {
        try? Value(from: NodeDecoder(node: self, unusable: unusable))
    }
}
