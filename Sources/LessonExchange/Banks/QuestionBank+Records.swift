import LessonSyntax

/// What the answers of a spreadsheet or of flat JSON are.
package enum AnswerStyle: String, CaseIterable, Sendable {
    case letter, text
    /// 1 or T for the option "True", and 0 or F for "False".
    case truth
    case fromZero = "from-0"
    case fromOne = "from-1"
}

/// A record's cells by what they stand for.
private struct Row {
    let line: Int
    private(set) var fault: String?
    private(set) var cells: [Column: String] = [:]
    private(set) var hasImage: Bool = false
    /// Set where the layout itself says which option is right.
    private(set) var statedAnswer: Int?
    /// The number of the first option's column, filled or not.
    private var first: Int = 1

    init(_ record: Record) {
        (line, fault) = (record.line, record.fault)
        for (name, text) in record.cells {
            guard let column = Column(name) else { continue }
            if column == .option(0) { first = 0 }
            if column == .image { hasImage = hasImage || !text.isBlank }
            if !text.isBlank, cells.updateValue(text, forKey: column) != nil {
                fault = "two columns mean the same as \(name.quoted)"
            }
        }
        joinDistractors()
    }

    private mutating func joinDistractors() {
        let numbers: [Int] = cells.keys.compactMap { if case .distractor(let number) = $0 { number } else { nil } }
        guard !numbers.isEmpty else { return }
        guard options.isEmpty, !cells.keys.contains(where: { if case .why = $0 { true } else { false } }) else {
            fault = "it has columns of wrong answers beside numbered options or reasons"
            return
        }
        var texts: [String] = numbers.sorted().compactMap { cells[.distractor($0)] }
        if let right = cells.removeValue(forKey: .answer) {
            // Not always first, since a printed page is not shuffled.
            let place: Int = Int((StableHash(of: [cells[.question] ?? ""]).value >> 32) % UInt64(texts.count + 1))
            texts.insert(right, at: place)
            statedAnswer = place + 1
        }
        for (index, text) in texts.enumerated() { cells[.option(index + 1)] = text }
    }

    var options: [Int] { cells.keys.compactMap { if case .option(let number) = $0 { number } else { nil } }.sorted() }
    var key: String { cells[.answer]?.withoutInvisibleMarks.collapsingSpaces ?? "" }

    /// The options that `key` names if it is read in this style.
    func options(for key: String, as style: AnswerStyle) -> [Int] {
        let bare: String = String(key.drop { $0 == "(" }.prefix { $0 != ")" })
        let label: String =
            bare.hasSuffix(".0") ? String(bare.dropLast(2)) : bare.hasSuffix(".") ? String(bare.dropLast()) : bare
        let named: Int?
        switch style {
        case .text:
            let texts: [(number: Int, text: String)] = options.map {
                ($0, cells[.option($0)]?.withoutInvisibleMarks.collapsingSpaces ?? "")
            }
            let exact: [Int] = texts.filter { $0.text == key }.map(\.number)
            return exact.isEmpty
                ? texts.filter {
                    $0.text.lowercased() == key.lowercased() || (Double(key) != nil && Double($0.text) == Double(key))
                }.map(\.number) : Array(exact.prefix(1))
        case .truth:
            let words: [String] =
                ["1", "t"].contains(label.lowercased())
                ? ["true", "yes"] : ["0", "f"].contains(label.lowercased()) ? ["false", "no"] : []
            return options.count == 2
                ? options.filter { words.contains(cells[.option($0)]?.trimmed.lowercased() ?? "") } : []
        case .letter:
            named = if label.wholeNumber == nil, case .option(let number) = Column(label) { number } else { nil }
        case .fromZero, .fromOne: named = label.wholeNumber.map { $0 + first - (style == .fromOne ? 1 : 0) }
        }
        return options.filter { $0 == named }
    }

    /// The options that have the answer as one of their words, as "Vitamin C" has.
    var optionsMentioningKey: [Int] {
        options.filter { cells[.option($0)]?.split(whereSeparator: \.isWhitespace).contains(key[...]) == true }
    }

