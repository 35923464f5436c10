import LessonRendering
import LessonStudy
import LessonSyntax
import LessonTerminalUI
import LessonWorkspace

extension Command {
    static let practice: Command = .init(
        name: "practice", operands: "[PATH]", operandCount: 0...1,
        summary: "Goes through a course's exercises, from the first that is open.",
        details: """
            PATH is a folder of lessons, a lesson file or the id of a bundled lesson. Without it, \
            the bundled course is used. Code is graded each time you save its file.
            """,
        ownFlags: [StudyRun.list, StudyRun.listFormat, .lesson, StudyRun.exercise] + Flag.asking
    ) { arguments, console throws(CommandFailure) in
        try StudyRun(arguments, console).practise(arguments)
        return .fine
    }
}

extension StudyRun {
    fileprivate static let list: Flag = .init("list", help: "Lists the exercises and what is done.")
    fileprivate static let listFormat: Flag = .init(
        "format", .cases(of: ResultFormat.self), help: "With json, the list is for a program.")
    fileprivate static let exercise: Flag = .init(
        "exercise", .text("ID"), help: "Starts at the exercise with this id.")

    fileprivate func practise(_ arguments: Arguments) throws(CommandFailure) {
        let unit = try selection.unit(history: progress.history, warns: false)
        let outline = selection.outline
        let units = selection.namesUnit ? [unit] : outline.units
        try selection.passOverDamaged(among: units, warns: true)
        let flow = PracticeFlow(CourseExercise.all(of: units), progress: progress, options: options)
        let content = unit.edition.language
        let language = selection.languages.prompts(for: content)
        if wantsJSON || arguments.has(Self.list) {
            console.warn(ofIdle: [Self.exercise], in: arguments, "for the list")
            console.tell(progress.takeNotices(), in: language)
        }
        if wantsJSON { return console.output.write(formatted: flow.json.compact + "\n") }
        guard !flow.exercises.isEmpty else {
            throw CommandFailure("there is no exercise to practise")
        }
        if arguments.has(Self.list) {
            let layout = Layout(
                width: width, language: language)
            return console.output.write(layout.listing(of: flow, folder: WorkFolder(arguments)))
        }
        var terminal = terminal
        terminal.offerSearch(in: outline)
        terminal.practise(
            flow, from: try Self.index(named: arguments.text(Self.exercise), in: flow),
            content: content)
    }

    private static func index(named name: String?, in flow: PracticeFlow) throws(CommandFailure)
        -> Int?
    {
        guard let name else { return nil }
        let matching = flow.exercises.indices.filter { flow.exercises[$0].named.name == name }
        guard let first = matching.first else {
            throw CommandFailure(
                "there is no exercise \(name.quoted)", help: "--list shows their ids.")
        }
        guard matching.count == 1 else {
            throw CommandFailure(
                "several lessons have an exercise \(name.quoted)", help: "Name one with --lesson.")
        }
        return first
    }
}
