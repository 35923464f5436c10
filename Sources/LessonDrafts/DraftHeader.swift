import LessonMarkdown
import LessonSyntax

/// The `key: value` lines between two lines of `---` at the top of a draft.
struct DraftHeader {
    private(set) var fields: [Field] = []
    private(set) var faults: [MarkdownFault] = []
    /// Where the body starts, which is 0 in a draft without a header.
    private(set) var end: Int = 0

    init(_ text: Traced) {
        let lines = text.split(whereSeparator: \.byte.isLineBreak)
            .map(\.trimmedAtEnd)
            .filter { !$0.isEmpty }
        guard let opening = lines.first, opening.string == "---" else { return }
        guard let closing = lines.dropFirst().firstIndex(where: { $0.string == "---" }) else {
            refuse(opening, "the header is never closed", help: "End it with a line of ---.")
            end = opening.endIndex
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

    private mutating func refuse(_ line: TracedSlice, _ message: String, help: String) {
        faults.append(MarkdownFault(message, help: help, at: line[line.startIndex].origin))
    }
}
