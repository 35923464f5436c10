import LessonLoading
import LessonModel
import LessonPlatform
import LessonProgress
import LessonSyntax
import LessonText

extension Command {
    static let learn: Command = Command(
        name: "learn", operands: "[PATH]", operandCount: 0...1,
        summary: "Goes on with a course: read, answer, code.",
        details:
            "PATH is a folder of lessons, a lesson file or the id of a bundled lesson. Without it, the bundled course is used. `lesson` alone does the same.",
        ownFlags: [.lesson, .checkpoint, .final] + Flag.asking
    ) { arguments, console throws(Failure) in
        let study: Study = try Study(arguments, console)
        let first: Unit = try study.shelf.unit(history: study.journal.history, warning: false)
        if study.shelf.syllabus.units.count == 1 { _ = try study.shelf.open(first.edition.input, warning: false) }
        study.present(in: first.edition.language) { presenter in
            var journey: Journey = Journey(study, presenter: presenter)
            journey.run(from: study.shelf.lessonID != nil || study.shelf.picksCourseQuestions ? first : nil)
        }
        return .fine
    }

    static let quiz: Command = Command(
        name: "quiz", operands: "[PATH]", operandCount: 0...1,
        summary: "Asks a lesson's questions, then its exercise.",
        details: """
            PATH is a lesson file, a folder or the id of a bundled lesson. Without it, the bundled course is used. In a folder, \
            the first lesson that you have not passed is taken. In the plain dialogue, `hint`, `skip` and `quit` work at every prompt.
            """,
        ownFlags: [.lesson, .checkpoint, .final, Study.format] + Flag.asking
    ) { arguments, console throws(Failure) in
        let study: Study = try Study(arguments, console)
        let unit: Unit = try study.shelf.unit(history: study.journal.history)
        guard unit.kind == .lesson || study.shelf.picksCourseQuestions else {
            throw Failure(
                "\(unit.edition.input.path) is a course, not a lesson",
                help: "Name a lesson, or use --checkpoint or --final.")
        }
        return study.give(
            Sitting(
                unit, from: try study.shelf.open(unit.edition.input), resuming: false, journal: study.journal,
                arguments: arguments), as: unit.id)
    }

    static let review: Command = Command(
        name: "review", operands: "[PATH]", operandCount: 0...1,
        summary: "Asks again what is due, just before you would forget it.",
        details:
            "PATH is a folder of lessons or a lesson file. Without it, the bundled course is used. The schedule is FSRS-6.",
        ownFlags: [reviewLimit, Study.format] + Flag.asking
    ) { arguments, console throws(Failure) in
        let study: Study = try Study(arguments, console)
        let content: LanguageTag = try study.shelf.unit(history: study.journal.history, warning: false).edition.language
        let (known, now): ([Recollection], Int) = (
            Recollection.all(in: study.shelf.syllabus, study.journal.history), Environment.now
        )
        let due: [Recollection] = Array(
            known.filter { $0.isDue(at: now) }.prefix(arguments.number(reviewLimit) ?? .max))
        guard due.isEmpty, !study.wantsJSON else {
            return study.give(Sitting(reviewing: due, journal: study.journal, arguments: arguments), as: "review")
        }
        let layout: Layout = Layout(
            width: console.output.readingWidth, language: study.shelf.languages.prompts(for: content))
        console.remarks.write(study.journal.notices.map { Line($0[layout.language], .caution) })
        console.output.write(known.dueLines(at: now, in: layout))
        return .fine
    }

    private static let reviewLimit: Flag = Flag(
        "limit", .number(1...100_000), help: "Asks at most N items, those longest due first.")
}
