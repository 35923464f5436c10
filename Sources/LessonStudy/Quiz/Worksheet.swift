import LessonModel
import LessonSyntax

/// The left sides of a match or the blanks of a cloze: rows that are answered one by one.
package struct Worksheet: Sendable, Equatable {
    /// One thing to answer.
    package struct Row: Sendable, Equatable {
        /// Its place among the file's pairs or blanks.
        let index: Int
        /// A left side, as inline HTML. A blank has none.
        package let side: String?
        /// Without any, the entry is typed.
        package let choices: Choices
    }

    /// What a row's entry is picked from, in the order shown.
    package struct Choices: Sendable, Equatable {
        /// Their places among the file's partners or options.
        let indices: [Int]
        /// Inline HTML.
        package let texts: [String]
        /// What a reader sees of each.
        package let readings: [String]
        package let labels: OptionLabels

        fileprivate init(_ indices: [Int], of html: [String]) {
            self.indices = indices
            texts = indices.map { html[$0] }
            readings = texts.map { HTMLDocument($0).reading }
            // A choice may be given by its label or by its text, so no text may be another's label.
            let hasMisleadingNumber = readings.enumerated().contains { place, reading in
                guard let number = reading.wholeNumber else { return false }
                return number != place + 1 && (1...indices.count).contains(number)
            }
            labels = hasMisleadingNumber ? .latinLetters : .numbers
        }

        package var isEmpty: Bool { indices.isEmpty }
    }

    /// What a learner gave for one row.
    package enum Entry: Sendable, Equatable {
        case typed(String)
        /// A place in the row's choices as they are shown.
        case picked(Int)
    }

    private enum Source: Sendable, Equatable {
        case match(MatchTask)
        case cloze(ClozeTask)
    }

    /// In the order shown.
    package let rows: [Row]
    private let source: Source

    /// `shuffle` puts indices in the order in which to show them.
    init(_ task: MatchTask, shuffle: ([Int]) -> [Int]) {
        let pairs = shuffle(Array(task.pairs.indices))
        let offered = MatchTask.disguising(shuffle(task.offeredPartners), beside: pairs)
        let choices = Choices(offered, of: task.partners)
        rows = pairs.map { Row(index: $0, side: task.pairs[$0].left, choices: choices) }
        source = .match(task)
    }

    init(_ task: ClozeTask, shuffle: ([Int]) -> [Int]) {
        rows = task.blanks.enumerated().map { index, blank in
            let html = blank.options.map(\.escapedForHTML)
            let choices = Choices(shuffle(Array(html.indices)), of: html)
            return Row(index: index, side: nil, choices: choices)
        }
        source = .cloze(task)
    }

    /// Whether all rows pick from one list.
    package var isMatch: Bool {
        if case .match = source { true } else { false }
    }

    /// Whether `text` is right for the row at `place`, where it is typed.
    package func accepts(_ text: String, inRow place: Int) -> Bool {
        guard case .cloze(let task) = source else { return false }
        return task.blanks[rows[place].index].isRight(text)
    }

    /// The readings of a typed entry that could be two numbers, where a number is asked for.
    package func unclearNumber(in text: String, inRow place: Int) -> TypedNumber? {
        guard case .cloze(let task) = source else { return nil }
        return task.blanks[rows[place].index].unclearNumber(in: text)
    }

    /// The same for the first such entry of a response that fits.
    func unclearNumber(in response: Response) -> TypedNumber? {
        guard case .cloze(let task) = source, case .blanks(let given) = response else { return nil }
        return zip(task.blanks, given).compactMap { $0.unclearNumber(in: $1) }.first
    }

    /// `entries` has one for each row.
    package func response(to entries: [Entry]) -> Response {
        let answered = zip(rows, entries).sorted { $0.0.index < $1.0.index }
        switch source {
        case .match:
            let partners = answered.map { row, entry in
                if case .picked(let place) = entry { row.choices.indices[place] } else { -1 }
            }
            return .partners(partners)
        case .cloze(let task):
            let texts = answered.map { row, entry in
                switch entry {
                case .typed(let text): text
                case .picked(let place): task.blanks[row.index].options[row.choices.indices[place]]
                }
            }
            return .blanks(texts)
        }
    }

    /// Whether the response is of the right kind, and answers every row.
    func fits(_ response: Response) -> Bool {
        switch (source, response) {
        case (.match(let task), .partners(let given)):
            given.count == rows.count && given.allSatisfy(task.partners.indices.contains)
        case (.cloze, .blanks(let given)): given.count == rows.count
        default: false
        }
    }

    /// What was given for each row beside what is right, in the order shown.
    func marks(for response: Response) -> [EntryMark] {
        switch source {
        case .match(let task):
            let given = if case .partners(let given) = response { given } else { [Int]() }
            let areRight = task.marks(for: given)
            let partners = task.partners
            return rows.map { row in
                EntryMark(
                    index: row.index, side: row.side,
                    given: given.isEmpty ? nil : partners[given[row.index]],
                    right: [partners[row.index]], isRight: areRight[row.index])
            }
        case .cloze(let task):
            let given = if case .blanks(let given) = response { given } else { [String]() }
            let areRight = task.marks(for: given)
            return task.blanks.enumerated().map { index, blank in
                EntryMark(
                    typed: given.isEmpty ? nil : given[index], accepted: blank.answers,
                    isRight: areRight[index], index: index)
            }
        }
    }
}

/// One entry beside what is right for it. Its texts are inline HTML.
package struct EntryMark: Sendable, Equatable {
    /// Its place among the file's pairs or blanks.
    package let index: Int
    /// The left side that the entry was given for, in a match.
    package let side: String?
    /// `nil` if the item was skipped.
    package let given: String?
    package let right: [String]
    package let isRight: Bool
}

extension EntryMark {
    /// From plain texts.
    init(typed: String?, accepted: [String], isRight: Bool, isCode: Bool = false, index: Int = 0) {
        func html(_ text: String) -> String {
            let escaped = text.collapsingSpaces.escapedForHTML
            return isCode ? "<code>\(escaped)</code>" : escaped
        }
        self.init(
            index: index, side: nil, given: typed.map(html), right: accepted.map(html),
            isRight: isRight)
    }
}
