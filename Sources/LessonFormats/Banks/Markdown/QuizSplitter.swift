import LessonSyntax

/// Finds where each question of a quiz in Markdown starts.
struct QuizSplitter {
    /// The lines of one question so far.
    private struct Group {
        var lines: [QuizLine] = []
        /// That of its heading. Nothing is deeper than a numbered line.
        var level: Int = 0
        var hasOptions: Bool = false
        var hasFolded: Bool = false

        mutating func add(_ line: QuizLine) {
            switch line.role {
            case .heading(let own) where lines.isEmpty: level = own
            case .numbered where lines.isEmpty: level = 6
            case .task, .lettered: hasOptions = true
            default: break
            }
            if line.isFolded { hasFolded = true }
            lines.append(line)
        }
    }

    /// Whether a numbered line starts a question, as a heading does.
    let atNumbers: Bool

    func sections(of lines: ArraySlice<QuizLine>) -> [QuizSection] {
        var groups = [Group()]
        for index in lines.indices {
            if starts(lines[index...], after: groups[groups.count - 1]) { groups.append(Group()) }
            groups[groups.count - 1].add(lines[index])
        }
        let parts = groups.map(\.lines).flatMap(Self.partingUnmarkedQuestions).filter {
            !$0.isEmpty
        }
        return Self.markingStrayNumbers(in: Self.partingTitle(from: parts).map(QuizSection.init))
    }

    /// A number before a dash or a colon is a part of its question if it looks like one, as in
    /// `10 - 3`, `3-phase` or `1984:`, unless the numbers beside it count up.
    private static func markingStrayNumbers(in sections: [QuizSection]) -> [QuizSection] {
        let openings = sections.map { $0.lines[0].text.withoutOpeningBold }
        let numbers = openings.map { String($0.prefix(while: \.isWholeNumber)).wholeNumber }
        var marked = sections
        for case (let index, let number?) in numbers.enumerated() {
            let before = numbers[..<index].last { $0 != nil }
            let after = numbers[index...].dropFirst().first { $0 != nil }
            guard before != number - 1, after != number &+ 1 else { continue }
            let rest = openings[index].drop { $0.isWholeNumber || $0 == " " }
            let goesOn =
                rest.dropFirst().first?.isLowercase == true
                || rest.dropFirst().trimmed.first?.isNumber == true
            marked[index].keepsNumber =
                rest.first.map("-–:".contains) == true && (goesOn || number > 999)
        }
        return marked
    }

    /// Whether the first of these lines starts a question.
    private func starts(_ rest: ArraySlice<QuizLine>, after group: Group) -> Bool {
        guard let line = rest.first, !line.isFolded else { return false }
        switch line.role {
        case .heading(let level):
            if line.isNumberedHeading || !group.hasOptions { return true }
            // "Answer: B" and "Explanation" belong to the question above.
            let column = Column(line.text)
            if AnswerLine(line.text)?.hasKnownLabel == true || column == .explanation {
                return false
            }
            return level <= group.level || (column != .answer && Self.hasOwnKey(rest))
        case .numbered where atNumbers:
            return group.hasOptions || group.hasFolded || group.lines.first?.role != .numbered
        default:
            return false
        }
    }

    /// Whether there are options and their key before the next heading.
    private static func hasOwnKey(_ rest: ArraySlice<QuizLine>) -> Bool {
        let own = rest.prefix(1) + rest.dropFirst().prefix { !$0.isHeading }
        return own.contains(where: \.isTicked) || QuizSection(Array(own)).hasAnswerLine
    }

    /// Tasks with no paragraph between them.
    private struct TaskRun {
        /// Where each paragraph between it and the run before it starts.
        let paragraphs: [Int]
        var ticks: [Bool] = []

        var isWholeList: Bool { ticks.count > 1 && ticks.contains(true) }
    }

    private static func taskRuns(in lines: [QuizLine]) -> [TaskRun] {
        var runs: [TaskRun] = []
        var paragraphs: [Int] = []
        for (index, line) in lines.enumerated() {
            if line.isTask {
                if runs.isEmpty || !paragraphs.isEmpty {
                    runs.append(TaskRun(paragraphs: paragraphs))
                }
                runs[runs.count - 1].ticks.append(line.isTicked)
                paragraphs = []
            } else if line.role == .prose, !line.isIndented, !line.text.hasPrefix("!["),
                lines[..<index].last?.role == .blank
            {
                paragraphs.append(index)
            }
        }
        return runs
    }

    /// A question without a heading starts between two tasks. It ends in a question mark, or stands
    /// between two whole lists.
    private static func partingUnmarkedQuestions(_ lines: [QuizLine]) -> [[QuizLine]] {
        let runs = taskRuns(in: lines)
        let cuts = zip(runs, runs.dropFirst()).compactMap { above, below in
            let asking = below.paragraphs.first {
                lines[$0].text.withoutOpeningBold.endsInQuestionMark
            }
            return asking ?? (above.isWholeList && below.isWholeList ? below.paragraphs.last : nil)
        }
        return zip([0] + cuts, cuts + [lines.count]).map { Array(lines[$0..<$1]) }
    }

    /// The only heading, above several questions that have none, is no part of the first.
    private static func partingTitle(from parts: [[QuizLine]]) -> [[QuizLine]] {
        guard parts.count > 1, let first = parts.first, first[0].role == .heading(level: 1),
            !first[0].endsInQuestionMark, parts.joined().count(where: \.isHeading) == 1,
            first.prefix(while: { !$0.isTask }).contains(where: { $0.role == .prose }),
            first.contains(where: \.isTask)
        else { return parts }
        return [[first[0]], Array(first.dropFirst().drop { $0.role == .blank })] + parts.dropFirst()
    }
}
