import LessonMarkdown
import LessonSyntax

/// A fence that holds the opening of the next, and so has most likely lost its own end.
///
/// Markdown ends it with the next one's marks, and all between the two becomes code.
struct RunawayFence {
    let fault: MarkdownFault
    /// Whether a heading such as `# Exercise` has become code, so that its own headings are adrift.
    let holdsStartOfPart: Bool

    init?(_ block: MarkdownBlock) {
        guard let opening = block.openingOfAnotherFence else { return nil }
        fault = MarkdownFault(
            "this fence is still open at the next \(opening.string.abridged(to: 30).quoted)",
            help: """
                Put a line of marks both before and after its code. To show a fence as code, give \
                the outer one more marks.
                """,
            at: block.origin)
        holdsStartOfPart = block.text.lines.contains { line in
            line.has("# ", at: line.startIndex)
                && Part(namedBy: line.dropFirst(2), among: Part.ofLesson) != nil
        }
    }

    static func all(in document: MarkdownDocument) -> [RunawayFence] {
        document.blocks.withDescendants.compactMap(RunawayFence.init)
    }
}

extension MarkdownBlock {
    /// A line of a fence's code that has as many of its marks, and then a language.
    fileprivate var openingOfAnotherFence: TracedSlice? {
        guard case .fence(let marker, let length, _) = kind else { return nil }
        let opening = text.lines.first { line in
            let marksStart = line.skipping(from: line.startIndex) { $0 == " " }
            let marksEnd = line.skipping(from: marksStart) { $0 == marker }
            let rest = line[marksEnd...].trimmed
            // With four spaces before them, marks neither open nor close a fence.
            return marksStart - line.startIndex < 4 && marksEnd - marksStart >= length
                && rest.first?.byte.isLetter == true && !rest.contains { $0.byte == marker }
        }
        return opening?.trimmed
    }
}
