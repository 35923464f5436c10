/// Breaks styled text into lines: at spaces or between Chinese and Japanese characters, outside
/// code where it can, and never inside a grapheme cluster.
package struct Wrapper {
    private let width: Int
    private var lines: [Line] = []
    private var current: [Span] = []
    /// The width of `current`.
    private var used: Int = 0

    package static func wrap(_ spans: [Span], width: Int) -> [Line] {
        var wrapper = Wrapper(width: max(width, 2))
        for word in words(in: spans, breakingCode: false) { wrapper.add(word) }
        if !wrapper.current.isEmpty { wrapper.endLine() }
        return wrapper.lines
    }

    /// The width of the widest word, below which a word has to be cut.
    static func narrowestFit(of spans: [Span]) -> Int {
        words(in: spans, breakingCode: true).map(\.width).max() ?? 0
    }

    private init(width: Int) { self.width = width }

    /// Text between two places where a line may break.
    private struct Word {
        /// The space before the word, which a line break replaces.
        var gap: Span?
        var parts: [Span] = []

        var width: Int { parts.reduce(0) { $0 + $1.width } }
    }

    private static func words(in spans: [Span], breakingCode: Bool) -> [Word] {
        var words: [Word] = [Word()]
        for span in spans {
            guard breakingCode || !span.style.isCode else {
                words[words.count - 1].parts.append(span)
                continue
            }
            let pieces = span.text.split(separator: " ", omittingEmptySubsequences: false)
            for (index, piece) in pieces.enumerated() {
                if index > 0 {
                    // In code, the number of spaces may be the very point.
                    let isRun = span.style.isCode && words[words.count - 1].parts.isEmpty
                    let earlier = isRun ? words[words.count - 1].gap?.text ?? "" : ""
                    words.append(Word(gap: Span(earlier + " ", span.style)))
                }
                append(piece, span.style, to: &words)
            }
        }
        return words.filter { !$0.parts.isEmpty }
    }

    /// Adds text without spaces to the last word, and starts new ones where a line may break.
    private static func append(_ text: Substring, _ style: Span.Style, to words: inout [Word]) {
        guard !text.isEmpty else { return }
        var previous = words[words.count - 1].parts.last?.text.last
        guard previous?.isSetWithoutSpaces == true || text.mayBeSetWithoutSpaces else {
            return words[words.count - 1].parts.append(Span(String(text), style))
        }
        for character in text {
            if previous?.allowsBreak(before: character) == true { words.append(Word()) }
            words[words.count - 1].parts.append(Span(String(character), style))
            previous = character
        }
    }

    /// Code that fits on no line is broken at its own spaces.
    private mutating func add(_ word: Word) {
        guard word.width > width else { return place(word) }
        for (index, piece) in Self.words(in: word.parts, breakingCode: true).enumerated() {
            place(Word(gap: index == 0 ? word.gap : piece.gap, parts: piece.parts))
        }
    }

    private mutating func place(_ word: Word) {
        let needed = word.width
        if used > 0, used + (word.gap?.width ?? 0) + needed > width { endLine() }
        if used > 0, let gap = word.gap { append(gap) }
        var isInAddress = false
        for part in word.parts {
            // A cut address cannot be clicked or copied. It runs over, with its closing marks.
            isInAddress =
                part.style == .link || (isInAddress && part.text.allSatisfy(\.isNeverFirst))
            if needed <= width || isInAddress {
                append(part)
            } else {
                appendCuttingAtEdge(part)
            }
        }
    }

    private mutating func appendCuttingAtEdge(_ span: Span) {
        for syllables in span.text.cutBetweenThaiSyllables {
            let needed = Span(String(syllables), span.style).width
            if used > 0, needed <= width, used + needed > width { endLine() }
            for character in syllables {
                let piece = Span(String(character), span.style)
                if used > 0, used + piece.width > width { endLine() }
                append(piece)
            }
        }
    }

    private mutating func append(_ span: Span) {
        used += span.width
        if current.last?.style == span.style {
            current[current.count - 1].extend(by: span)
        } else {
            current.append(span)
        }
    }

    private mutating func endLine() {
        lines.append(Line(current))
        current = []
        used = 0
    }
}
