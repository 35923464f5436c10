import LessonText
import Terminal

/// One screenful's worth of content, before it is scrolled and cut to the terminal's size.
struct Page {
    typealias KeyHelp = (keys: String, action: Phrase)

    var title: String
    var body: [Line]
    /// The rows that the cursor is on.
    var focus: Range<Int>?
    var focusColumn: Int?
    var keys: [KeyHelp]
}

/// The part of a page that is in view.
struct Viewport {
    private var top: Int = 0
    private var left: Int = 0
    private var height: Int = 1
    private var focus: Range<Int>?
    /// Whether the next drawing has to bring the focus into view.
    var followsFocus: Bool

    init(followsFocus: Bool = false) { self.followsFocus = followsFocus }

    var showsFocus: Bool { focus.map { $0.overlaps(top..<top + height) } ?? true }

    /// Returns whether the key was one that scrolls.
    mutating func scroll(for key: Key) -> Bool {
        switch key {
        case .up, .character("k"): top -= 1
        case .down, .character("j"): top += 1
        case .pageUp: top -= max(1, height - 1)
        case .pageDown, .character(" "): top += max(1, height - 1)
        case .home: (top, left) = (0, 0)
        case .end: top = .max / 2
        case .left: left -= 8
        case .right: left += 8
        default: return false
        }
        return true
    }

    /// Exactly `rows` lines, none wider than the layout.
    mutating func lines(of page: Page, in layout: Layout, columns: Int, rows: Int) -> [Line] {
        let widths: [Int] = page.body.map {
            $0.width + 3 * $0.spans.reduce(0) { $0 + $1.text.utf8.count { $0 == 0x09 } }
        }
        let overflow: Int = max(0, (widths.max() ?? 0) - columns)
        var keys: [Page.KeyHelp] = page.keys
        if overflow > 0, page.focusColumn == nil { keys.append(("←→", .scroll)) }
        if page.focus != nil, page.body.count > rows - 3 - footer(keys, layout).count {
            keys.append(("PgUp PgDn", .scroll))
        }
        let footer: [Line] = Array(footer(keys, layout).prefix(max(0, rows - 4)))
        (height, focus) = (max(1, rows - footer.count - 2), page.focus)
        if followsFocus, let focus {
            top = min(max(top, focus.upperBound + 1 - height), focus.lowerBound - (focus.count < height ? 1 : 0))
            if let column = page.focusColumn { left = column < columns - 2 ? 0 : column + 8 - columns }
        }
        (top, left, followsFocus) = (max(0, min(top, page.body.count - height)), max(0, min(left, overflow)), false)
        let shown: [Line] = page.body.indices.dropFirst(top).prefix(height).map { index in
            let line: Line = page.body[index]
            // All code moves together, so that it stays lined up.
            let moves: Bool =
                widths[index] > columns
                || (left > 0 && !line.isRightToLeft && line.spans.dropFirst().allSatisfy(\.style.isCode)
                    && line.spans.last?.style.isCode == true)
            return moves || line.width != widths[index] ? line.window(from: moves ? left : 0, width: columns) : line
        }
        let position: String =
            page.body.count <= height
            ? ""
            : " \(top > 0 ? "↑" : "")\(top + height < page.body.count ? "↓" : "") \(min(100, (top + height) * 100 / page.body.count))% "
        let rule: Line = Line([
            Span(String(repeating: "─", count: max(0, layout.width - position.count)), .faint), Span(position, .strong),
        ])
        let title: [Line] = Array(layout.text(page.title, .strong).prefix(1))
        return Array(
            ((title.isEmpty ? [.blank] : title) + shown + Array(repeating: .blank, count: height - shown.count) + [rule]
                + footer).prefix(rows))
    }

    /// A key and its action are never parted by a line break.
    private func footer(_ keys: [Page.KeyHelp], _ layout: Layout) -> [Line] {
        var lines: [Line] = []
        for (keys, action) in keys {
            let entry: [Span] = [Span(keys, .key), Span(" " + action[layout.language].lowercased())]
            if let last = lines.last, last.width + 2 + Line(entry).width <= layout.width {
                lines[lines.count - 1].spans += [Span("  ")] + entry
            } else {
                lines.append(Line(entry))
            }
        }
        return lines.directed(rightToLeft: layout.language == .arabic)
    }
}
