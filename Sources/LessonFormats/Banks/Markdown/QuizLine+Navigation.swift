import LessonLocale
import LessonSyntax

// The lines that only lead to other places in the file, which a lesson does not have.
extension [QuizLine] {
    /// With blank lines in place of a table of contents, and of a link such as "Back to top".
    var withoutNavigation: [QuizLine] {
        var lines = self
        let waysBack = indices.filter { self[$0].leadsBackToTop }
        for index in contentsEntries + waysBack { lines[index] = self[index].blanked }
        return lines
    }

    /// The items before the first question that are only a link, unless there is just one.
    private var contentsEntries: [Int] {
        let opening = indices.prefix { !self[$0].isOption && !self[$0].endsInQuestionMark }
        let entries = opening.filter { self[$0].itemText?.placeOfOnlyLink != nil }
        return entries.count > 1 ? entries : []
    }
}

extension QuizLine {
    fileprivate var leadsBackToTop: Bool {
        guard role == .prose, let place = text.placeOfOnlyLink else { return false }
        return ["", "top"].contains(place)
            || place.replacing(bytes: "-", with: " ").trimmed.namesContents
    }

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
    /// Such as "Table of Contents".
    var namesContents: Bool {
        let names = Language.allCases.map { Phrase.contents[$0].lowercased() }
        return (names + ["table of contents"]).contains(lowercased())
    }

    /// What follows the `#`, if the text is nothing but a link within the page.
    fileprivate var placeOfOnlyLink: String? {
        guard includes("](#") || includes("href=\"#") else { return nil }
        let html = QuizLine.html(of: self)
        let links = html.elements { $0 == .a }
        guard links.map(\.text.trimmed) == [html.reading.trimmed] else { return nil }
        return links[0][attribute: "href"].map { String($0.dropFirst()) }
    }
}
