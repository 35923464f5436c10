import LessonSyntax

extension Line {
    private static let keywords: Set<Substring> = Set(
        """
        actor any as associatedtype async await break case catch class continue default defer deinit do else enum extension fallthrough false \
        fileprivate final for func guard if import in indirect init inout internal is lazy let mutating nil nonisolated override private protocol \
        public repeat rethrows return self some static struct subscript super switch throw throws true try typealias unowned var weak where while
        """.split(separator: " "))

    /// The lines of some code, coloured if it is Swift.
    package static func highlighting(_ code: String, language: String?) -> [Line] {
        let source: String = code.lines.joined(separator: "\n")
        guard language?.lowercased() == "swift", !code.isEmpty else { return code.lines.map { Line($0, .code) } }
        var (lines, offset): ([Line], Int) = ([.blank], 0)
        func add(upTo end: Int, _ colour: Span.Style.Colour?, isFaint: Bool = false) {
            for (row, text) in source.slice(offset..<end).utf8.split(separator: 0x0A, omittingEmptySubsequences: false)
                .enumerated()
            {
                if row > 0 { lines.append(.blank) }
                lines[lines.count - 1].spans.append(
                    Span(
                        String(decoding: text, as: UTF8.self),
                        Span.Style(colour: colour, isFaint: isFaint, isCode: true)))
            }
            offset = end
        }
        for token in CodeToken.tokens(of: source) {
            let first: UInt8 = token.text.utf8.first ?? 0
            let ofWord: Span.Style.Colour? =
                keywords.contains(token.text[...]) || first.isOne(of: "@#") ? .magenta : first.isUppercase ? .blue : nil
            let colour: Span.Style.Colour? =
                token.kind == .word ? ofWord : token.kind == .string ? .green : token.kind == .number ? .cyan : nil
            guard colour != nil || token.kind == .comment else { continue }
            add(upTo: token.range.lowerBound, nil)
            add(upTo: token.range.upperBound, colour, isFaint: token.kind == .comment)
        }
        add(upTo: source.utf8.count, nil)
        return lines
    }

    /// What shows of a long line that is scrolled by `offset` columns. A mark stands at each end where it goes on.
    package func window(from offset: Int, width limit: Int) -> Line {
        var (cut, column): (Line, Int) = (self, 0)
        let cells: [Span] = spans.flatMap { span in
            span.text.replacing(bytes: "\t", with: "    ").map { Span(String($0), span.style) }
        }
        let total: Int = cells.reduce(0) { $0 + $1.width }
        let (start, goesOn): (Int, Bool) = (offset > 0 ? offset + 1 : 0, total > offset + limit)
        cut.spans = cells.filter { cell in
            defer { column += cell.width }
            return column >= start && column + cell.width <= offset + limit - (goesOn ? 1 : 0)
        }
        cut.spans =
            (offset > 0 && total > 0 ? [Span("‹", .strong)] : []) + cut.spans + (goesOn ? [Span("›", .strong)] : [])
        return cut
    }
}
