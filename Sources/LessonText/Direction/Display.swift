import LessonSyntax

/// How lines reach one terminal or pipe: in colour or not, and who puts right-to-left text in order.
package struct Display: Sendable {
    package enum Order: String, CaseIterable, Sendable {
        /// Text goes out in reading order, and the terminal reorders it.
        case logical
        /// We reorder it and join its letters.
        case visual
    }

    package var isStyled: Bool = false
    package var isTerminal: Bool = false
    package var order: Order = .logical
    /// Whether the terminal takes a row's direction from a control sequence, and so right-aligns it by itself.
    package var takesDirection: Bool = false
    /// The column at which right-to-left lines start.
    package var width: Int = 80

    /// Undoes what a row may have asked of the terminal.
    package static let reset: String = "\u{1B}[8h\u{1B}[0 k"

    package init() {}

    package func text(of lines: [Line]) -> String {
        lines.map { line in
            let (setUp, text) = row(line)
            return setUp + text + (setUp.isEmpty ? "\n" : "\n" + Self.reset)
        }.joined()
    }

    /// A line's text, and the control sequence that has to come before it.
    package func row(_ line: Line) -> (setUp: String, text: String) {
        func text(_ spans: [Span]) -> String { isStyled ? Line(spans).styledText : Line(spans).plainText }
        func aligned(_ spans: [Span]) -> [Span] {
            (line.isRightToLeft ? [Span(String(repeating: " ", count: max(0, width - Line(spans).width)))] : []) + spans
        }
        let order: Order = line.order ?? order
        guard isTerminal || order == .visual, !line.isBlank,
            line.isRightToLeft || line.spans.contains(where: \.text.hasRightToLeftText)
        else { return ("", text(line.spans)) }
        if order == .visual { return (isTerminal ? "\u{1B}[8l" : "", text(aligned(line.visualSpans))) }
        guard line.isRightToLeft else { return ("", text(line.spans)) }
        return takesDirection
            ? ("\u{1B}[2 k", text(line.isolatedSpans))
            : ("", text(aligned([Span("\u{2067}")] + line.isolatedSpans + [Span("\u{2069}")])))
    }
}

extension Line {
    /// With the marks that keep code left to right, and a table's cells in their columns.
    fileprivate var isolatedSpans: [Span] {
        guard isRightToLeft else { return spans }
        return spans.indices.flatMap { index in
            let span: Span = spans[index]
            guard span.style.isCode else {
                return span.text.includes("│") ? [Span("\u{200F}"), span, Span("\u{200F}")] : [span]
            }
            let (opens, closes): (Bool, Bool) = (
                index == 0 || !spans[index - 1].style.isCode, index == spans.count - 1 || !spans[index + 1].style.isCode
            )
            return (opens ? [Span("\u{2066}")] : []) + [span] + (closes ? [Span("\u{2069}")] : [])
        }
    }

    /// From left to right, with letters joined and brackets mirrored.
    fileprivate var visualSpans: [Span] {
        let source: [(scalar: Unicode.Scalar, style: Span.Style)] = isolatedSpans.flatMap { span in
            span.text.unicodeScalars.map { ($0, span.style) }
        }
        var (cells, saved): ([(scalar: Unicode.Scalar, style: Span.Style)], Int) = ([], 0)
        for (form, (scalar, style)) in zip(Joining.forms(of: source.map(\.scalar)), source) {
            // The columns that ligatures have saved are given back at the end of a table's cell.
            if scalar == "│" { (cells, saved) = (cells + Array(repeating: (" ", .plain), count: saved), 0) }
            if let form { cells.append((form, style)) } else { saved += 1 }
        }
        let paragraph: BidiParagraph = BidiParagraph(cells.map(\.scalar), isRightToLeft: isRightToLeft)
        var (pieces, marks): ([(text: String, style: Span.Style)], String) = ([], "")
        for index in paragraph.visualOrder where !cells[index].scalar.isInvisibleMark {
            let ((scalar, style), isReversed): ((Unicode.Scalar, Span.Style), Bool) = (
                cells[index], (paragraph.levels[index] ?? 0) % 2 == 1
            )
            // A terminal wants a vowel sign after its letter, whichever way the text runs.
            if isReversed, scalar.displayWidth == 0 {
                marks = String(scalar) + marks
                continue
            }
            if pieces.last?.style != style { pieces.append(("", style)) }
            pieces[pieces.count - 1].text += String(isReversed ? scalar.mirrored : scalar) + marks
            marks = ""
        }
        return pieces.map { Span($0.text, $0.style) }
    }
}
