import LessonModel
import LessonSyntax

/// Lays a lesson's HTML out as lines of a given width.
package struct Layout: Sendable {
    package var width: Int
    /// The language of the labels that LessonKit adds.
    package var language: Language

    /// The direction of the lesson's own text.
    package var isRightToLeft: Bool

    package init(width: Int, language: Language, content: LanguageTag? = nil) {
        isRightToLeft = (content ?? language.tag).isRightToLeft
        self.width = width
        self.language = language
    }

    package func narrowed(by columns: Int) -> Layout {
        var layout: Layout = self
        layout.width = max(2, width - columns)
        return layout
    }

    package func text(_ text: String, _ style: Span.Style = .plain) -> [Line] {
        wrap([Span(text.collapsingSpaces, style)]).directed(
            rightToLeft: isRightToLeft || (language == .arabic && text.hasRightToLeftText))
    }
    package func say(_ phrase: Phrase, _ style: Span.Style = .plain) -> [Line] {
        text(phrase[language], style).directed(rightToLeft: language == .arabic)
    }
    package func wrap(_ spans: [Span]) -> [Line] {
        Wrapper.wrap(spans, width: width).directed(rightToLeft: isRightToLeft)
    }

    /// Wraps the messages that are too long under their own indent. Code and the marks under it, indented by four, stay whole.
    package func fitting(_ lines: [Line]) -> [Line] {
        lines.flatMap { line in
            let indent: Int = line.plainText.prefix { $0 == " " }.count
            return line.width <= width || indent == 4
                ? [line]
                : Wrapper.wrap(
                    line.spans.drop { $0.text.isBlank }.map { Span($0.text, $0.style.isCode ? .plain : $0.style) },
                    width: width - indent
                ).indented(by: indent)
        }
    }

    /// HTML of any kind. Text without tags keeps its line breaks only where `isBlock`.
    package func html(_ source: String, isBlock: Bool = true) -> [Line] {
        let document: HTMLDocument = HTMLDocument(source)
        return !isBlock && document.hasLostMarkup ? prose(document.runs) : blocks(document.blocks)
    }

    /// Inline HTML behind a marker such as a bullet or a number.
    package func item(_ marker: String, _ style: Span.Style = .plain, html source: String) -> [Line] {
        narrowed(by: marker.displayWidth).html(source, isBlock: false).prefixed(Span(marker, style))
    }

    package func heading(_ title: String, level: Int) -> [Line] { underlined(text(title, .heading), level: level) }

    func prose(_ runs: [Run], _ base: Span.Style = .plain) -> [Line] {
        spans(of: runs, base).flatMap { $0.isEmpty ? [.blank] : wrap($0) }
    }

    /// The spans between forced line breaks.
    func spans(of runs: [Run], _ base: Span.Style = .plain) -> [[Span]] {
        var rows: [[Span]] = runs.isEmpty ? [] : [[]]
        var linkText: String = ""
        for (index, run) in runs.enumerated() {
            let isCode: Bool = run.style.contains(.code)
            var style: Span.Style = base
            style.isBold = base.isBold || run.style.contains(.strong)
            style.isItalic = run.style.contains(.emphasis)
            if isCode { (style.isCode, style.colour) = (true, .cyan) }
            // Without colour, only marks can show where code or struck text starts and ends.
            var text: String = run.text
            for (kind, mark) in [(Run.Style.code, "`"), (.struck, "~~")] where run.style.contains(kind) {
                if index == 0 || !runs[index - 1].style.contains(kind) { text = mark + text }
                if index == runs.count - 1 || !runs[index + 1].style.contains(kind) { text += mark }
            }
            for (row, piece) in text.unicodeScalars.split(separator: "\n", omittingEmptySubsequences: false)
                .enumerated()
            {
                if row > 0 { rows.append([]) }
                if !piece.isEmpty { rows[rows.count - 1].append(Span(String(piece), style)) }
            }
            guard let link = run.link else { continue }
            linkText += run.text
            guard index == runs.count - 1 || runs[index + 1].link != link else { continue }
            if link != linkText, link.lowercased().hasPrefix("http") || link.hasPrefix("mailto:") {
                rows[rows.count - 1] += [Span(" ("), Span(link, .link), Span(")")]
            }
            linkText = ""
        }
        return rows
    }

    func blocks(_ blocks: [Block]) -> [Line] { blocks.map(lines).spaced }

    private func lines(of block: Block) -> [Line] {
        switch block {
        case .paragraph(let runs): return prose(runs)
        case .heading(let level, let runs): return underlined(prose(runs, .heading), level: level)
        case .list(let start, let items): return list(items, start: start)
        case .code(let block): return code(block)
        case .table(let table):
            return [prose(table.caption, .strong), TableLayout(table, in: self).lines].spaced.directed(
                rightToLeft: isRightToLeft)
        case .quote(let content): return barred(narrowed(by: 2).blocks(content), with: "> ")
        case .callout(let title, let content):
            return barred(narrowed(by: 2).prose(title, .strong) + narrowed(by: 2).blocks(content), with: "│ ")
        case .figure(let description, let caption):
            let inner: Layout = narrowed(by: 2)
            let label: String = Phrase.figure[language] + (caption.isEmpty ? "" : ": ")
            return barred(inner.prose([Run(text: label)] + caption, .strong) + inner.text(description), with: "┆ ")
        case .rule: return [Line(String(repeating: "─", count: min(width, 20)), .faint)]
        case .lines(let lines): return looseLines(lines)
        }
    }

    private func underlined(_ lines: [Line], level: Int) -> [Line] {
        guard let widest = lines.map(\.width).max(), level <= 3 else { return lines }
        return lines
            + [Line(String(repeating: ["═", "─", "┄"][level - 1], count: min(widest, width)), .faint)].directed(
                rightToLeft: lines[0].isRightToLeft)
    }

    private func barred(_ lines: [Line], with bar: String) -> [Line] {
        lines.prefixed(Span(bar, .faint), rest: Span(bar, .faint))
    }

    private func list(_ items: [[Block]], start: Int?) -> [Line] {
        let markers: [String] = items.indices.map { index in start.map { "\($0 + index). " } ?? "• " }
        let markerWidth: Int = markers.map(\.count).max() ?? 0
        let inner: Layout = narrowed(by: markerWidth)
        return zip(markers, items).flatMap { marker, item in
            var lines: [Line] = []
            for block in item {
                if case .list = block {} else if !lines.isEmpty { lines.append(.blank) }
                lines += inner.lines(of: block)
            }
            return lines.prefixed(Span(marker.leftPadded(to: markerWidth)))
        }
    }

    /// Text without markup: each line as it is, wrapped under its own indent.
    private func looseLines(_ source: [String]) -> [Line] {
        var lines: [Line] = []
        for line in source {
            let indent: Int = min(line.prefix { $0 == " " }.count, width / 2)
            if !line.isBlank {
                lines +=
                    (line.displayWidth <= width ? [Line(line)] : narrowed(by: indent).text(line).indented(by: indent))
                    .directed(rightToLeft: isRightToLeft && line.hasRightToLeftText)
            } else if lines.last?.isBlank == false {
                lines.append(.blank)
            }
        }
        return lines.last?.isBlank == true ? lines.dropLast() : lines
    }

    /// Code exactly as written, under its title. It is never wrapped.
    package func code(_ block: CodeBlock, numbered: Bool = false) -> [Line] {
        let source: [Line] = Line.highlighting(block.text, language: block.language)
        let digits: Int = String(source.count).count
        let body: [Line] = source.enumerated().flatMap { index, text in
            let gutter: String = numbered ? "\(index + 1)".leftPadded(to: digits + 2) + " │ " : "    "
            return [text].prefixed(Span(gutter, .faint))
        }
        return
            (block.title.map { narrowed(by: 2).text("[\($0)]", .faint).indented(by: 2).directed(rightToLeft: false) }
            ?? []) + body
    }
}

extension String {
    package func leftPadded(to width: Int) -> String {
        String(repeating: " ", count: Swift.max(0, width - displayWidth)) + self
    }
    package func rightPadded(to width: Int) -> String {
        self + String(repeating: " ", count: Swift.max(0, width - displayWidth))
    }
}
