import LessonLocale
import LessonSyntax

/// Headings, lists, code and the other blocks of a lesson's HTML.
extension Layout {
    /// What underlines a heading of level 1, 2 and 3. Deeper ones have no line.
    private static let headingRules: [String] = ["═", "─", "┄"]
    private static let widestRule: Int = 20

    func blocks(_ blocks: [Block]) -> [Line] { blocks.map(lines).spaced }

    /// Code exactly as written, under its title. It is never wrapped.
    package func code(_ block: CodeBlock, numbered: Bool = false) -> [Line] {
        let source = Line.highlighting(block.text, language: block.language)
        let digits = String(source.count).count
        let indent = String(repeating: " ", count: Self.codeIndent)
        let body = source.enumerated().flatMap { index, line in
            let gutter = numbered ? "\(index + 1)".leftPadded(to: digits + 2) + " │ " : indent
            return [line].prefixed(Span(gutter, .faint))
        }
        guard let title = block.title else { return body }
        let caption = narrowed(by: 2).text("[\(title)]", .faint).indented(by: 2)
        return caption.directed(rightToLeft: false) + body
    }

    func underlined(_ lines: [Line], level: Int) -> [Line] {
        guard let widest = lines.map(\.width).max(), level <= Self.headingRules.count else {
            return lines
        }
        let rule = String(repeating: Self.headingRules[level - 1], count: min(widest, width))
        return lines + [Line(rule, .faint)].directed(rightToLeft: lines[0].isRightToLeft)
    }

    private func lines(of block: Block) -> [Line] {
        switch block {
        case .paragraph(let runs):
            return prose(runs)
        case .heading(let level, let runs):
            return underlined(prose(runs, .heading), level: level)
        case .list(let numbers, let items):
            return list(items, numbers: numbers)
        case .code(let block):
            guard let example = block.offset.flatMap({ examples[$0] }) else { return code(block) }
            return lines(of: example, code: code(block))
        case .table(let table):
            let parts = [prose(table.caption, .strong), TableLayout(table, in: self).lines]
            return parts.spaced.directed(rightToLeft: isRightToLeft)
        case .quote(let content):
            return barred(with: "> ") { $0.blocks(content) }
        case .callout(let title, let content):
            return barred(with: "│ ") { $0.prose(title, .strong) + $0.blocks(content) }
        case .figure(let description, let caption):
            let label = Run(text: Phrase.figure[language] + (caption.isEmpty ? "" : ": "))
            return barred(with: "┆ ") {
                $0.prose([label] + caption, .strong) + $0.text(description)
            }
        case .rule:
            return [Line(String(repeating: "─", count: min(width, Self.widestRule)), .faint)]
        case .lines(let lines):
            return looseLines(lines)
        }
    }

    /// Content behind a bar, in the width that the bar leaves.
    private func barred(with bar: String, content: (Layout) -> [Line]) -> [Line] {
        let prefix = Span(bar, .faint)
        return content(narrowed(by: prefix.width)).prefixed(prefix, rest: prefix)
    }

    private func list(_ items: [[Block]], numbers: [ListNumber]?) -> [Line] {
        let markers = numbers?.map { $0.label + ". " } ?? items.map { _ in "• " }
        let markerWidth = markers.map(\.count).max() ?? 0
        let inner = narrowed(by: markerWidth)
        return zip(markers, items).flatMap { marker, item in
            inner.listItem(item).prefixed(Span(marker.leftPadded(to: markerWidth)))
        }
    }

    private func listItem(_ content: [Block]) -> [Line] {
        var result: [Line] = []
        for block in content {
            // A nested list follows its item's text without a gap.
            let isList = if case .list = block { true } else { false }
            if !isList, !result.isEmpty { result.append(.blank) }
            result += lines(of: block)
        }
        return result
    }

    /// Text without markup: each line as it is, and one blank line for any number of them.
    private func looseLines(_ source: [String]) -> [Line] {
        var lines: [Line] = []
        for line in source {
            if !line.isBlank {
                let startsAtRight = isRightToLeft && line.hasRightToLeftText
                lines += wrappedUnderItsIndent(line).directed(rightToLeft: startsAtRight)
            } else if lines.last?.isBlank == false {
                lines.append(.blank)
            }
        }
        if lines.last?.isBlank == true { lines.removeLast() }
        return lines
    }

    private func wrappedUnderItsIndent(_ line: String) -> [Line] {
        guard line.displayWidth > width else { return [Line(line)] }
        let indent = min(line.prefix { $0 == " " }.count, width / 2)
        return narrowed(by: indent).text(line).indented(by: indent)
    }
}
