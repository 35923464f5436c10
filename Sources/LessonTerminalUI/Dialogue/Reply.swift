import LessonLocale
import LessonModel
import LessonStudy
import LessonSyntax

/// What a typed line means to a quiz.
enum Reply: Equatable {
    case event(QuizEvent)
    /// Where code is asked for: the path of a file, or nothing for the file that the quiz wrote.
    case file(String)
    case edit
    case reset
    /// Show the part of the lesson that the item is about.
    case reread
    /// Go back to the list of exercises.
    case list
    /// The entry for one row of a worksheet.
    case row(Worksheet.Entry)
    /// No answer, which is asked for again and costs nothing.
    case unclear

    /// `row` is the place of the worksheet's row that is asked for.
    init(_ line: TypedLine, to challenge: Challenge, row: Int = 0, isPractice: Bool = false) {
        // A command's word is an answer where it is the right one.
        let command = Self.command(
            line, takesFile: challenge.starter != nil, isPractice: isPractice)
        if let command, !challenge.accepts(line, row: row) {
            self = command
        } else {
            self = Self.answer(line, to: challenge, row: row) ?? .unclear
        }
    }

    private static func command(_ line: TypedLine, takesFile: Bool, isPractice: Bool) -> Reply? {
        if line.isAny(of: \.reread) { return .reread }
        if takesFile, line.isAny(of: \.reset) { return .reset }
        if isPractice, line.isAny(of: \.list) { return .list }
        if isPractice, takesFile, line.isAny(of: \.solution) { return .event(.reveal) }
        return line.command.map(Reply.event)
    }

    private static func answer(_ line: TypedLine, to challenge: Challenge, row: Int) -> Reply? {
        switch challenge {
        case .type:
            return line.isEmpty ? nil : .event(.respond(.text(line.text)))
        case .complete(let sheet):
            let choices = sheet.rows[row].choices
            if choices.isEmpty { return line.isEmpty ? nil : .row(.typed(line.text)) }
            return line.place(among: choices).map { .row(.picked($0)) }
        case .pick(let listing):
            guard let numbers = line.optionNumbers(upTo: listing.shown.count),
                !listing.mayMeanAnotherOption(line, than: numbers)
            else { return nil }
            let picked = Set(numbers).sorted().map { listing.shown[$0 - 1] }
            guard listing.allowsSeveral || picked.count == 1 else { return nil }
            return .event(.respond(.options(picked)))
        case .findLines(let task):
            return line.numbers(upTo: task.code.lines.count).map { .event(.respond(.lines($0))) }
        case .arrange(_, let shown):
            return line.order(of: shown).map { .event(.respond(.order($0))) }
        case .fill:
            return line.isEmpty ? nil : .event(.entry(line.text))
        case .writeCode, .mendCode:
            return line.isAny(of: \.edit) ? .edit : .file(line.text)
        case .study:
            return line.isEmpty || line.isAny(of: \.solution) ? .event(.reveal) : nil
        }
    }
}

extension OptionListing {
    /// A letter that is no label may be meant as an option's text, as in a lesson on the alphabet.
    fileprivate func mayMeanAnotherOption(_ line: TypedLine, than numbers: [Int]) -> Bool {
        guard labels == .numbers, line.numbers(upTo: shown.count) == nil else { return false }
        let readings = shownOptions.map { $0.reading.lowercased() }
        if let place = readings.firstIndex(of: line.text.lowercased()) {
            return numbers != [place + 1]
        }
        return zip(line.words, numbers).contains { word, number in
            guard word.wholeNumber == nil, let place = readings.firstIndex(of: word) else {
                return false
            }
            return place + 1 != number
        }
    }
}

extension Challenge {
    /// Whether the line is the entry that is asked for, at least but for its case, or one on offer.
    fileprivate func accepts(_ line: TypedLine, row: Int) -> Bool {
        switch self {
        case .fill(let task, let entries):
            entries.count < task.blanks.count
                && task.match(line.text, inBlank: entries.count) != .wrong
        case .type(.text(let task)):
            task.match(line.text) != .wrong
        case .complete(let sheet):
            sheet.accepts(line.text, inRow: row)
                || line.place(among: sheet.rows[row].choices) != nil
        case .type, .pick, .arrange, .findLines, .writeCode, .mendCode, .study:
            false
        }
    }
}
