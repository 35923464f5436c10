/// How lines reach one terminal or pipe: in colour or not, and who puts right-to-left text in
/// order.
package struct Display: Sendable {
    /// The order in which the characters of a line are sent.
    package enum Order: String, CaseIterable, Sendable {
        /// Text goes out in reading order, and the terminal reorders it.
        case logical
        /// We reorder it and join its letters.
        case visual
    }

    package var isStyled: Bool = false
    package var isTerminal: Bool = false
    package var order: Order = .logical
    /// Whether the terminal takes a row's direction from a control sequence, and so right-aligns
    /// it by itself.
    package var takesDirection: Bool = false
    /// Whether the terminal knows only Unicode's older marks, and right-aligns a row by itself.
    package var lacksIsolates: Bool = false
    /// The column at which right-to-left lines start.
    package var width: Int = 80

    /// Undoes what a row may have asked of the terminal.
    package static let reset: String = "\u{1B}[8h\u{1B}[0 k"

    /// Tells the terminal not to reorder a row.
    private static let leaveInOrder: String = "\u{1B}[8l"
    /// Tells the terminal that a row runs right to left.
    private static let runRightToLeft: String = "\u{1B}[2 k"

    package init() {}

    package func text(of lines: [Line]) -> String {
        lines.map { line in
            let (setUp, text) = row(line)
            return setUp + text + (setUp.isEmpty ? "\n" : "\n" + Self.reset)
        }.joined()
    }

    /// A line's text, and the control sequence that has to come before it.
    package func row(_ line: Line) -> (setUp: String, text: String) {
        let order = line.order ?? order
        guard isTerminal || order == .visual, line.needsReordering else {
            return ("", text(of: line.spans))
        }
        switch order {
        case .visual:
            let spans = line.isRightToLeft ? rightAligned(line.visualSpans) : line.visualSpans
            return (isTerminal ? Self.leaveInOrder : "", text(of: spans))
        case .logical where !line.isRightToLeft:
            return ("", text(of: line.spans))
        case .logical where takesDirection:
            return (Self.runRightToLeft, text(of: line.isolatedSpans))
        case .logical where lacksIsolates:
            return ("", text(of: withOlderMarks(line)))
        case .logical:
            let isolated = [Span.rightToLeftIsolate] + line.isolatedSpans + [Span.endOfIsolate]
            return ("", text(of: rightAligned(isolated)))
        }
    }

    private func text(of spans: [Span]) -> String {
        isStyled ? Line(spans).styledText : Line(spans).plainText
    }

    /// Each of them takes up a cell there, so a row gets only those that cost it no letter.
    private func withOlderMarks(_ line: Line) -> [Span] {
        let choices = [line.embeddedSpans, line.spans].map { [Span.rightToLeftMark] + $0 }
        return choices.first { line.width + $0.count - line.spans.count <= width } ?? line.spans
    }

    private func rightAligned(_ spans: [Span]) -> [Span] {
        let padding = max(0, width - Line(spans).width)
        return [Span(String(repeating: " ", count: padding))] + spans
    }
}
