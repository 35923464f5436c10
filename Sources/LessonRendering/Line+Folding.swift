extension Line {
    /// Rows in which the code at this line's end goes on under its own start.
    ///
    /// Unlike wrapping, it keeps every space, since two values may differ in nothing else.
    /// It is `nil` if the line does not end in code, or is too long even without that.
    func foldingCode(to width: Int) -> [Line]? {
        guard let code = spans.last, code.style.isCode else { return nil }
        let start = Line(spans.dropLast())
        guard start.width <= width else { return nil }
        let indent = min(start.width, width / 2)
        let margin = Line(String(repeating: " ", count: indent))

        // With little room beside its label, the code starts under it.
        var rows = indent == start.width ? [] : [start]
        var rest = code.text[...]
        while !rest.isEmpty {
            let text = rest.firstRow(within: width - indent)
            let before = rows.isEmpty ? start : margin
            rows.append(Line(before.spans + [Span(String(text), code.style)]))
            rest = rest[text.endIndex...]
        }
        return rows.directed(rightToLeft: isRightToLeft)
    }
}

extension Substring {
    /// It ends after a single space where it can, since several would not show at a row's end.
    fileprivate func firstRow(within width: Int) -> Substring {
        var used = 0
        var lastBreak: Index?
        for index in indices {
            used += self[index...index].displayWidth
            guard index > startIndex else { continue }
            if used > width { return self[..<(lastBreak ?? index)] }
            let next = self.index(after: index)
            let isBesideSpace = self[..<index].last == " " || self[next...].first == " "
            if self[index] == " ", !isBesideSpace { lastBreak = next }
        }
        return self
    }
}
