import LessonLocale
import LessonRendering
import LessonStudy
import LessonSyntax
import LessonTerminalUI
import LessonWorkspace

extension Command {
    static let search: Command = .init(
        name: "search", operands: "WORD…", operandCount: 1...Int.max,
        summary: "Finds lessons, sections and glossary terms.",
        details: """
            Lists the places that have all the words, the best first. Your language is searched, \
            and if that has nothing, each of the others. Questions are never searched.
            """,
        ownFlags: [SearchRun.place, SearchRun.format, .language, .width, .noProgress]
    ) { arguments, console throws(CommandFailure) in
        try SearchRun(arguments: arguments, console: console).run()
        return .fine
    }
}

/// One run of `lesson search`.
private struct SearchRun {
    static let place: Flag = .init(
        "in", .text("PATH"), help: "Searches this folder or file, and not the bundled course.")
    static let format: Flag = .init(
        "format", .cases(of: ResultFormat.self), help: "With json, the hits are for a program.")

    let arguments: Arguments
    let console: Console

    func run() throws(CommandFailure) {
        let selection = try LessonSelection(arguments.text(Self.place), arguments, console)
        let content = try selection.unit(warns: false).edition.language
        try selection.passOverDamaged(among: selection.namedPart.units)
        let query = arguments.operands.joined(separator: " ")
        let hits = hits(for: query, in: selection)
        let language = selection.languages.prompts(for: content)
        if arguments.choice(Self.format) == ResultFormat.json {
            let json = JSONValue.members(["hits": .array(hits.map(\.json))])
            console.output.write(formatted: json.compact + "\n")
        } else if hits.isEmpty {
            console.tell([.nothingFound(query)], in: language)
        } else {
            let layout = Layout(
                width: console.readingWidth(as: arguments), language: language)
            console.output.write(layout.listing(of: hits, for: query))
        }
    }

    private func hits(for query: String, in selection: LessonSelection) -> [CourseSearch.Hit] {
        let choices = [selection.languages.wanted] + selection.writtenLanguages.map { [$0] }
        for languages in choices {
            let hits = CourseSearch(selection.namedPart(in: languages)).hits(for: query)
            if !hits.isEmpty { return hits }
        }
        return []
    }
}
