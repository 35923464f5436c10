/// One row of text, in reading order.
package struct Line: Sendable, Equatable {
    package var spans: [Span]
    /// Whether it starts at the right.
    package var isRightToLeft: Bool = false
    /// Set to show this one line in a given way, whatever the display's is.
    package var order: Display.Order?

    package init(_ spans: [Span]) { self.spans = spans }
    package init(_ text: String, _ style: Span.Style = .plain) { spans = [Span(text, style)] }

    package static let blank: Line = Line([])

    package var width: Int { spans.reduce(0) { $0 + $1.width } }
    package var isBlank: Bool { spans.allSatisfy(\.text.isEmpty) }
    package var plainText: String { spans.map(\.text).joined() }

    /// The text with ANSI styles.
    package var styledText: String {
        spans.map { span in
            let style: Span.Style = span.style
            let codes: [Int?] =
                [
                    style.isBold ? 1 : nil, style.isFaint ? 2 : nil, style.isItalic ? 3 : nil,
                    style.isUnderlined ? 4 : nil,
                    style.isInverse ? 7 : nil,
                ] + (style.colour.map { [38, 5, $0.rawValue] } ?? [])
            let sequence: String = codes.compactMap { $0.map(String.init) }.joined(separator: ";")
            return sequence.isEmpty || span.text.isEmpty ? span.text : "\u{1B}[\(sequence)m\(span.text)\u{1B}[0m"
        }.joined()
    }
}

extension [Line] {
    /// The lines behind a prefix: `first` on the first line, and `rest` or as many spaces on the others.
    package func prefixed(_ first: Span, rest: Span? = nil) -> [Line] {
        let rest: Span = rest ?? Span(String(repeating: " ", count: first.width))
        let isRightToLeft: Bool = contains(where: \.isRightToLeft)
        return (isEmpty ? [.blank] : self).enumerated().map { index, line in
            var line: Line = line
            if line.isBlank { line.isRightToLeft = isRightToLeft }
            let prefix: Span = index == 0 ? first : rest
            let bare: Substring = prefix.text.prefix(
                prefix.text.count - prefix.text.reversed().prefix { $0 == " " }.count)
            line.spans.insert(line.isBlank ? Span(String(bare), prefix.style) : prefix, at: 0)
            return line
        }
    }

    package func directed(rightToLeft: Bool) -> [Line] {
        map { line in
            var line: Line = line
            line.isRightToLeft = rightToLeft
            return line
        }
    }

    package func indented(by columns: Int) -> [Line] {
        isEmpty ? [] : prefixed(Span(String(repeating: " ", count: columns)))
    }

    package func text() -> String { map { $0.plainText + "\n" }.joined() }
}

extension [[Line]] {
    /// The groups that have lines, with a blank line between them.
    package var spaced: [Line] { [Line](filter { !$0.isEmpty }.joined(separator: [Line.blank])) }
}
