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
    /// What is carried over, but most likely not as its author meant.
    package let slips: [Fault]
    package let anchors: Anchors
    private let root: DraftValue
    private let droppedFields: [Field]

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
        let runaways = RunawayFence.all(in: document)
        let written = LanguageTag(fields["lang"]?.json.string ?? "")
        let renderer = ProseRenderer(
            document, language: written, linkedFragments: Anchors.fragments(in: text))
        let reader = DraftReader(renderer: renderer, language: language ?? written)

        self.source = source
        let read = DraftValue.object(reader.fields(of: document.blocks, header: fields), at: 0)
        anchors = renderer.anchors
        root = read.mappingTexts(anchors.resolving)
        droppedFields = renderer.droppedFields
        slips = header.slips + renderer.slips + runaways.map(\.fault)
        faults = header.faults + Self.fileFaults(of: source) + renderer.faults
    }

    private static func fileFaults(of source: SourceText) -> [Fault] {
        if source.bytes.allSatisfy(\.isSpace) {
            return [
                Fault("the file is empty", help: "Write the lesson, or remove the file.", at: 0)
            ]
        }
        guard source.firstUndecodable != nil || source.looksBinary else { return [] }
        let origin = Int32(source.firstUndecodable ?? 0)
        return [
            Fault("these bytes are not UTF-8 text", help: "Save the file as UTF-8.", at: origin)
        ]
    }

    /// Whether Markdown opens with a header of ours, which a README does not.
    ///
    /// Other lines count beside the `id`, so that a draft does not drop out of sight with its id.
    package static func hasHeader(_ source: SourceText) -> Bool {
        let signs = ["id:", "courseid:", "swiftversion:", "translatedfrom:", "kind: course"]
        let lines = source.bytes.split(whereSeparator: \.isLineBreak)
        func isFence(_ line: ArraySlice<UInt8>) -> Bool { line.starts(with: "---".utf8) }
        guard lines.first.map(isFence) == true else { return false }
        return lines.dropFirst().prefix { !isFence($0) }.contains { line in
            signs.contains { line.lazy.map(\.lowercased).starts(with: $0.utf8) }
        }
    }

    /// The comments of the form `<!-- key: value -->` that set nothing, each at its value.
    package var unreadSettings: [(key: String, offset: Int)] {
        // Code is escaped in HTML, so there these marks can only be a comment's.
        let left = root.texts.flatMap(Field.all(inCommentsOf:))
        return (left + droppedFields).map { ($0.key, Int($0.value.origin)) }
    }

    /// Where `text` stands, letter for letter, on the line that a value comes from.
    package func range(of text: String, near pointer: String, inside range: Range<Int>?)
        -> Range<Int>?
    {
        let wanted = Array(text.utf8)
        let bytes = source.bytes
        let start = sourceRange(of: pointer, inside: range).lowerBound
        guard !wanted.isEmpty, start > 0 else { return nil }
        if bytes[start...].starts(with: wanted) { return start..<start + wanted.count }
        // A key stands before its value.
        let before = bytes[..<start].reversed().drop { $0 == " " || $0 == ":" }
        guard range == nil, before.starts(with: wanted.reversed()) else { return nil }
        return before.count - wanted.count..<before.count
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
