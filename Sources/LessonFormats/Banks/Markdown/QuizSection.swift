import LessonDrafts
import LessonSyntax

/// One question of a quiz in Markdown, or a stretch of text between questions.
struct QuizSection {
    let lines: [QuizLine]
    /// Where each option starts.
    let optionStarts: [Int]
    let hasTasks: Bool

    init(_ lines: [QuizLine]) {
        self.lines = lines
        let open = lines.indices.filter { !lines[$0].isFolded }
        let tasks = open.filter { if case .task = lines[$0].role { true } else { false } }
        hasTasks = !tasks.isEmpty
        optionStarts = hasTasks ? tasks : Self.lastLetteredList(in: lines, among: open)
    }

    /// An earlier list is one of statements, which are a part of the question.
    private static func lastLetteredList(in lines: [QuizLine], among open: [Int]) -> [Int] {
        var best: [Int] = []
        var list: [Int] = []
        for index in open {
            if best.count > 1, answer(in: lines[index])?.hasKnownLabel == true { break }
            guard case .lettered(let number) = lines[index].role else { continue }
            // A letter that is skipped or repeated stays in the list, to be reported.
            if number == 1 {
                list = [index]
            } else if !list.isEmpty {
                list.append(index)
            }
            if list.count > 1 { best = list }
        }
        return best
    }

    var line: Int { lines[0].number }
    var hasOptions: Bool { !optionStarts.isEmpty }
    var hasAnswerLine: Bool { hasOptions && letteredKey != nil }

    /// Whether it is meant as a question, though it may be a broken one.
    var asks: Bool { hasOptions || lines[0].isNumberedHeading || foldedAnswerStart != nil }

    /// As plain text.
    var heading: String? {
        guard case .heading = lines[0].role else { return nil }
        return lines[0].reading
    }

    var passage: BankText { Self.markdown(lines.dropFirst(heading == nil ? 0 : 1)) }

    private var foldedAnswerStart: Int? {
        let isQuestion = lines[0].text.last.map("?؟".contains) == true || lines[0].isNumberedHeading
        return isQuestion ? lines.firstIndex(where: \.isFolded) : nil
    }

    func question() throws(Unfit) -> BankQuestion {
        guard let start = optionStarts.first else {
            guard let answer = foldedAnswerStart else { throw .broken("it has no options") }
            return BankQuestion(
                prompt: prompt(before: answer), task: .open(sample: Self.markdown(lines[answer...]))
            )
        }
        let end = endOfOptions
        var choices = zip(optionStarts, optionStarts.dropFirst() + [end]).map {
            Self.choice(lines[$0..<$1])
        }
        var after = Array(lines[end...])
        if hasTasks {
            guard choices.contains(where: \.isRight) else { throw .broken("no option is ticked") }
            choices = Self.withoutLabels(choices)
        } else {
            let key = try checkedLetteredKey()
            for number in key.numbers { choices[number - 1].isRight = true }
            if key.isBare { after.removeAll { $0.number == key.line } }
        }
        var question = BankQuestion(prompt: prompt(before: start), task: .picking(choices))
        question.explanation = Self.explanation(after)
        // The explanation may well speak of the options by their letters.
        question.keepsOrder = !hasTasks
        return question
    }

    private func prompt(before end: Int) -> BankText {
        guard end > 0 else { return .empty }
        let first = lines[0]
        guard first.role == .numbered || heading != nil else { return Self.markdown(lines[..<end]) }
        let title = first.text.withoutQuestionNumber ?? first.text
        let parting = first.role == .numbered ? "\n" : "\n\n"
        return BankText(
            text: title + parting + Self.markdown(lines[1..<end]).text, format: .markdown)
    }

    // MARK: Text

    private static func explanation(_ lines: [QuizLine]) -> BankText {
        let kept = lines.filter { line in
            if case .heading = line.role { Column(line.text) != .explanation } else { true }
        }
        let text = markdown(kept[...]).text
        return BankText(text: withoutExplanationLabel(text) ?? text, format: .markdown)
    }

    /// What follows `Explanation:` or `**Explanation:**`.
    static func withoutExplanationLabel(_ text: String) -> String? {
        let bare = text.withoutOpeningBold
        let label = bare.prefix { $0 != ":" && !$0.isNewline }
        guard label.count < 20, Column(String(label)) == .explanation else { return nil }
        return bare.dropFirst(label.count + 1).trimmed
    }

    /// The lines without their common indent, their rules and the tags that only lay out the page.
    static func markdown(_ lines: ArraySlice<QuizLine>) -> BankText {
        let kept = lines.map { line -> String in
            if line.role == .code { return line.source }
            return line.role == .rule ? "" : line.withoutLayoutTags
        }
        let indents = kept.filter { !$0.isBlank }.map { $0.prefix { $0 == " " }.count }
        let indent = indents.min() ?? 0
        let text = kept.map { $0.dropFirst(indent) }.joined(separator: "\n")
        return BankText(text: text.trimmed, format: .markdown)
    }
}

extension QuizLine {
    var reading: String { HTMLDocument(Markdown.html(of: text, isInline: true)).reading }

    /// Those tags open in one part of a question and close in another.
    fileprivate var withoutLayoutTags: String {
        guard role == .prose, text.hasPrefix("<") else { return source }
        var rest = text
        if let summary = rest.ranges(ofBytes: "</summary>", limit: 1).first {
            rest = rest.slice(summary.upperBound..<rest.utf8.count)
        }
        let openings = ["<details", "</details", "<div", "</div", "<p>", "<p ", "</p>"]
        var unread = rest[...]
        while openings.contains(where: unread.hasPrefix), let end = unread.firstIndex(of: ">") {
            unread = unread[end...].dropFirst().drop(while: \.isWhitespace)
        }
        return unread == text ? source : String(unread)
    }
}
