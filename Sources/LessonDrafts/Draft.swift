import LessonLocale
import LessonMarkdown
import LessonModel
import LessonSyntax

/// A lesson or a course written in Markdown, as the JSON that it stands for.
package struct Draft: Sendable {
    package typealias Fault = MarkdownFault

    package let source: SourceText
    /// What cannot be carried over as it is written.
    package let faults: [Fault]
    private let root: DraftValue

    package var json: JSONValue { root.json }

    /// `id` and `language` are for a header that leaves them out.
    package init(_ source: SourceText, id: String, language: LanguageTag?) {
        let text = Traced(source: source.bytes)
        let header = DraftHeader(text)
        var defaults = [Field("id", .string(id, at: 0))]
        if let language {
            defaults.append(Field("lang", .string(language.text, at: 0)))
        }
        let fields = header.fields.filled(with: defaults)

        let document = MarkdownDocument(text[header.end...])
        let written = LanguageTag(fields["lang"]?.json.string ?? "")
        let renderer = ProseRenderer(document, language: written)
        let reader = DraftReader(renderer: renderer, language: language ?? written)

        self.source = source
        root = .object(reader.fields(of: document.blocks, header: fields), at: 0)
        faults = header.faults + Self.encodingFaults(of: source) + renderer.faults
    }

    private static func encodingFaults(of source: SourceText) -> [Fault] {
        guard source.firstUndecodable != nil || source.looksBinary else { return [] }
        let origin = Int32(source.firstUndecodable ?? 0)
        return [
            Fault("these bytes are not UTF-8 text", help: "Save the file as UTF-8.", at: origin)
        ]
    }

    /// The Markdown that a JSON Pointer's value comes from, or some bytes of that value's text.
    package func sourceRange(of pointer: String, inside range: Range<Int>?) -> Range<Int> {
        let value = root.nearestValue(to: pointer)
        var cells = TracedSlice()
        if let range, let text = value.text {
            cells = text.dropFirst(range.lowerBound).prefix(max(1, range.count))
        }

        // Both ends move outwards to the edge of a character.
        let bytes = source.bytes
        var start = Int(cells.first?.origin ?? value.origin)
        while start > 0, start < bytes.count, bytes[start].isContinuation {
            start -= 1
        }
        var end = max(start, Int(cells.last?.origin ?? 0)) + 1
        while end < bytes.count, bytes[end].isContinuation {
            end += 1
        }
        return start..<max(start, min(end, bytes.count))
    }
}
