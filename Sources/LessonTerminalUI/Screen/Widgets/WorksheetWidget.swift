import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import LessonSyntax
import Terminal

/// A match or a cloze: rows that are typed, or picked from a list that opens under the current one.
struct WorksheetWidget: Widget {
    private let sheet: Worksheet
    private var fields: [TextField]
    /// For each row, the place of its pick among its choices.
    private var picks: [Int?]
    private var current: Int = 0
    private var cursor: Cursor
    private var speltNumber: SpeltNumber?

    init(_ sheet: Worksheet) {
        self.sheet = sheet
        fields = sheet.rows.map { _ in TextField() }
        picks = sheet.rows.map { _ in nil }
        cursor = Cursor(count: sheet.rows.first?.choices.texts.count ?? 0)
    }

    /// It is the same for all rows, so that a letter meant for the next one is never a command.
    var takesText: Bool { sheet.rows.contains(where: \.choices.isEmpty) }

    private var choices: Worksheet.Choices { sheet.rows[current].choices }

    private func entry(ofRow row: Int) -> Worksheet.Entry? {
        if let pick = picks[row] { return .picked(pick) }
        return fields[row].text.isEmpty ? nil : .typed(fields[row].text)
    }

    /// The first row after the current one, and round to it, that has no entry.
    private var nextOpenRow: Int? {
        let onwards = (1...picks.count).lazy.map { (current + $0) % picks.count }
        return onwards.first { entry(ofRow: $0) == nil }
    }

    /// Whether Enter would change the current row's pick.
    private var isChoosing: Bool { !choices.isEmpty && picks[current] != cursor.position }

    var keys: [KeyHelp] {
        var keys = choices.isEmpty ? [] : [KeyHelp("↑↓", .choose)]
        let isDone = nextOpenRow == nil || (nextOpenRow == current && choices.isEmpty)
        let onward: Phrase = isDone ? .answer : .nextRow
        keys.append(KeyHelp("Enter", isChoosing ? .pick : onward))
        return picks.count > 1 ? keys + [KeyHelp("Tab", .nextRow)] : keys
    }

    // MARK: Drawing

    func draw(on page: inout Page, in layout: Layout) {
        for row in sheet.rows.indices {
            let isCurrent = row == current
            if isCurrent { page.context = page.body.count }
            page.add(lines(ofRow: row, in: layout), isFocused: isCurrent)
            if isCurrent { drawChoices(on: &page, in: layout) }
        }
        if choices.isEmpty { page.focusColumn = 0 }
    }

    private func lines(ofRow index: Int, in layout: Layout) -> [Line] {
        let row = sheet.rows[index]
        let marker = row.side == nil ? "\(index + 1). " : "• "
        let label = Span(marker, index == current ? .heading : .strong)
        let inner = layout.narrowed(by: label.width)
        if row.choices.isEmpty {
            return fields[index].wrappedLines(isActive: index == current, in: inner).prefixed(label)
        }
        let pick = picks[index].map { "<strong>\(row.choices.texts[$0])</strong>" } ?? "___"
        let html = row.side.map { inner.pair($0, pick) } ?? pick
        return inner.html(html, isBlock: false).prefixed(label)
    }

    private func drawChoices(on page: inout Page, in layout: Layout) {
        let indent = 2
        for (place, text) in choices.texts.enumerated() {
            let marker = cursor.marker(at: place)
            let lines = layout.narrowed(by: indent + marker.width)
                .item(cursor.label(at: place, in: choices.labels) + ". ", .faint, html: text)
            // With the first choice, the row that it is for has to be in view too.
            let start = page.focus?.lowerBound
            let isFocused = place == cursor.position
            page.add(lines.prefixed(marker).indented(by: indent), isFocused: isFocused)
            if isFocused, place == 0, let start { page.focus = start..<page.body.count }
        }
    }

    // MARK: Keys

    mutating func press(_ key: Key) -> Bool {
        let isTyped = choices.isEmpty
        switch key {
        case .tab: select(blank: (current + 1) % picks.count)
        case .backTab: select(blank: (current + picks.count - 1) % picks.count)
        case .down where isTyped: return press(.tab)
        case .up where isTyped: return press(.backTab)
        case _ where isTyped: return fields[current].press(key)
        default: return moveAmongChoices(for: key)
        }
        return true
    }

    private mutating func moveAmongChoices(for key: Key) -> Bool {
        speltNumber = speltNumber ?? SpeltNumber(among: choices.readings, labels: choices.labels)
        if let place = speltNumber?.place(after: key) {
            cursor = Cursor(count: cursor.count, at: place)
            return true
        }
        // The choices have letters because their texts are numbers, so a digit is no place.
        if key.digit != nil, choices.labels != .numbers { return true }
        guard case .character = key else { return cursor.move(for: key) }
        return cursor.move(for: key, labels: choices.labels) || takesText
    }

    mutating func select(blank: Int) {
        current = blank
        speltNumber = nil
        fields[blank].moveCaretToEnd()
        cursor = Cursor(count: choices.texts.count, at: picks[blank] ?? 0)
    }

    /// The last pick takes one more Enter, so that the learner sees all of them before answering.
    mutating func submit() -> QuizEvent? {
        let wasChoosing = isChoosing
        if wasChoosing { picks[current] = cursor.position }
        if let open = nextOpenRow {
            select(blank: open)
            return nil
        }
        // The quiz will ask for that entry again.
        let unclear = fields.indices.first {
            sheet.unclearNumber(in: fields[$0].text, inRow: $0) != nil
        }
        if let unclear, !wasChoosing { select(blank: unclear) }
        return wasChoosing ? nil : .respond(sheet.response(to: picks.indices.compactMap(entry)))
    }
}
