import LessonSyntax

// The parser's blocks are an enum, which could never gain a case if it were public.

extension RichText.Block {
    init(_ parsed: Block) {
        switch parsed {
        case .paragraph(let runs):
            self.init(.paragraph, runs)
        case .heading(let level, let runs):
            self.init(.heading, runs)
            self.level = level
        case .list(let numbers, let items):
            self.init(kind: .list)
            children = items.enumerated().map { index, content in
                Self(
                    kind: .listItem, children: content.map(Self.init),
                    number: numbers?[index].value)
            }
        case .code(let code):
            self.init(.code, [Run(text: code.text, style: .code)])
            language = code.language
            title = code.title
        case .table(let table):
            self.init(.table, table.caption)
            children = table.rows.map { row in
                Self(
                    kind: row.isHeader ? .headerRow : .row,
                    children: row.cells.map { Self(.cell, $0) })
            }
        case .quote(let content):
            self.init(kind: .quote, children: content.map(Self.init))
        case .callout(let title, let content):
            self.init(.callout, title)
            children = content.map(Self.init)
        case .figure(let description, let caption):
            self.init(.figure, caption)
            if !description.isEmpty { children = [Self(.paragraph, [Run(text: description)])] }
        case .rule:
            self.init(kind: .rule)
        case .lines(let lines):
            self.init(.paragraph, [Run(text: lines.joined(separator: "\n"))])
        }
    }

    private init(_ kind: Kind, _ runs: [Run]) {
        self.init(kind: kind, runs: runs.map(RichText.Run.init))
    }
}

extension RichText.Run {
    fileprivate init(_ parsed: Run) {
        var style: RichText.Style = []
        if parsed.style.contains(.code) { style.insert(.code) }
        if parsed.style.contains(.strong) { style.insert(.strong) }
        if parsed.style.contains(.emphasis) { style.insert(.emphasis) }
        if parsed.style.contains(.struck) { style.insert(.struck) }
        if parsed.style.contains(.underlined) { style.insert(.underlined) }
        self.init(text: parsed.text, style: style, link: parsed.link)
    }
}
