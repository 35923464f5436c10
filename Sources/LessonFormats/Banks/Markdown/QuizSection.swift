import LessonDrafts
import LessonSyntax

/// One question of a quiz in Markdown, or a stretch of text between questions.
struct QuizSection {
    let lines: [QuizLine]
    /// Where each option starts.
    let optionStarts: [Int]
    let hasTasks: Bool
    /// Whether the number that opens it is a part of the question, as in `10 - 3 = ?`.
    var keepsNumber: Bool = false

    init(_ lines: [QuizLine]) {
        self.lines = lines
        let open = lines.indices.filter { !lines[$0].isFolded }
        let tasks = open.filter { lines[$0].isTask }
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
    var asks: Bool {
        hasOptions || lines[0].isNumberedHeading || foldedAnswerStart != nil || lacksFirstOption
    }

    /// Whether it has lettered options and an answer, though no line starts with the first letter.
    private var lacksFirstOption: Bool {
        let options = lines.count { if case .lettered = $0.role { !$0.isFolded } else { false } }
        return !hasOptions && options > 1 && statedKey != nil
    }

    private var statedKey: String? {
        lines.lazy.compactMap(Self.answer).first(where: \.hasKnownLabel)?.key
    }

    /// Whether it is only a heading such as `## 1. Geography`, with the next section under it.
    func heads(_ next: QuizSection?) -> Bool {
        guard case .heading(let own) = lines[0].role, case .heading(let below) = next?.lines[0].role
        else { return false }
        let opensWithNumber = lines[0].text.first?.isWholeNumber == true
        let isName = opensWithNumber && lines[0].text.last.map("?؟.:".contains) == false
        let nextAsks = next?.lines[0].endsInQuestionMark == true || next?.isLabelled == true
        return below > own && isName && nextAsks
            && lines.dropFirst().allSatisfy { [.blank, .rule].contains($0.role) }
    }

    /// Whether its heading opens with `3.` or `Q.`.
    private var isLabelled: Bool {
        lines[0].isNumberedHeading || lines[0].text.withoutQuestionWord != lines[0].text
    }

    /// As plain text, and without a number such as `1. `.
    var heading: String? {
        guard case .heading = lines[0].role else { return nil }
        let text = lines[0].text
        let afterDigits = text.drop(while: \.isWholeNumber)
        let isNumbered = [". ", ") "].contains(afterDigits.prefix(2))
        return QuizLine.html(of: isNumbered ? afterDigits.dropFirst().trimmed : text).reading
    }

    var passage: BankText { Self.markdown(lines.dropFirst(heading == nil ? 0 : 1)) }

    private var foldedAnswerStart: Int? {
        let isQuestion = lines[0].endsInQuestionMark || lines[0].isNumberedHeading
        return isQuestion ? lines.firstIndex(where: \.isFolded) : nil
    }

    func question() throws(Unfit) -> BankQuestion {
        guard let start = optionStarts.first else { return try openQuestion() }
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
        question.changes += lines.filter(\.hasMistypedBox).map {
            "line \($0.number) is read as an option, though its box is not [ ] or [x]"
        }
        // The explanation may well speak of the options by their letters.
        question.keepsOrder = !hasTasks
        return question
    }

    private func openQuestion() throws(Unfit) -> BankQuestion {
        if lacksFirstOption { throw .broken("no line starts with its first option") }
        guard let answer = foldedAnswerStart else { throw .broken("it has no options") }
        let sample = Self.markdown(lines[answer...])
        var question = BankQuestion(prompt: prompt(before: answer), task: .open(sample: sample))
        let hasList = lines[..<answer].count { $0.role == .prose && $0.text.hasPrefix("- ") } > 1
        if hasList, statedKey?.count == 1 {
            question.changes.append(
                "its list has no labels such as `A.`, so it becomes an open question")
        }
        return question
    }

    private func prompt(before end: Int) -> BankText {
        guard end > 0 else { return .empty }
        let first = lines[0]
        guard first.role == .numbered || heading != nil else { return Self.markdown(lines[..<end]) }
        let unnumbered = keepsNumber ? nil : first.text.withoutQuestionNumber
        let title = unnumbered ?? first.text.withoutQuestionWord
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
        var kept = lines.map { line -> String in
            if line.role == .code { return line.source }
            return line.role == .rule ? "" : line.withoutLayoutTags
        }
        // What was indented inside such a tag is no block of code.
        for (place, tag) in lines.enumerated() where tag.role == .prose && kept[place].isEmpty {
            let content = lines.dropFirst(place + 1).prefix {
                $0.role == .prose && !$0.withoutLayoutTags.isEmpty
            }
            let excess = (content.map(\.indent).min() ?? 0) - tag.indent
            for (offset, line) in content.enumerated()
            where excess > 0 && line.withoutLayoutTags == line.source {
                kept[place + 1 + offset].removeFirst(excess)
            }
        }
        let indents = kept.filter { !$0.isBlank }.map { $0.prefix { $0 == " " }.count }
        let indent = indents.min() ?? 0
        let text = kept.map { $0.dropFirst(indent) }.joined(separator: "\n")
        return BankText(text: text.trimmed, format: .markdown)
    }
}
