import LessonDrafts
import LessonLocale
import LessonSyntax

/// A quiz as people keep one on GitHub: headings or numbers, each with a list of options.
struct MarkdownQuiz {
    /// The lines from one heading or number to the next.
    let sections: [QuizSection]
    private let isDraft: Bool
    private let hasHeader: Bool
    let statedTitle: String?
    /// The lines of the fences whose closing marks seem to be missing.
    let unclosedFences: [Int]
    /// The first line that was left out since it only leads elsewhere in the file.
    let firstNavigation: Int?

    init(_ text: String) {
        let written = QuizLine.lines(of: text)
        var lines = written.withoutNavigation[...]
        firstNavigation = zip(written, lines).first { $0.source != $1.source }?.0.number
        unclosedFences = lines.filter(\.opensUnclosedFence).map(\.number)
        var header: [String] = []
        if lines.first?.text == "---",
            let end = lines.dropFirst().firstIndex(where: { $0.text == "---" }),
            lines[1..<end].allSatisfy({ $0.role == .prose || $0.role == .blank })
        {
            header = lines[1..<end].map(\.source)
            lines = lines[(end + 1)...]
        }
        hasHeader = !header.isEmpty
        statedTitle = header.first { $0.hasPrefix("title:") }?.dropFirst("title:".count).trimmed

        let parts = Part.allCases.flatMap { part in Language.allCases.map { part.name[$0] } }
        let headings = lines.filter { $0.role == .heading(level: 1) }
        // A draft's first heading is its title, unless its header has that.
        isDraft =
            Draft.hasHeader(SourceText(text))
            || headings.dropFirst(statedTitle == nil ? 1 : 0).contains { heading in
                parts.contains { $0.lowercased() == heading.text.prefix { $0 != ":" }.lowercased() }
            }

        // Under headings, a number is as likely a step of a question's text.
        let byHeadings = QuizSplitter(atNumbers: false).sections(of: lines)
        let byNumbers = QuizSplitter(atNumbers: true).sections(of: lines)
        let isNumbered =
            byNumbers.count(where: \.asks) > byHeadings.count(where: \.asks)
        sections = isNumbered ? byNumbers : byHeadings
    }

    /// Whether it is a quiz rather than a draft.
    var isQuiz: Bool {
        guard !isDraft else { return false }
        // Under a header, a few lettered options are more likely a draft's prose.
        let least = hasHeader ? max(2, sections.count * 3 / 4) : 1
        return sections.contains(where: \.hasTasks)
            || sections.count(where: \.hasAnswerLine) >= least
    }
}

extension QuestionBank {
    mutating func add(_ quiz: MarkdownQuiz) {
        title = quiz.statedTitle ?? ""
        for line in quiz.unclosedFences {
            note("this fence is not closed, so it may swallow a question", at: line)
        }
        if let line = quiz.firstNavigation {
            note("a table of contents, or a link such as \"Back to top\", is left out", at: line)
        }
        let first = quiz.sections.firstIndex(where: \.asks) ?? 0
        for (place, section) in quiz.sections.enumerated() {
            if section.asks, !section.heads(quiz.sections.dropFirst(place + 1).first) {
                add(at: section.line) { () throws(Unfit) in try section.question() }
                continue
            }
            if section.asks { note("this heading is taken for a part's name", at: section.line) }
            if let heading = section.heading {
                if title.isEmpty, place < first {
                    title = heading
                } else {
                    category = heading.namesContents ? [] : [heading]
                }
            }
            addPassage(section.passage, at: section.line)
        }
    }
}
