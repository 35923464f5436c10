import LessonRendering

/// The pages of `--help`, from the commands' one description.
enum Help {
    private static let layout: Layout = .init(width: 80, language: .english)
    /// A longer term gets a line to itself, so that it does not squeeze the whole table.
    private static let widestTerm: Int = 22
    private static let margin: String = "  "

    static var overview: [Line] {
        let purpose = """
            Take, check and write lessons. `lesson` alone goes on with the bundled Swift course.
            """
        return [
            layout.text(purpose),
            [Line("Usage: lesson COMMAND [ARGUMENTS]", .strong)],
            table(Program.commands.map { ($0.name, $0.summary) }),
            layout.text("`lesson COMMAND --help` tells more, and `lesson --version` the version."),
        ].spaced
    }

    static func page(of command: Command) -> [Line] {
        [
            layout.text(command.summary),
            [Line("Usage: \(command.usage)", .strong)],
            layout.text(command.details),
            table(command.flags.map { ($0.usage, $0.help) }),
        ].spaced
    }

    private static func table(_ rows: [(term: String, meaning: String)]) -> [Line] {
        let termWidth = rows.map(\.term.count).filter { $0 <= widestTerm }.max() ?? widestTerm
        let column = termWidth + 2 * margin.count
        return rows.flatMap { term, meaning in
            let lines = layout.narrowed(by: column).text(meaning)
            if term.count > widestTerm { return [Line(margin + term)] + lines.indented(by: column) }
            return lines.prefixed(Span((margin + term).rightPadded(to: column)))
        }
    }
}
