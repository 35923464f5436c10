import LessonLocale
import LessonRendering
import Terminal

/// The part of a page that is in view.
struct Viewport {
    /// The title above the body, and the rule below it.
    private static let frameHeight: Int = 2
    /// How many columns one press of an arrow moves code by.
    private static let sidewaysStep: Int = 8

    private var top: Int = 0
    private var left: Int = 0
    private var height: Int = 1
    private var focus: Range<Int>?
    /// The width at which the body was last drawn, and how many rows it had then.
    private var drawn: (columns: Int, rows: Int)?
    /// Whether the next drawing has to bring the focus into view.
    var followsFocus: Bool

    init(followsFocus: Bool = false) {
        self.followsFocus = followsFocus
    }

    /// The rows of the body that were last in view.
    var visibleRows: Range<Int> { top..<top + height }

    /// Puts a row of the body at the top.
    mutating func jump(to row: Int) {
        top = row
        followsFocus = false
    }

    var showsFocus: Bool { focus?.overlaps(top..<top + height) ?? true }

    /// Moves, if the key is one that scrolls. The next drawing keeps the view on the page.
    mutating func scroll(for key: Key) {
        // One line stays in view, so that the eye finds its place.
        let pageStep = max(1, height - 1)
        switch key {
        case .up, .character("k"): top -= 1
        case .down, .character("j"): top += 1
        case .pageUp: top -= pageStep
        case .pageDown, .character(" "): top += pageStep
        case .left: left -= Self.sidewaysStep
        case .right: left += Self.sidewaysStep
        case .end: top = .max / 2
        case .home:
            top = 0
            left = 0
        default: break
        }
    }

    /// Exactly `rows` lines, none wider than `columns`.
    mutating func lines(of whole: Page, in layout: Layout, columns: Int, rows: Int) -> [Line] {
        let overflow = max(0, (whole.body.map(\.widthWithTabs).max() ?? 0) - columns)
        let keys = keys(of: whole, in: layout, rows: rows, overflows: overflow > 0)
        // On a tiny screen, the body comes before the status, and that before the keys.
        let footer = (whole.status + keys.lines(in: layout)).prefix(
            max(0, rows - Self.frameHeight - 2))
        height = max(1, rows - footer.count - Self.frameHeight)
        var page = whole
        let dock = takeDock(from: &page)
        focus = page.focus

        settle(on: page, columns: columns, overflow: overflow)

        var lines = [layout.text(page.title, .strong).first ?? .blank]
        lines += visibleBody(of: page).map { cut($0, to: columns) }
        lines += Array(repeating: .blank, count: 1 + height - lines.count)
        lines.append(rule(under: page, width: layout.width))
        if !dock.isEmpty { lines += dock.map { cut($0, to: columns) } + [.blank] }
        lines += footer.map { $0.width > columns ? $0.window(from: 0, width: columns) : $0 }
        return Array(lines.prefix(rows))
    }

    /// Follows a resize and the focus, and keeps the view on the page.
    private mutating func settle(on page: Page, columns: Int, overflow: Int) {
        keepPlace(atWidth: columns, amongRows: page.body.count)
        if followsFocus { reveal(page) }
        if followsFocus, let column = page.focusColumn {
            left = column < columns - 2 ? 0 : column + Self.sidewaysStep - columns
        }
        followsFocus = false
        top = max(0, min(top, page.body.count - height))
        left = max(0, min(left, overflow))
    }

    /// A row of context that has scrolled away stays at the top, unless the focus is there.
    private func visibleBody(of page: Page) -> [Line] {
        var visible = Array(page.body.dropFirst(top).prefix(height))
        if let context = page.context, context < top, focus?.contains(top) == false {
            visible[0] = page.body[context]
        }
        return visible
    }

    /// At another width the text wraps anew, and the reader is as far through it as before.
    private mutating func keepPlace(atWidth columns: Int, amongRows rows: Int) {
        if let drawn, drawn.columns != columns, drawn.rows > 0 {
            top = min(top, drawn.rows) * rows / drawn.rows
        }
        drawn = (columns, rows)
    }

    /// Where a page is too long, takes off the rows to keep in sight, and the room for them.
    private mutating func takeDock(from page: inout Page) -> [Line] {
        guard let start = page.dockStart, page.body.count > height else { return [] }
        let dock = Array(page.body[start...])
        guard !dock.isEmpty, dock.count < height * 2 / 3 else { return [] }
        page.body.removeSubrange(start...)
        if page.body.last?.isBlank == true { page.body.removeLast() }
        page.focus = nil
        page.context = nil
        height -= dock.count + 1
        return dock
    }

    /// The page's own keys, and those for scrolling where there is something to scroll to.
    private func keys(of page: Page, in layout: Layout, rows: Int, overflows: Bool) -> [KeyHelp] {
        var keys = page.keys
        if overflows { keys.append(KeyHelp("←→", .scroll)) }
        let help: [KeyHelp] = page.takesText ? [] : [.help]
        let room =
            rows - Self.frameHeight - page.status.count - (keys + help).lines(in: layout).count
        if page.dockStart != nil, page.body.count > room {
            keys.append(KeyHelp("PgUp PgDn", .scroll))
        }
        return keys + help
    }

    /// Scrolls as little as shows the focus, with a line to spare on each side where that fits.
    private mutating func reveal(_ page: Page) {
        guard let focus else { return }
        let margin = focus.count < height ? 1 : 0
        top = max(top, focus.upperBound + 1 - height)
        top = min(top, focus.lowerBound - margin)
    }

    private func cut(_ line: Line, to columns: Int) -> Line {
        // All code moves together, so that it stays lined up.
        if line.widthWithTabs > columns || (left > 0 && line.isCode) {
            return line.window(from: left, width: columns)
        }
        // A window also turns tabs into spaces.
        return line.widthWithTabs == line.width ? line : line.window(from: 0, width: columns)
    }

    /// The line under the body, which says how far the page is scrolled.
    private func rule(under page: Page, width: Int) -> Line {
        var position = ""
        if page.body.count > height {
            let up = top > 0 ? "↑" : ""
            let down = top + height < page.body.count ? "↓" : ""
            position = " \(up)\(down) \(min(100, (top + height) * 100 / page.body.count))% "
        }
        let fits = !page.badge.isEmpty && page.badge.count + position.count < width
        let badge = fits ? page.badge + " " : ""
        let dashes = String(repeating: "─", count: max(0, width - position.count - badge.count))
        return Line([Span(badge), Span(dashes, .faint), Span(position, .strong)])
    }
}

extension Line {
    /// A tab is shown as four spaces.
    fileprivate var widthWithTabs: Int {
        let tabs = spans.reduce(0) { $0 + $1.text.utf8.count { $0 == UInt8(ascii: "\t") } }
        return width + 3 * tabs
    }

    /// Whether all of it is code, but for an indent or a gutter.
    fileprivate var isCode: Bool {
        !isRightToLeft && spans.last?.style.isCode == true
            && spans.dropFirst().allSatisfy(\.style.isCode)
    }
}
