import LessonText

enum Help {
    private static let layout: Layout = Layout(width: 80, language: .english)

    static var overview: [Line] {
        [
            layout.text("Take, check and write lessons. `lesson` alone goes on with the bundled Swift course."),
            [Line("Usage: lesson COMMAND [ARGUMENTS]", .strong)],
            table(Program.commands.map { ($0.name, $0.summary) }),
            layout.text("`lesson COMMAND --help` tells more, and `lesson --version` the version."),
        ].spaced
    }

    static func page(of command: Command) -> [Line] {
        [
            layout.text(command.summary), [Line("Usage: lesson \(command.name) \(command.operands)", .strong)],
            layout.text(command.details), table(command.flags.map { ($0.usage, $0.help) }),
        ].spaced
    }

    static func table(_ rows: [(term: String, meaning: String)], termWidth limit: Int = 22) -> [Line] {
        let column: Int = (rows.map(\.term.count).filter { $0 <= limit }.max() ?? limit) + 4
        return rows.flatMap { term, meaning in
            let lines: [Line] = layout.narrowed(by: column).text(meaning)
            return term.count > limit
                ? [Line("  " + term)] + lines.indented(by: column)
                : lines.prefixed(Span(("  " + term).rightPadded(to: column)))
        }
    }
}