    func fits(_ style: AnswerStyle) -> Bool { !options(for: key, as: style).isEmpty }
}

extension QuestionBank {
    mutating func add(_ records: [Record], answers given: AnswerStyle?) throws(Failure) {
        var unknown: Set<String> = []
        for record in records {
            for (name, text) in record.cells where !text.isBlank && Column(name) == nil && unknown.insert(name).inserted
            { note("the column \(name.quoted) has no place in a lesson", at: record.line) }
        }
        let rows: [Row] = records.map(Row.init)
        // Only an answer that fits one way of counting and nothing else shows how the file counts.
        let shown: [(style: AnswerStyle, line: Int)] = [
            (AnswerStyle.fromZero, AnswerStyle.fromOne), (.fromOne, .fromZero),
        ].compactMap { own, other in
            rows.first {
                $0.fault == nil && $0.fits(own) && ![other, .text, .truth].contains(where: $0.fits)
                    && [0, $0.options.count].contains($0.key.wholeNumber)
            }.map { (own, $0.line) }
        }
        let styles: [AnswerStyle] =
            given.map { [$0] } ?? [.letter, .text, .truth]
            + (shown.count == 1 ? [shown[0].style] : [.fromZero, .fromOne])
        if given == nil, shown.count == 1 {
            note(
                "numbers are read as --answers \(shown[0].style.rawValue), since this answer fits no other way",
                at: shown[0].line)
        }
        let hasTexts: Bool =
            given == nil && rows.contains { $0.fits(.text) && $0.key.count > 1 && $0.key.wholeNumber == nil }
        for row in rows {
            let candidates: Set<Int> = Set(styles.flatMap { row.options(for: row.key, as: $0) })
            let isCountedOnly: Bool =
                given == nil && shown.count != 1 && !candidates.isEmpty && row.key.wholeNumber != nil
                && !row.fits(.text)
            let mayBeText: Bool =
                hasTexts && !row.fits(.text) && !candidates.isEmpty && row.optionsMentioningKey.count == 1
                && !candidates.isSuperset(of: row.optionsMentioningKey)
            guard row.fault != nil || (candidates.count <= 1 && !isCountedOnly && !mayBeText) else {
                let doubt: String =
                    row.fits(.text) || mayBeText
                    ? "an option's text or its position"
                    : row.fits(.truth) ? "a position, or true or false" : "counted from 0 or from 1"
                throw Failure(
                    line: row.line, message: "it is unclear whether the answer \(row.key.quoted) is \(doubt)",
                    help: "Say so with --answers \(AnswerStyle.allCases.map(\.rawValue).joined(separator: "|")).")
            }
            add(row, answer: row.statedAnswer ?? candidates.first, styles: styles)
        }
    }

    private mutating func add(_ row: Row, answer: Int?, styles: [AnswerStyle]) {
        if row.hasImage { return leaveOut("a question with an image", at: row.line) }
        if let fault = row.fault { return leaveOut("a broken question (\(fault))", at: row.line) }
        guard let answer, let index = row.options.firstIndex(of: answer) else {
            let parts: [String] = row.key.split { ",;|&/ ،[]\"".contains($0) }.map(String.init)
            let isSeveral: Bool =
                parts.count > 1
                && parts.allSatisfy { part in styles.contains { !row.options(for: part, as: $0).isEmpty } }
            let cause: String =
                row.options.isEmpty
                ? "it has no options"
                : row.key.isEmpty ? "it has no answer" : "the answer \(row.key.quoted) names no option"
            return leaveOut(
                isSeveral ? "a question with several right answers" : "a broken question (\(cause))", at: row.line)
        }
        let format: BankText.Format =
            row.cells[.format].flatMap { BankText.Format(rawValue: $0.trimmed.lowercased()) } ?? .moodle
        func text(_ column: Column) -> BankText { BankText(text: row.cells[column] ?? "", format: format) }
        let choices: [Choice] = row.options.map {
            Choice(text: text(.option($0)), why: [text(.why($0))] + ($0 == answer ? [text(.explanation)] : []))
        }
        add(text(.question), choices: choices, answer: index, id: row.cells[.id]?.trimmed, at: row.line)
    }
}
