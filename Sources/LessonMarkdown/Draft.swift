import LessonModel
import LessonSyntax

/// A lesson or a course written in Markdown, as the JSON that it stands for.
package struct Draft: Sendable {
    /// Something that cannot be carried over as it is written.
    package struct Fault: Sendable {
        package let message: String
        package let help: String
        package let offset: Int

        init(_ message: String, help: String, at origin: Int32) {
            (self.message, self.help, offset) = (message, help, Int(origin))
        }
    }

    package let source: SourceText
    package let faults: [Fault]
    private let root: DraftValue

    package var json: JSONValue { root.json }

    /// `id` and `language` are for a header that leaves them out.
    package init(_ source: SourceText, id: String, language: LanguageTag?) {
        self.source = source
        let text: Traced = Traced(source: source.bytes)
        var (header, faults, bodyStart): ([Field], [Fault], Int) = Self.header(of: text)
        if let offset = source.firstUndecodable ?? (source.looksBinary ? 0 : nil) {
            faults.append(Fault("these bytes are not UTF-8 text", help: "Save the file as UTF-8.", at: Int32(offset)))
        }
        header = header.filled(
            with: [Field("id", .json(.string(id), at: 0))]
                + (language.map { [Field("lang", .json(.string($0.text), at: 0))] } ?? []))
        let parser: BlockParser = BlockParser(text[bodyStart...])
        let written: LanguageTag = LanguageTag(header["lang"]?.json.string ?? "")
        let reader: DraftReader = DraftReader(
            renderer: Renderer(parser, language: written), language: language ?? written)
        root = .object(reader.fields(of: parser.document.children, header: header), at: 0)
        self.faults = faults + reader.renderer.faults
    }

    private static func header(of text: Traced) -> (fields: [Field], faults: [Fault], end: Int) {
        let lines: [ArraySlice<TracedByte>] = text.split(whereSeparator: \.byte.isLineBreak).map(\.trimmedAtEnd).filter
        { !$0.isEmpty }
        guard lines.first?.string == "---" else { return ([], [], 0) }
        guard let last = lines.dropFirst().firstIndex(where: { $0.string == "---" }) else {
            return (
                [],
                [
                    Fault(
                        "the header is never closed", help: "End it with a line of ---.",
                        at: lines[0][lines[0].startIndex].origin)
                ], lines[0].endIndex
            )
        }
        let read: [(field: Field?, origin: Int32)] = lines[1..<last].filter { $0[at: $0.startIndex] != "#" }.map {
            (Field(line: $0), $0[$0.startIndex].origin)
        }
        let faults: [Fault] = read.filter { $0.field == nil }.map {
            Fault(
                "this line of the header is not `key: value`",
                help: "Keep each field on one line, with a lowercase key.", at: $0.origin)
        }
        return (read.compactMap(\.field), faults, lines[last].endIndex)
    }

    /// The Markdown that a JSON Pointer's value comes from, or some bytes of that value's text.
    package func sourceRange(of pointer: String, inside range: Range<Int>?) -> Range<Int> {
        var value: DraftValue = root
        for step in pointer.split(separator: "/") {
            if case .object(let fields) = value.content, let child = fields[String(step)] {
                value = child
            } else if case .list(let values) = value.content, let index = Int(step), values.indices.contains(index) {
                value = values[index]
            } else {
                break
            }
        }
        let origins: [Int] =
            range.flatMap { range in
                value.text?.dropFirst(range.lowerBound).prefix(max(1, range.count)).map { Int($0.origin) }
            } ?? []
        var start: Int = origins.first ?? Int(value.origin)
        while start > 0, start < source.bytes.count, source.bytes[start].isContinuation { start -= 1 }
        let end: Int = source.bytes.withUnsafeBufferPointer {
            $0.skipping(from: max(start, origins.last ?? 0) + 1, while: \.isContinuation)
        }
        return start..<max(start, min(end, source.bytes.count))
    }
}
