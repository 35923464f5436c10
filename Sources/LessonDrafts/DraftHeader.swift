import LessonMarkdown
import LessonSyntax

/// The `key: value` lines between two lines of `---` at the top of a draft.
struct DraftHeader {
    private(set) var fields: [Field] = []
    private(set) var faults: [MarkdownFault] = []
    private(set) var slips: [MarkdownFault] = []
    /// Where the body starts, which is 0 in a draft without a header.
    private(set) var end: Int = 0

    init(_ text: Traced) {
        let lines = text.split(whereSeparator: \.byte.isLineBreak)
            .map(\.trimmedAtEnd)
            .filter { !$0.isEmpty }
        guard let opening = lines.first else { return }
        guard opening.string == "---" else {
            doubtMissingOpening(of: lines)
            return
        }
        guard let closing = lines.dropFirst().firstIndex(where: { $0.string == "---" }) else {
            refuse(opening, "the header is never closed", help: "End it with a line of ---.")
            // Its lines are no text, or the title after them would be a fault too.
            let own = lines.dropFirst().prefix { Field(line: $0) != nil || $0.string == "--" }
            fields = own.compactMap(Field.init(line:))
            end = (own.last ?? opening).endIndex
            return
        }
        // As in YAML, a line that starts with # is a comment.
        for line in lines[1..<closing] where line[at: line.startIndex] != "#" {
            if let field = Field(line: line) {
                fields.append(field)
            } else {
                refuse(
                    line, "this line of the header is not `key: value`",
                    help: "Keep each field on one line, with a lowercase key.")
            }
        }
        end = lines[closing].endIndex
    }

    private mutating func doubtMissingOpening(of lines: [TracedSlice]) {
        let keys = lines.lazy.map { Field(line: $0)?.key }.prefix { $0 != nil }
        guard keys.contains("id"), lines.dropFirst(keys.count).first?.string == "---" else {
            return
        }
        slips.append(
            MarkdownFault(
                "this is read as text, not as the header", help: "Put a line of --- before it.",
                at: lines[0][lines[0].startIndex].origin))
    }

    private mutating func refuse(_ line: TracedSlice, _ message: String, help: String) {
        faults.append(MarkdownFault(message, help: help, at: line[line.startIndex].origin))
    }
}
