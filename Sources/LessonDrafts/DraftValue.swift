import LessonMarkdown
import LessonSyntax

/// JSON whose every part knows where in the Markdown it came from.
struct DraftValue: Sendable {
    enum Content: Sendable {
        /// A string whose bytes each have an origin.
        case text(Traced)
        /// A value that has one origin for all of it.
        case json(JSONValue)
        case list([DraftValue])
        /// Each fault looks its field up, and there may be thousands of both.
        case object([Field], byKey: [String: DraftValue])
    }

    let content: Content
    let origin: Int32

    /// `origin` is for a text that is empty.
    static func text(_ text: some Sequence<TracedByte>, at origin: Int32) -> DraftValue {
        let text = Traced(text)
        return DraftValue(content: .text(text), origin: text.first?.origin ?? origin)
    }

    static func json(_ value: JSONValue, at origin: Int32) -> DraftValue {
        DraftValue(content: .json(value), origin: origin)
    }

    static func string(_ text: String, at origin: Int32) -> DraftValue {
        json(.string(text), at: origin)
    }

    static func integer(_ number: Int, at origin: Int32) -> DraftValue {
        json(.integer(number), at: origin)
    }

    static func list(_ values: [DraftValue], at origin: Int32) -> DraftValue {
        DraftValue(content: .list(values), origin: origin)
    }

    static func object(_ fields: [Field], at origin: Int32) -> DraftValue {
        let byKey = Dictionary(fields.map { ($0.key, $0.value) }) { _, last in last }
        return DraftValue(content: .object(fields, byKey: byKey), origin: origin)
    }

    var text: Traced? { if case .text(let text) = content { text } else { nil } }

    var json: JSONValue {
        switch content {
        case .text(let text): .string(text.string)
        case .json(let value): value
        case .list(let values): .array(values.map(\.json))
        case .object(let fields, _): .object(fields.map { JSONValue.Member($0.key, $0.value.json) })
        }
    }

    /// Every string whose bytes have origins.
    var texts: [Traced] {
        switch content {
        case .text(let text): [text]
        case .json: []
        case .list(let values): values.flatMap(\.texts)
        case .object(let fields, _): fields.flatMap(\.value.texts)
        }
    }

    func mappingTexts(_ change: (Traced) -> Traced) -> DraftValue {
        switch content {
        case .text(let text): DraftValue(content: .text(change(text)), origin: origin)
        case .json: self
        case .list(let values): .list(values.map { $0.mappingTexts(change) }, at: origin)
        case .object(let fields, _):
            .object(fields.map { Field($0.key, $0.value.mappingTexts(change)) }, at: origin)
        }
    }

    /// The value at a JSON Pointer, or the last one on the way there that has its own origin.
    func nearestValue(to pointer: String) -> DraftValue {
        var value = self
        for step in pointer.split(separator: "/") {
            guard let child = value.child(at: step) else { break }
            value = child
        }
        return value
    }

    private func child(at step: Substring) -> DraftValue? {
        switch content {
        case .object(_, let byKey):
            return byKey[String(step)]
        case .list(let values):
            guard let index = Int(step), values.indices.contains(index) else { return nil }
            return values[index]
        case .text, .json:
            return nil
        }
    }
}
