import LessonLocale
import LessonSyntax

/// A record's cells by what they stand for. Blank cells are left out.
struct QuestionRow {
    let line: Int
    private(set) var fault: String?
    private(set) var cells: [Column: String] = [:]
    /// The right option's number, where the layout itself says which it is.
    private(set) var statedAnswer: Int?
    /// The number of the first option's column, filled or not.
    private var firstOption: Int = 1

    private(set) var kind: Kind?
    /// The headings of its filled cells that mean nothing to us.
    private(set) var unknownColumns: [String] = []
    /// What the answer's cell lists. Mostly that is one key.
    private(set) var keys: [String] = []
    /// The answer, or each of those in a list, as texts to type.
    private(set) var typedAnswers: [String] = []

    /// `columns` says what each of the record's cells stands for.
    init(_ record: Record, columns: [Column?]) {
        line = record.line
        fault = record.fault
        let listed = Self.optionsInOneCell(of: record, columns: columns)
        for (number, text) in zip(1..., listed?.texts ?? []) { cells[.option(number)] = text }
        for (cell, column) in zip(record.cells, columns) where cell.name != listed?.heading {
            if column == .kind { kind = Kind(rawValue: cell.text.trimmed.lowercased()) }
            guard let column, column != .kind || kind != nil,
                !cell.isStructured || column.isEssential
            else {
                if !cell.text.isBlank { unknownColumns.append(cell.name) }
                continue
            }
            if cell.isStructured { fault = "\(cell.name.quoted) holds an object and no text" }
            if column == .option(0) {
                firstOption = 0
            }
            if column == .answer { typedAnswers = cell.elements ?? [cell.text] }
            add(cell.text, to: column, named: cell.name)
        }
        if kind == nil || kind == .multiple { joinDistractors() }
        keys = labelOfQuotedOption.map { [$0] } ?? listedKeys ?? [key]
    }

    /// The parts of a key such as `A, C` or `Rome; Oslo`, if one style reads them all.
    private var listedKeys: [String]? {
        guard !fits(key, as: .text) else { return nil }
        let lists = [ListedKey.labels(in: key), ListedKey.parts(of: cells[.answer, default: ""])]
        return lists.first { list in
            list.count > 1
                && AnswerStyle.allCases.contains { style in list.allSatisfy { fits($0, as: style) }
                }
        }
    }

    /// The `C` of a key such as `C) A and B`, where the rest is that option's text.
    private var labelOfQuotedOption: String? {
        guard let labelled = LetteredLine(key), !fits(key, as: .text),
            ListedKey.remark(labelled.text, quotesOption: labelled.number, of: optionTexts)
        else { return nil }
        return String(key.drop { $0 == "(" }.prefix(1))
    }

    private mutating func add(_ text: String, to column: Column, named name: String) {
        guard !text.isBlank, let earlier = cells.updateValue(text, forKey: column) else { return }
        guard column == .tags else {
            fault = "two columns mean the same as \(name.quoted)"
            return
        }
        // A category beside the tags is one more of them.
        let separator = (earlier + text).contains(where: \.isNewline) ? "\n" : ";"
        cells[column] = earlier + separator + text
    }

    /// Turns a right answer beside wrong ones into numbered options.
    private mutating func joinDistractors() {
        let numbers = cells.keys.compactMap(\.distractorNumber).sorted()
        guard !numbers.isEmpty else { return }
        guard options.isEmpty, !cells.keys.contains(where: \.isWhy) else {
            fault = "it has columns of wrong answers beside numbered options or reasons"
            return
        }
        var texts = numbers.compactMap { cells[.distractor($0)] }
        if let right = cells.removeValue(forKey: .answer) {
            // Not always first, since a printed page is not shuffled. A hash keeps it repeatable.
            let hash = StableHash(of: [cells[.question] ?? ""]).value >> 32
            let place = Int(hash % UInt64(texts.count + 1))
            texts.insert(right, at: place)
            statedAnswer = place + 1
        }
        for (number, text) in zip(1..., texts) {
            cells[.option(number)] = text
        }
    }

    /// The numbers of the options that have a text.
    var options: [Int] { cells.keys.compactMap(\.optionNumber).sorted() }

    private var optionTexts: [Int: String] {
        Dictionary(uniqueKeysWithValues: options.map { ($0, tidyText(of: .option($0))) })
    }

    /// What the answer's cell says.
    var key: String { tidyText(of: .answer) }

    /// The options that have the key as one of their words, as "Vitamin C" has.
    func options(mentioning key: String) -> [Int] {
        let word = key[...]
        return options.filter { number in
            cells[.option(number), default: ""].split(whereSeparator: \.isWhitespace).contains(word)
        }
    }

    /// Whether the key names an option if it is read in this style.
    func fits(_ key: String, as style: AnswerStyle) -> Bool {
        !options(for: key, as: style).isEmpty
    }

    /// The options that `key` names if it is read in this style.
    func options(for key: String, as style: AnswerStyle) -> [Int] {
        let label = Self.label(in: key)
        switch style {
        case .text:
            return options(reading: key)
        case .truth:
            return options(meaningTruth: label.lowercased())
        case .letter:
            guard label.wholeNumber == nil else { return [] }
            return options(numbered: Column(label)?.optionNumber, by: key)
        case .fromZero:
            return options(numbered: label.wholeNumber.map { $0 + firstOption }, by: key)
        case .fromOne:
            return options(numbered: label.wholeNumber.map { $0 + firstOption - 1 }, by: key)
        }
    }

    /// The `b` of `(b)`, `b.` or `b) Oslo`, and the `2` of a spreadsheet's `2.0`.
    private static func label(in key: String) -> String {
        let bare = String(key.drop { $0 == "(" }.prefix { $0 != ")" })
        let ending = [".0", "."].first(where: bare.hasSuffix) ?? ""
        return String(bare.dropLast(ending.count))
    }

    /// The option with that number, unless the text after the key's label speaks of another.
    private func options(numbered number: Int?, by key: String) -> [Int] {
        guard let number, cells[.option(number)] != nil else { return [] }
        let remark = key.drop { $0 != ")" }.dropFirst().trimmed
        guard !remark.isEmpty else { return [number] }
        return ListedKey.remark(remark, fitsOption: number, of: optionTexts) ? [number] : []
    }

    /// The option with that very text, or else those that differ only in case or as numbers do.
    private func options(reading key: String) -> [Int] {
        if let exact = options.first(where: { tidyText(of: .option($0)) == key }) { return [exact] }
        return options.filter { number in
            let text = tidyText(of: .option(number))
            if text.lowercased() == key.lowercased() { return true }
            return Double(key) != nil && Double(text) == Double(key)
        }
    }

    private func options(meaningTruth label: String) -> [Int] {
        guard options.count == 2 else { return [] }
        let words: [String] =
            switch label {
            case "1", "t": Language.allWords.trueOptions
            case "0", "f": Language.allWords.falseOptions
            default: []
            }
        return options.filter {
            words.contains(cells[.option($0), default: ""].trimmed.lowercased())
        }
    }

    private func tidyText(of column: Column) -> String {
        cells[column, default: ""].withoutInvisibleMarks.collapsingSpaces
    }
}
