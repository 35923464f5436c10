import LessonLoading
import LessonModel
import LessonQuiz
import LessonSyntax
import LessonText

extension Command {
    static let quiz: Command = Command(
        name: "quiz", operands: "[PATH]", operandCount: 0...1,
        summary: "Asks a lesson's questions, then its exercise.",
        details: """
            PATH is a lesson file, a folder or the id of a bundled lesson. Without it, the bundled course is used. \
            Answer one line at a time. `hint`, `skip` and `quit` work at every prompt.
            """,
        ownFlags: [
            .lesson, .checkpoint, .final, .language, QuizRun.noShuffle, QuizRun.seed, QuizRun.plain, QuizRun.format,
            .width,
            .noProgress,
        ] + Flag.grading
    ) { arguments, console throws(Failure) in try QuizRun(arguments: arguments, console: console).run() }
}

private struct QuizRun {
    enum Format: String, CaseIterable {
        case text, json
    }

    static let noShuffle: Flag = Flag("no-shuffle", help: "Lists options in the file's order.")
    static let seed: Flag = Flag("seed", .number(Int.min...Int.max), help: "Repeats a shuffle.")
    static let plain: Flag = Flag("plain", help: "Asks line by line, as suits pipes and screen readers.")
    static let format: Flag = Flag(
        "format", .cases(of: Format.self),
        help: "With json, the dialogue goes to standard error and the result to standard output.")

    let arguments: Arguments
    let console: Console

    func run() throws(Failure) -> ExitStatus {
        guard arguments.operands != ["-"] else {
            throw Failure("the quiz reads its answers from standard input, so the lesson must be a file")
        }
        let shelf: Shelf = try Shelf(arguments, console)
        let id: String
        let title: Phrase
        let items: [QuizItem]
        let file: LoadedFile
        if shelf.picksCourseQuestions {
            let picked: (id: String, questions: [Question], file: LoadedFile) = try shelf.courseQuestions()
            (id, items, file) = (picked.id, picked.questions.map(QuizItem.question), picked.file)
            title = arguments.has(.final) ? .final : .checkpoint(file.course?.sectionTitle(id) ?? id)
        } else {
            let picked: (lesson: Lesson, file: LoadedFile) = try shelf.lesson()
            (id, items, file) = (picked.file.id, picked.lesson.quizItems, picked.file)
            title = .verbatim(picked.lesson.title.isBlank ? id : picked.lesson.title)
        }
        let wantsJSON: Bool = arguments.choice(Self.format) == Format.json
        let stream: Stream = wantsJSON ? console.remarks : console.output
        let layout: Layout = Layout(
            width: arguments.number(.width) ?? stream.readingWidth,
            language: shelf.languages.prompts(for: file.writtenLanguage))
        let seed: UInt64 = arguments.number(Self.seed).map { UInt64(truncatingIfNeeded: $0) } ?? .random(in: 0 ... .max)
        var dialogue: Dialogue = Dialogue(
            session: QuizSession(items: items, seed: seed, shufflesOptions: !arguments.has(Self.noShuffle)),
            text: QuizText(layout: layout), stream: stream,
            workbench: Workbench(lessonID: id, swiftVersion: file.lesson?.swiftVersion ?? 5, arguments: arguments))
        let score: Score = dialogue.run(title: title)
        if wantsJSON { console.output.write(formatted: score.json(lesson: id).compact + "\n") }
        return .fine
    }
}
