import LessonSyntax

// The lines that only lead to other places in the file, which a lesson does not have.
extension [QuizLine] {
    /// With blank lines in place of a table of contents, and of a link such as "Back to top".
    var withoutNavigation: [QuizLine] {
        let links = Dictionary(grouping: filter(\.hasLinkWithinPage), by: \.text)
        let repeated = links.filter { $1.count > 1 && $1[0].isOnlyALink }
        var lines = map { repeated[$0.text] == nil ? $0 : $0.blanked(asContents: false) }

        let firstOption = firstIndex(where: \.isOption) ?? endIndex
        for list in (0..<firstOption).split(whereSeparator: { !self[$0].isEntry })
        where list.count(where: { self[$0].hasLinkWithinPage }) > Swift.max(1, list.count / 3) {
            for index in list { lines[index] = self[index].blanked(asContents: true) }
        }
        return lines
    }
}

extension QuizLine {
    fileprivate var hasLinkWithinPage: Bool {
        role != .code && (text.includes("](#") || text.includes("href=\"#"))
    }

    fileprivate var isOnlyALink: Bool {
        let html = Self.html(of: text)
        return role == .prose
            && html.elements { $0 == .a }.map(\.text.trimmed) == [html.reading.trimmed]
    }

    /// Whether it is an item of a list, or a row of a table.
    fileprivate var isEntry: Bool {
        role == .numbered || (role == .prose && ["- ", "* ", "|"].contains(where: text.hasPrefix))
    }

    fileprivate var isOption: Bool {
        switch role {
        case .task, .lettered: true
        case .blank, .rule, .prose, .code, .heading, .numbered: false
        }
    }
}
