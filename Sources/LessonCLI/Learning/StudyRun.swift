import LessonModel
import LessonRendering
import LessonStudy
import LessonSyntax
import LessonTerminalUI
import LessonWorkspace

/// What `learn`, `practice`, `quiz` and `review` make of their flags.
struct StudyRun {
    let selection: LessonSelection
    let progress: LearnerProgress
    let options: QuizAttempt.Options
    let terminal: StudyTerminal
    let console: Console
    let wantsJSON: Bool
    /// Of what is printed instead of being asked.
    let width: Int

    init(_ arguments: Arguments, _ console: Console) throws(CommandFailure) {
        guard arguments.operands != ["-"] else {
            throw CommandFailure(
                "the answers are read from standard input, so the lesson must be a file")
        }
        self.console = console
        selection = try LessonSelection(arguments, console)
        progress = LearnerProgress(arguments)
        options = QuizAttempt.Options(arguments)
        wantsJSON = arguments.choice(.quizFormat) == ResultFormat.json
        width = console.readingWidth(as: arguments)

        let preferences = Preferences(arguments)
        terminal = StudyTerminal(
            console: console, options: StudyTerminal.Options(arguments),
            languages: selection.languages, preferences: preferences,
            workbench: Workbench(arguments), progress: progress)
        do {
            if let limit = arguments.number(.dailyLimit) {
                try preferences.remember(dailyLimit: limit)
            }
        } catch {
            console.warn("the daily limit is not remembered: \(error)")
        }
    }

    func learn() throws(CommandFailure) {
        let unit = try selection.unit(history: progress.history, warns: false)
        let outline = selection.outline
        // With nothing else to offer, a damaged file is an error and no mere notice.
        if outline.units.count == 1 { _ = try selection.open(unit.edition.input, warns: false) }
        let flow = CourseFlow(outline, progress: progress, options: options) {
            try? selection.open($0.edition.input)
        }
        terminal.follow(
            flow, near: unit, opensUnit: selection.namesUnit, translate: selection.outline(in:))
    }

    func quiz() throws(CommandFailure) {
        let unit = try selection.unit(history: progress.history)
        guard unit.kind == .lesson || selection.picksCourseQuestions else {
            throw CommandFailure(
                "\(unit.edition.input.path) is a course, not a lesson",
                help: "Name a lesson, or use --checkpoint or --final.")
        }
        let items = ItemSet(unit, in: try selection.open(unit.edition.input))
        try checkTags(against: items.items, of: unit.edition.input.path)
        give(QuizAttempt(preparing: items, progress: progress, options: options))
    }

    /// A misspelt tag would pick nothing, in silence.
    private func checkTags(against items: [Item], of path: String) throws(CommandFailure) {
        guard !options.tags.isEmpty else { return }
        let known = Set(items.flatMap { $0.question?.tags ?? [] })
        let folded = Set(known.map { $0.lowercased() })
        guard let tag = options.tags.first(where: { !folded.contains($0.lowercased()) }) else {
            return
        }
        let list = known.sorted().map(\.quoted).joined(separator: ", ").abridged(to: 600)
        throw CommandFailure(
            "no question of \(path) has the tag \(tag.quoted)",
            help: known.isEmpty ? "Its questions have no tags." : "Its tags are \(list).")
    }

    func review(atMost limit: Int?) throws(CommandFailure) {
        let content = try selection.unit(history: progress.history, warns: false).edition.language
        let outline = selection.namedPart
        try selection.passOverDamaged(among: outline.units)
        let report = ProgressReport(outline, progress: progress)
        let due = limit.map { Array(report.due.prefix($0)) } ?? report.dueToday
        // JSON has a score to give even where nothing is due.
        if !due.isEmpty || wantsJSON {
            return give(QuizAttempt(preparingReviewOf: due, progress: progress, options: options))
        }
        let language = selection.languages.prompts(for: content)
        console.tell(progress.takeNotices(), in: language)
        let layout = Layout(width: width, language: language)
        console.output.write(ProgressText(report, layout: layout).reviewStatus)
    }

    private func give(_ prepared: QuizAttempt) {
        var attempt = prepared
        var terminal = terminal
        terminal.offerSearch(in: selection.outline)
        terminal.give(&attempt)
        guard wantsJSON else { return }
        console.output.write(formatted: attempt.json.compact + "\n")
    }
}
