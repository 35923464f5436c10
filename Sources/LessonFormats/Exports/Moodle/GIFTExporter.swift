import LessonModel
import LessonSyntax

/// Writes Moodle's GIFT format, with a category for each file.
struct GIFTExporter: QuestionExporter {
    /// The backslash comes first, so that those of the other escapes are not doubled.
    private static let signs: [String] = ["\\", ":", "#", "=", "{", "}", "~"]

    let lacks: [QuestionDetail] = [
        .hints, .fixedOrder, .sample, .codeLanguage, .caseSensitivity, .partnerMarkup, .fill,
        .spotBug, .numberInBlank, .caseInBlank, .evenWeights,
    ]
    private var markup: MoodleMarkup = .init()

    func entry(for written: Question, at index: Int, in set: QuestionSet) throws(Unfit) -> String {
        var writer = self
        writer.markup.isRightToLeft = set.language.isRightToLeft
        return try writer.text(of: written.asCommonKind)
    }

    private func text(of question: Question) throws(Unfit) -> String {
        var lines = try answers(to: question)
        if !question.explanation.isBlank { lines.append("####\(html(question.explanation))") }
        let opening = question.number == nil ? "{" : "{#"
        let braces = opening + "\n" + lines.map { "\t\($0)\n" }.joined() + "}"

        var text = html(question.q) + braces
        if question.cloze != nil {
            // The braces stand in the place of the missing word.
            let marked = html(question.q.filled { _ in BankText.blankMark })
            text = marked.replacing(bytes: BankText.blankMark, with: braces)
        }
        let tags = question.tags.map { " [tag:\(label($0))]" }.joined()
        let title = question.id.map { "::\(escaped($0))::" } ?? ""
        return (tags.isEmpty ? "" : "//\(tags)\n") + "\(title)[html]\(text)\n"
    }

    func text(of groups: [EntryGroup<String>]) -> String {
        groups.flatMap { ["$CATEGORY: \($0.set.category)\n"] + $0.entries }.joined(separator: "\n")
    }

    /// The lines between a question's braces.
    private func answers(to question: Question) throws(Unfit) -> [String] {
        switch question.task {
        case .singleChoice(let task):
            return task.options.enumerated().map { answer($1, mark: $0 == task.answer ? "=" : "~") }
        case .multiple(let task):
            return zip(task.options, try task.weights()).map { answer($0, mark: "~%\($1)%") }
        case .text(let task):
            return try typed(task.moodleEntries)
        case .number(let task):
            return ["=\(task.value.shortest):\(task.tolerance.shortest)"]
        case .match(let task):
            try task.requireShortPartners()
            return task.pairs.map { "=\(html(markup.choice($0.left))) -> \(partner($0.right))" }
                + task.distractors.map { "= -> \(partner($0))" }
        case .cloze(let task):
            guard question.q.placeholders.count == 1 else {
                throw Unfit("a text with several blanks, which --to moodle can hold")
            }
            let blank = task.blanks[0]
            if blank.options.isEmpty {
                return try typed(blank.answers.withPlainSpellings(where: blank.isRight))
            }
            // Without any `~`, the answer would be one to type.
            let rightMark = blank.optionMarks.contains(false) ? "=" : "~="
            return zip(blank.options, blank.optionMarks).map { option, isRight in
                (isRight ? rightMark : "~") + html(option.safeText)
            }
        case .open:
            return []
        case .order, .choice, .spotBug, .fill, .swift, .external, .unknown:
            throw .kind(of: question)
        }
    }

    private func answer(_ option: Option, mark: String) -> String {
        let feedback = option.why.isBlank ? "" : "#\(html(option.why))"
        return "\(mark)\(html(markup.choice(option.text)))\(feedback)"
    }

    private func typed(_ answers: [String]) throws(Unfit) -> [String] {
        guard !answers.contains(where: { $0.includes("->") }) else {
            throw Unfit("a typed answer with ->, which GIFT takes for a pair")
        }
        return answers.map { text in
            // A stated format keeps these from being read as a weight or a format.
            let format = text.trimmed.utf8.first?.isOne(of: "%[") == true ? "[plain]" : ""
            return "=\(format)\(escaped(text.asMoodleEntry))"
        }
    }

    private func partner(_ html: String) -> String { self.html(html.asMoodleLabel) }

    /// For a comment's `[tag:…]`.
    private func label(_ text: String) -> String {
        text.collapsingSpaces.safeText
            .replacing(bytes: "[", with: "&#91;").replacing(bytes: "]", with: "&#93;")
    }

    private func html(_ text: String) -> String {
        // An arrow would make it a matching question.
        let clean = markup.text(text).replacing(bytes: "->", with: "-&gt;")
        // At the start, these would be read as a weight or a format.
        switch clean.first {
        case "%": return escaped("&#37;\(clean.dropFirst())")
        case "[": return escaped("&#91;\(clean.dropFirst())")
        default: return escaped(clean)
        }
    }

    private func escaped(_ text: String) -> String {
        var escaped = text
        for sign in Self.signs {
            escaped = escaped.replacing(bytes: sign, with: "\\" + sign)
        }
        // With no raw line break, no line can be blank or start a comment.
        return escaped.lines.joined(separator: "\\n")
    }
}
