extension Line {
    /// Rows in which the code at this line's end goes on under its own start.
    ///
    /// Unlike wrapping, it keeps every space, since two values may differ in nothing else.
    /// It is `nil` if the line does not end in code, or leaves that less than half of the width.
    func foldingCode(to width: Int) -> [Line]? {
        guard let code = spans.last, code.style.isCode else { return nil }
        let start = Line(spans.dropLast())
        guard start.width <= width / 2 else { return nil }
        let margin = Line(String(repeating: " ", count: start.width))

        var rows: [Line] = []
        var rest = code.text[...]
        while !rest.isEmpty {
            let text = rest.firstRow(within: width - start.width)
            let before = rows.isEmpty ? start : margin
            rows.append(Line(before.spans + [Span(String(text), code.style)]))
            rest = rest[text.endIndex...]
        }
        return rows.directed(rightToLeft: isRightToLeft)
    }
}

extension Substring {
    /// It ends after a word and one space, so that further spaces show at the next row's start.
    fileprivate func firstRow(within width: Int) -> Substring {
        var used = 0
        var lastBreak: Index?
        for index in indices {
            used += self[index...index].displayWidth
            guard index > startIndex else { continue }
            if used > width { return self[..<(lastBreak ?? index)] }
            if self[index] == " ", self[self.index(before: index)] != " " {
                lastBreak = self.index(after: index)
            }
        }
        return self
    }
}
