import LessonMarkdown
import LessonSyntax

/// A fence that holds the opening of the next, and so has most likely lost its own end.
///
/// Markdown ends it with the next one's marks, and all between the two becomes code.
struct RunawayFence {
    let fault: MarkdownFault
    /// Where the heading above it stands. From there on, the draft is not read as it was meant.
    let startOfDamage: Int

    /// In the order of the source.
    static func all(in document: MarkdownDocument) -> [RunawayFence] {
        var found: [RunawayFence] = []
        var headingOffset = 0
        var pending = Array(document.blocks.reversed())
        while let block = pending.popLast() {
            pending += block.children.reversed()
            if block.isHeading { headingOffset = Int(block.origin) }
            guard let opening = block.openingOfAnotherFence else { continue }
            let fault = MarkdownFault(
                "this fence is still open at the next \(opening.string.abridged(to: 30).quoted)",
                help: """
                    Put a line of marks both before and after its code. To show a fence as code, \
                    give the outer one more marks.
                    """,
                at: block.origin)
            found.append(RunawayFence(fault: fault, startOfDamage: headingOffset))
        }
        return found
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
