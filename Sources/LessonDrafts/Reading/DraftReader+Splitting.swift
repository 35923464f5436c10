import LessonLocale
import LessonMarkdown
import LessonSyntax

// The headings that part a draft.
extension DraftReader {
    /// Parts `blocks` at the headings of one level. `opening` is what precedes the first of them.
    func split(
        _ blocks: [MarkdownBlock], level: Int, into parts: [Part]
    ) -> (opening: [MarkdownBlock], sections: [DraftSection]) {
        var opening: [MarkdownBlock] = []
        var sections: [DraftSection] = []
        var open = parts
        for (index, block) in blocks.enumerated() {
            if block.kind == .heading(level) {
                let content = blocks[(index + 1)...].prefix { $0.kind != block.kind }
                let section =
                    DraftSection(heading: block, among: open)
                    ?? refuse(heading: block, over: content, level: level, among: parts, open: open)
                if let section {
                    sections.append(section)
                    open.removeAll { $0 == section.part && !$0.mayRepeat }
                }
                // One that was refused may have been moved a level down.
                if block.kind == .heading(level) { continue }
            }
            if sections.isEmpty {
                opening.append(block)
            } else {
                sections[sections.count - 1].blocks.append(block)
            }
        }
        return (opening, sections)
    }

    /// Returns the part that was most likely meant, so that its content causes no further faults.
    private func refuse(
        heading: MarkdownBlock, over content: ArraySlice<MarkdownBlock>, level: Int,
        among parts: [Part], open: [Part]
    ) -> DraftSection? {
        let message = "the heading \(heading.text.string.quoted) names no new part"
        let marks = String(repeating: "#", count: level)
        let hasTask = content.contains { $0.namesPartOfExercise(atLevel: 2) }
        let likely = open.filter { hasTask || ($0 != .exercise && $0 != .practice) }
        if let (part, spelling) = Part.nearest(to: heading.text.string, among: likely) {
            let title = part.takesTitle ? ": Title" : ""
            renderer.refuse(
                message, help: "Did you mean `\(marks) \(spelling)\(title)`?", at: heading.origin)
            return DraftSection(heading: heading, takenFor: part)
        }
        let names = parts.map { $0.name[.english] }.joined(separator: ", ")
        renderer.refuse(
            message,
            help: """
                The parts at this level are \(names). Most may stand only once. \
                For a heading within the text, write \(marks)#.
                """,
            at: heading.origin)
        if heading.namesPartOfExercise(atLevel: 1) { heading.kind = .heading(2) }
        return nil
    }

    /// For `## Quiz` or `#Quiz`, which name a part and do not start it.
    func helpWithStart(ofPart block: MarkdownBlock) -> String? {
        let isHeading = block.kind == .heading(2)
        guard isHeading || block.kind == .paragraph else { return nil }
        let name = block.text.drop { $0.byte.isOne(of: "#*") }.droppingLast { $0 == "*" }
        guard isHeading || name.startIndex > 0,
            Part(namedBy: name, among: Part.ofLesson + Part.ofCourse) != nil
        else { return nil }
        return "If this is to start a part, write its heading with one # and a space."
    }
}

extension MarkdownBlock {
    fileprivate func namesPartOfExercise(atLevel level: Int) -> Bool {
        kind == .heading(level) && DraftSection(heading: self, among: Part.ofExercise) != nil
    }
}

extension Part {
    /// The part whose name a heading misspells, or has beside a number or one more word.
    fileprivate static func nearest(to heading: String, among parts: [Part])
        -> (part: Part, spelling: String)?
    {
        let name = heading.prefix { $0 != ":" && $0 != "<" }
        let words = name.split { !$0.isLetter }.map(String.init)
        let guesses = [words.joined(separator: " ")] + words.prefix(words.count == 2 ? 2 : 1)
        if parts.contains(.quiz), name.trimmed.lowercased() == "questions" {
            return (.quiz, Part.quiz.name[.english])
        }
        for guess in guesses {
            guard let spelling = guess.nearestSpelling(among: parts.flatMap(\.spellings)),
                let part = parts.first(where: { $0.spellings.contains(spelling) })
            else { continue }
            return (part, spelling)
        }
        return nil
    }
}
