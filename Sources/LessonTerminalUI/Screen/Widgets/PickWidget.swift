import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import LessonSyntax
import Terminal

/// Options, or lines of code, of which one or several are picked.
struct PickWidget: Widget {
    private enum Rows {
        case options(OptionListing)
        case code([Line])
    }

    private let rows: Rows
    private let allowsSeveral: Bool
    private let labels: OptionLabels
    private var cursor: Cursor
    /// Only where one option is picked, since elsewhere each digit marks.
    private var speltNumber: SpeltNumber?
    private var marked: Set<Int> = []
    /// Whether the last key was a digit that marked or unmarked its row.
    private var hasDigitMarked: Bool = false

    init(_ listing: OptionListing) {
        rows = .options(listing)
        allowsSeveral = listing.allowsSeveral
        labels = listing.labels
        cursor = Cursor(count: listing.shown.count)
        guard !allowsSeveral else { return }
        speltNumber = SpeltNumber(among: listing.shownOptions.map(\.reading), labels: labels)
    }

    init(linesOf task: SpotBugTask) {
        rows = .code(Line.highlighting(task.code, language: task.language))
        allowsSeveral = task.hasSeveralBugLines
        labels = .numbers
        cursor = Cursor(count: task.code.lines.count)
    }

    var keys: [KeyHelp] {
        let marking = allowsSeveral ? [KeyHelp("Space", .mark)] : []
        let range = "\(labels.label(at: 0))-\(labels.label(at: cursor.count - 1))"
        return [KeyHelp("↑↓ " + range, .choose)] + marking + [KeyHelp("Enter", .answer)]
    }

    func draw(on page: inout Page, in layout: Layout) {
        if allowsSeveral { page.body += layout.say(.markSeveral, .faint) }
        for index in 0..<cursor.count {
            let lines = lines(ofRow: index, in: layout).prefixed(cursor.marker(at: index))
            page.add(lines, isFocused: index == cursor.position)
        }
    }

    private func lines(ofRow index: Int, in layout: Layout) -> [Line] {
        let label = box(at: index) + cursor.label(at: index, in: labels)
        switch rows {
        case .options(let listing):
            let option = listing.options[listing.shown[index]]
            return layout.narrowed(by: 2).item(label + ". ", .strong, html: option.text)
        case .code(let lines):
            return [lines[index]].prefixed(Span(label + " │ ", .gutter))
        }
    }

    private func box(at index: Int) -> String {
        guard allowsSeveral || !marked.isEmpty else { return "" }
        return marked.contains(index) ? "[x] " : "[ ] "
    }

    mutating func press(_ key: Key) -> Bool {
        let followsMark = exchange(&hasDigitMarked, with: false)
        if key == .character(" ") {
            cursor.endNumber()
            // The help says to choose and then mark, which must not undo what the digit has done.
            return followsMark || mark()
        }
        if let place = speltNumber?.place(after: key) {
            cursor = Cursor(count: cursor.count, at: place)
            return true
        }
        let before = cursor.position
        guard cursor.move(for: key, labels: labels) else { return false }
        guard key.digit != nil else { return true }
        guard allowsSeveral else {
            marked = []
            return true
        }
        // The first digit of 12 has marked the first row.
        if followsMark, cursor.hasContinuedNumber { marked.formSymmetricDifference([before]) }
        hasDigitMarked = true
        return mark()
    }

    /// Returns whether there is anything to mark. Where not, Space scrolls.
    private mutating func mark() -> Bool {
        if allowsSeveral {
            marked.formSymmetricDifference([cursor.position])
            return true
        }
        guard case .code = rows else { return false }
        marked = [cursor.position]
        return true
    }

    mutating func submit() -> QuizEvent? {
        // With nothing marked yet, Enter marks.
        if allowsSeveral, marked.isEmpty {
            marked = [cursor.position]
            return nil
        }
        let picked = marked.isEmpty ? [cursor.position] : marked.sorted()
        switch rows {
        case .options(let listing): return .respond(.options(picked.map { listing.shown[$0] }))
        case .code: return .respond(.lines(picked.map { $0 + 1 }))
        }
    }
}
