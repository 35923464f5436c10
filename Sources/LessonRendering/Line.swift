/// One row of text, in reading order.
package struct Line: Sendable, Equatable {
    /// A place in a lesson that a reader can go to.
    package enum Anchor: Sendable, Hashable {
        /// The first line of a section's heading, counted from 0.
        case heading(Int)
        /// Any line of the block with this number.
        case example(Int)
    }

    package var spans: [Span]
    package var anchor: Anchor?
    /// Whether it starts at the right.
    package var isRightToLeft: Bool = false
    /// Set to show this one line in a given way, whatever the display's is.
    package var order: Display.Order?

    package init(_ spans: [Span]) { self.spans = spans }
    package init(_ text: String, _ style: Span.Style = .plain) { spans = [Span(text, style)] }

    package static let blank: Line = .init([])

    package var width: Int { spans.reduce(0) { $0 + $1.width } }
    package var isBlank: Bool { spans.allSatisfy(\.text.isEmpty) }
    package var plainText: String { spans.map(\.text).joined() }

    /// The text with ANSI styles.
    package var styledText: String { spans.map(\.styledText).joined() }
}

extension Span {
    fileprivate var styledText: String {
        let codes = style.ansiCodes
        guard !codes.isEmpty, !text.isEmpty else { return text }
        return "\u{1B}[\(codes.joined(separator: ";"))m\(text)\u{1B}[0m"
    }

    fileprivate var withoutTrailingSpaces: Span {
        var bare = text
        while bare.last == " " { bare.removeLast() }
        return Span(bare, style)
    }
}

extension Span.Style {
    /// The parameters of the control sequence "select graphic rendition".
    fileprivate var ansiCodes: [String] {
        var codes: [String] = []
        if isBold { codes.append("1") }
        if isFaint { codes.append("2") }
        if isItalic { codes.append("3") }
        if isUnderlined { codes.append("4") }
        if isInverse { codes.append("7") }
        if let colour { codes.append("38;5;\(colour.rawValue)") }
        return codes
    }
}

extension [Line] {
    /// The lines behind a prefix: `first` on the first line, and `rest` or as many spaces on the
    /// others.
    package func prefixed(_ first: Span, rest: Span? = nil) -> [Line] {
        let rest = rest ?? Span(String(repeating: " ", count: first.width))
        let isRightToLeft = contains(where: \.isRightToLeft)
        var lines = isEmpty ? [.blank] : self
        for index in lines.indices {
            var prefix = index == 0 ? first : rest
            if lines[index].isBlank {
                // A bar goes on through a blank line, on the side where the text starts.
                lines[index].isRightToLeft = isRightToLeft
                prefix = prefix.withoutTrailingSpaces
            }
            lines[index].spans.insert(prefix, at: 0)
        }
        return lines
    }

    package func directed(rightToLeft: Bool) -> [Line] {
        map { line in
            var line = line
            line.isRightToLeft = rightToLeft
            return line
        }
    }

    package func anchored(_ anchor: Line.Anchor) -> [Line] {
        map { line in
            var line = line
            line.anchor = anchor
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
