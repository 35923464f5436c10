import LessonSyntax

/// Running text: styles, forced line breaks and the addresses of links.
extension Layout {
    func prose(_ runs: [Run], _ base: Span.Style = .plain) -> [Line] {
        spans(of: runs, base).flatMap { $0.isEmpty ? [.blank] : wrap($0) }
    }

    /// The spans between forced line breaks.
    func spans(of runs: [Run], _ base: Span.Style = .plain) -> [[Span]] {
        guard !runs.isEmpty else { return [] }
        var rows: [[Span]] = [[]]
        var linkText = ""
        for (index, run) in runs.enumerated() {
            let previous = index > 0 ? runs[index - 1] : nil
            let next = index + 1 < runs.count ? runs[index + 1] : nil
            let style = base.applying(run.style)
            let pieces = run.markedText(between: previous, and: next, isColoured: isColoured)
                .unicodeScalars
                .split(separator: "\n", omittingEmptySubsequences: false)
            for (row, piece) in pieces.enumerated() {
                if row > 0 { rows.append([]) }
                if !piece.isEmpty { rows[rows.count - 1].append(Span(String(piece), style)) }
            }

            guard let link = run.link else { continue }
            linkText += run.text
            let isEndOfLink = next?.link != link
            guard isEndOfLink else { continue }
            let leadsOutside = ["http", "mailto:", "ftp:", "tel:"].contains(
                where: link.lowercased().hasPrefix)
            if leadsOutside, link != linkText, link != "mailto:" + linkText {
                rows[rows.count - 1] += [Span(" ("), Span(link, .link), Span(")")]
            }
            linkText = ""
        }
        return rows
    }
}

extension Run {
    /// Without colour, only marks can show where these styles start and end.
    private static let marks: [(style: Style, mark: String)] = [
        (.code, "`"), (.struck, "~~"), (.underlined, "__"),
    ]

    /// The text, with a mark at each end where its neighbour does not go on in the same style.
    fileprivate func markedText(between previous: Run?, and next: Run?, isColoured: Bool) -> String
    {
        var marked = text
        for (markedStyle, mark) in Self.marks where needsMark(of: markedStyle) {
            // Too few terminals strike text through.
            if isColoured, markedStyle != .struck { continue }
            let opening = previous?.needsMark(of: markedStyle) == true ? "" : mark
            let closing = next?.needsMark(of: markedStyle) == true ? "" : mark
            marked =
                markedStyle == .underlined
                ? marked.enclosingWords(in: opening, closing) : opening + marked + closing
        }
        return marked
    }

    /// In code, an underline's marks would read as a part of it.
    private func needsMark(of marked: Style) -> Bool {
        style.contains(marked) && (marked != .underlined || !style.contains(.code))
    }
}

extension String {
    /// The spaces at its ends stay outside.
    fileprivate func enclosingWords(in opening: String, _ closing: String) -> String {
        let before = prefix { $0 == " " }
        let rest = dropFirst(before.count)
        let spacesAfter = rest.reversed().prefix { $0 == " " }.count
        return before + opening + rest.dropLast(spacesAfter) + closing + rest.suffix(spacesAfter)
    }
}

extension Span.Style {
    fileprivate func applying(_ markup: Run.Style) -> Span.Style {
        var style = self
        style.isBold = isBold || markup.contains(.strong)
        style.isItalic = markup.contains(.emphasis)
        style.isUnderlined = isUnderlined || markup.contains(.underlined)
        if markup.contains(.code) {
            style.isCode = true
            style.colour = .cyan
        }
        return style
    }
}
