import LessonSyntax

/// Unicode's invisible controls of direction.
extension Span {
    static let rightToLeftMark: Span = .init("\u{200F}")
    static let leftToRightIsolate: Span = .init("\u{2066}")
    static let rightToLeftIsolate: Span = .init("\u{2067}")
    static let endOfIsolate: Span = .init("\u{2069}")
    static let leftToRightEmbedding: Span = .init("\u{202A}")
    static let endOfEmbedding: Span = .init("\u{202C}")
}

extension Line {
    private typealias StyledScalar = (scalar: Unicode.Scalar, style: Span.Style)

    var needsReordering: Bool {
        !isBlank && (isRightToLeft || spans.contains(where: \.text.hasRightToLeftText))
    }

    /// With the marks that keep code left to right, and a table's cells in their columns.
    var isolatedSpans: [Span] {
        guard isRightToLeft else { return spans }
        func isCode(at index: Int) -> Bool {
            spans.indices.contains(index) && spans[index].style.isCode
        }
        var isolated: [Span] = []
        for (index, span) in spans.enumerated() {
            if span.style.isCode {
                if !isCode(at: index - 1) { isolated.append(.leftToRightIsolate) }
                isolated.append(span)
                if !isCode(at: index + 1) { isolated.append(.endOfIsolate) }
            } else if span.text.includes("│") {
                isolated += [.rightToLeftMark, span, .rightToLeftMark]
            } else {
                isolated.append(span)
            }
        }
        return isolated
    }

    /// The same with the marks that came before isolates.
    var embeddedSpans: [Span] {
        isolatedSpans.map { span in
            switch span {
            case .leftToRightIsolate: .leftToRightEmbedding
            case .endOfIsolate: .endOfEmbedding
            default: span
            }
        }
    }

    /// From left to right, with letters joined and brackets mirrored.
    var visualSpans: [Span] {
        let cells = joinedScalars
        let paragraph = BidiParagraph(cells.map(\.scalar), isRightToLeft: isRightToLeft)
        var pieces: [(text: String, style: Span.Style)] = []
        var waitingMarks = ""
        for index in paragraph.visualOrder where !cells[index].scalar.isInvisibleMark {
            let (scalar, style) = cells[index]
            let isReversed = paragraph.levels[index]?.isMultiple(of: 2) == false
            // A terminal wants a vowel sign after its letter, whichever way the text runs.
            if isReversed, scalar.displayWidth == 0 {
                waitingMarks = String(scalar) + waitingMarks
                continue
            }
            if pieces.last?.style != style { pieces.append(("", style)) }
            let shown = isReversed ? scalar.mirrored : scalar
            pieces[pieces.count - 1].text += String(shown) + waitingMarks
            waitingMarks = ""
        }
        return pieces.map { Span($0.text, $0.style) }
    }

    /// In reading order, with Arabic letters in the forms that join them.
    private var joinedScalars: [StyledScalar] {
        let source: [StyledScalar] = isolatedSpans.flatMap { span in
            span.text.unicodeScalars.map { ($0, span.style) }
        }
        var joined: [StyledScalar] = []
        var savedColumns = 0
        for (form, original) in zip(Joining.forms(of: source.map(\.scalar)), source) {
            // The columns that ligatures have saved are given back at the end of a table's cell.
            if original.scalar == "│" {
                joined += Array(repeating: (" ", .plain), count: savedColumns)
                savedColumns = 0
            }
            if let form {
                joined.append((form, original.style))
            } else {
                savedColumns += 1
            }
        }
        return joined
    }
}
