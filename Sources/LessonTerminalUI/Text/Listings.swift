import LessonLocale
import LessonRendering
import LessonStudy
import LessonSyntax

// Lists that a command prints, and that nothing is chosen from.
extension Layout {
    package func listing(of flow: PracticeFlow, folder: WorkFolder) -> [Line] {
        let menu = Menu(flow, suggested: 0, folder: folder.path, in: language)
        let rows = menu.rows.indices.flatMap { index in
            var row = menu.lines(ofRow: index, in: self, marker: Span("  "))
            row[row.count - 1].spans.append(Span("  \(flow.exercises[index].named.name)", .gutter))
            return menu.heading(beforeRow: index, in: self) + row
        }
        return [menu.introduction.flatMap { say($0, .faint) }, rows].spaced
    }

    /// Each hit's lesson is named by its id too, since that is what other commands take.
    package func listing(of hits: [CourseSearch.Hit], for query: String) -> [Line] {
        let menu = Menu(hits, for: query)
        return hits.enumerated().map { index, hit in
            var place = Phrase.glossary[language]
            if case .section(let section) = hit.place { place = section.file.id }
            return [Line("[\(place)]", .faint)]
                + menu.lines(ofRow: index, in: self, marker: Span(""))
        }.spaced
    }
}

extension Layout {
    /// Says where a file is. Its path is never broken, so that it can be copied.
    func note(on file: CodeFile) -> [Line] {
        let sentence = Phrase.workIn("", isNew: file.isNew || file.isUntouched)[language]
        let place = forOwnWords.wrap([Span(sentence, .strong), Span(file.path, .link)])
        let tables = file.tables.flatMap { item("  • ", html: "<code>\($0.escapedForHTML)</code>") }
        return [titled(.tables, tables), place].spaced
    }
}
