import LessonModel
import LessonSyntax

/// Writes a spreadsheet with a row for each question, in a layout that `lesson import` reads back.
struct CSVExporter: QuestionExporter {
    /// A question's cells by their column. Blank ones may be missing.
    typealias Row = [Column: String]

    /// Without it, Excel does not take the file for UTF-8.
    private static let byteOrderMark: String = "\u{FEFF}"

    let lacks: [QuestionDetail] = [
        .fixedOrder, .codeLanguage, .caseSensitivity, .otherRightOrders, .fill, .spotBug,
    ]

    func entry(for written: Question, at index: Int, in set: QuestionSet) throws(Unfit) -> Row {
        let question = written.asCommonKind
        var row = try key(of: question)
        row[.id] = question.id
        row[.question] =
            question.cloze?.embedding(in: question.q, for: .ourImport) ?? Cleaner.clean(question.q)
        row[.format] = BankText.Format.html.rawValue
        row[.explanation] = Cleaner.clean(question.explanation)
        row[.tags] = question.tags.map { $0 + "\n" }.joined()
        row.add(html: question.hints, under: Column.hint)
        return row.filter { !$0.value.isEmpty }
    }

    private func key(of question: Question) throws(Unfit) -> Row {
        var row = Row()
        var kind: QuestionRow.Kind?
        switch question.task {
        case .singleChoice, .multiple:
            if case .multiple = question.task { kind = .multiple }
            // The answer names its columns, which cannot be taken for a text or miscounted.
            row[.answer] = question.correct.map { "option \($0 + 1)" }.joined(separator: "; ")
            row.add(html: question.options.map(\.text), under: Column.option)
            row.add(html: question.options.map(\.why), under: Column.why)
        case .text(let task):
            kind = .text
            for (number, text) in zip(1..., task.accept) { row[.option(number)] = text }
        case .number(let task):
            kind = .number
            row[.answer] = task.value.shortest
            row[.tolerance] = task.tolerance.shortest
        case .match(let task):
            kind = .match
            row.add(html: task.pairs.map(\.left), under: Column.option)
            row.add(html: task.partners, under: Column.partner)
        case .cloze:
            kind = .cloze
        case .order(let task):
            kind = .order
            row.add(html: task.items.compactMap { task.itemText[$0] }, under: Column.option)
        case .open(let sample):
            kind = .open
            row[.answer] = Cleaner.clean(sample)
        case .choice, .spotBug, .fill, .swift, .external, .unknown:
            throw .kind(of: question)
        }
        row[.kind] = kind?.rawValue
        return row
    }

    func text(of groups: [EntryGroup<Row>]) -> String {
        let rows = groups.flatMap(\.entries)
        let columns = Self.columns(for: Set(rows.flatMap(\.keys)))
        let lines = rows.map { row in CSV.row(columns.map { row[$0.column] ?? "" }) }
        return Self.byteOrderMark + CSV.row(columns.map(\.heading)) + lines.joined()
    }

    /// Those after `format` stand only in a sheet that needs them.
    private static func columns(for used: Set<Column>) -> [(heading: String, column: Column)] {
        func numbered(_ name: String, _ column: (Int) -> Column, count: Int?) -> [(String, Column)]
        {
            (0..<(count ?? 0)).map { ("\(name) \($0 + 1)", column($0 + 1)) }
        }
        let width = used.compactMap(\.optionNumber).max() ?? 2
        let optional: [(String, Column)] = [
            ("kind", .kind), ("tolerance", .tolerance), ("explanation", .explanation),
            ("tags", .tags),
        ]
        var columns: [(String, Column)] = [("id", .id), ("question", .question)]
        columns += numbered("option", Column.option, count: width)
        columns.append(("answer", .answer))
        columns += numbered("why", Column.why, count: width)
        columns.append(("format", .format))
        columns += optional.filter { used.contains($1) }
        columns += numbered(
            "partner", Column.partner, count: used.compactMap(\.partnerNumber).max())
        columns += numbered("hint", Column.hint, count: used.compactMap(\.hintNumber).max())
        return columns.map { (heading: $0, column: $1) }
    }
}

extension [Column: String] {
    fileprivate mutating func add(html texts: [String], under column: (Int) -> Column) {
        for (number, text) in zip(1..., texts) { self[column(number)] = Cleaner.clean(text) }
    }
}
