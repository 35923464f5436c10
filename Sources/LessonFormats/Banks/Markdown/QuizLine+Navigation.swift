import LessonSyntax

// The lines that only lead to other places in the file, which a lesson does not have.
extension [QuizLine] {
    /// With blank lines in place of a table of contents, and of a link such as "Back to top".
    var withoutNavigation: [QuizLine] {
        var lines = self
        for index in contentsEntries + linksAfterAnswers { lines[index] = self[index].blanked }
        return lines
    }

    /// The items before the first option that are only a link, unless there is just one.
    private var contentsEntries: [Int] {
        let entries = indices.prefix { !self[$0].isOption }.filter {
            self[$0].itemText?.isOnlyALinkWithinPage == true
        }
        return entries.count > 1 ? entries : []
    }

    /// The lines that are only a link, and end more than one question.
    private var linksAfterAnswers: [Int] {
        var isPastOptions = false
        let links = indices.filter { index in
            let line = self[index]
            if case .heading = line.role { isPastOptions = false }
            if line.role == .numbered { isPastOptions = false }
            if line.isOption || line.isFolded { isPastOptions = true }
            return isPastOptions && line.role == .prose && line.text.isOnlyALinkWithinPage
        }
        return Dictionary(grouping: links) { self[$0].text }.values.filter { $0.count > 1 }
            .flatMap { $0 }
    }
}

extension QuizLine {
    /// What follows the mark of a list's item.
    fileprivate var itemText: String? {
        if role == .numbered { return text.withoutQuestionNumber }
        return role == .prose && ["- ", "* "].contains(text.prefix(2))
            ? text.dropFirst().trimmed : nil
    }

    fileprivate var isOption: Bool {
        switch role {
        case .task, .lettered: true
        case .blank, .rule, .prose, .code, .heading, .numbered: false
        }
    }
}

extension String {
    fileprivate var isOnlyALinkWithinPage: Bool {
        guard includes("](#") || includes("href=\"#") else { return false }
        let html = QuizLine.html(of: self)
        return html.elements { $0 == .a }.map(\.text.trimmed) == [html.reading.trimmed]
    }
}
