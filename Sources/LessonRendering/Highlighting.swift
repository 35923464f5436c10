import LessonSyntax

extension Line {
    /// The lines of some code, coloured if it is Swift.
    package static func highlighting(_ code: String, language: String?) -> [Line] {
        guard language?.lowercased() == "swift", !code.isEmpty else {
            return code.lines.map { Line($0, .code) }
        }
        // With one kind of line end, the lines can be split at a single byte.
        let source = code.lines.joined(separator: "\n")
        var lines = [Line.blank]
        var offset = 0
        func add(upTo end: Int, in style: Span.Style) {
            let rows = source.slice(offset..<end).utf8
                .split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
            for (index, row) in rows.enumerated() {
                if index > 0 { lines.append(.blank) }
                let text = String(decoding: row, as: UTF8.self)
                lines[lines.count - 1].spans.append(Span(text, style))
            }
            offset = end
        }
        for token in CodeToken.tokens(of: source) {
            guard let style = token.highlight else { continue }
            add(upTo: token.range.lowerBound, in: .code)
            add(upTo: token.range.upperBound, in: style)
        }
        add(upTo: source.utf8.count, in: .code)
        return lines
    }
}

extension CodeToken {
    private static let swiftKeywords: Set<Substring> = Set(
        """
        actor any as associatedtype async await break case catch class continue default defer \
        deinit do else enum extension fallthrough false fileprivate final for func guard if \
        import in indirect init inout internal is lazy let mutating nil nonisolated override \
        private protocol public repeat rethrows return self some static struct subscript super \
        switch throw throws true try typealias unowned var weak where while
        """.split(separator: " "))

    /// The token's style in Swift, or `nil` where it looks like any other code.
    fileprivate var highlight: Span.Style? {
        switch kind {
        case .word: colourOfWord.map { Span.Style(colour: $0, isCode: true) }
        case .string: Span.Style(colour: .green, isCode: true)
        case .number: Span.Style(colour: .cyan, isCode: true)
        case .comment: Span.Style(isFaint: true, isCode: true)
        case .sign: nil
        }
    }

    private var colourOfWord: Span.Style.Colour? {
        let first = text.utf8.first ?? 0
        if Self.swiftKeywords.contains(text[...]) || first.isOne(of: "@#") { return .magenta }
        // By custom, a capital starts the name of a type.
        return first.isUppercase ? .blue : nil
    }
}
