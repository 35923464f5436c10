import LessonGrader
import LessonModel
import LessonPlatform
import LessonQuiz
import LessonSyntax
import LessonText

/// One quiz in the plain dialogue.
struct QuizDialogue {
    private(set) var sitting: Sitting
    private let dialogue: Dialogue
    private let text: QuizText
    /// The file that Enter grades.
    private var codeFile: String?

    private var layout: Layout { text.layout }
    private var session: QuizSession { sitting.session }
    private var stream: Stream { dialogue.stream }
    private var workbench: Workbench { sitting.workbench }

    init(_ sitting: Sitting, in dialogue: Dialogue) {
        (self.sitting, self.dialogue, text) = (
            sitting, dialogue, QuizText(layout: dialogue.layout(for: sitting.content), hasPassMark: sitting.hasPassMark)
        )
    }

    /// Returns whether the learner quit.
    mutating func run() -> Bool {
        var hasQuit: Bool = false
        stream.write(text.opening(sitting.title, isEmpty: session.items.isEmpty))
        perform(sitting.start())
        while let challenge = session.challenge, let item = session.item {
            switch dialogue.ask(text.prompt(for: challenge, of: item)).map({ Reply(line: $0, to: challenge, of: item) })
                ?? .event(.quit)
            {
            case .event(let event):
                hasQuit = event == .quit
                perform(sitting.handle(event))
            case .unclear: stream.write(text.instructions(for: challenge, of: item))
            case .file(let typed): gradeFile(typed: typed)
            case .edit:
                guard let editor = Workbench.editor, let codeFile else {
                    stream.write(layout.say(.noEditor))
                    continue
                }
                Workbench.edit(codeFile, with: editor)
                gradeFile(typed: "")
            }
        }
        return hasQuit
    }

    private mutating func perform(_ effects: [QuizSession.Effect]) {
        dialogue.tell(sitting.journal.takeNotices())
        for effect in effects {
            say(text.lines(for: effect, among: session.items))
            if case .ask(_, .writeCode(let starter)) = effect { startCoding(starter: starter) }
            guard case .grade(let code) = effect, let (grader, assignment) = grading() else { continue }
            conclude(grader.grade(Array(code.utf8), against: assignment), of: workbench.lessonID + ".swift")
        }
    }

    private mutating func startCoding(starter: String) {
        guard grading() != nil else { return }
        do {
            let (path, isNew) = try workbench.prepareFile(starter: starter)
            codeFile = path
            say(layout.say(.workIn(path, isNew: isNew), .strong) + codingInstructions)
        } catch {
            say(layout.text(error.message, .caution) + codingInstructions)
        }
    }

    private var codingInstructions: [Line] {
        guard codeFile != nil else { return layout.say(.typeAPath, .faint) }
        return layout.say(.howToGrade, .faint) + (Workbench.editor.map { layout.say(.editWith($0), .faint) } ?? [])
    }

    private mutating func gradeFile(typed: String) {
        let named: String = typed.isEmpty ? codeFile ?? "" : typed
        guard let path = Workbench.resolve(typed: named) else {
            return stream.write((named.isEmpty ? [] : layout.say(.noSuchFile(named))) + codingInstructions)
        }
        guard let (grader, assignment) = grading() else { return }
        codeFile = path
        conclude(grader.grade(file: path, against: assignment), of: path)
        if case .writeCode = session.challenge { say(codingInstructions) }
    }

    private mutating func conclude(_ grade: Grade, of file: String) {
        guard grade.verdict != .graderError else {
            return giveUpGrading(Failure(grade.diagnostics.first?.message ?? ""))
        }
        say(GradeText(layout: layout, file: file, grade: grade).lines)
        perform(sitting.handle(.graded(passed: grade.verdict == .passed)))
    }

    /// `nil`, after telling the learner and the session, where code cannot be graded.
    private mutating func grading() -> (grader: Grader, assignment: Assignment)? {
        guard let exercise = session.item?.exercise else { return nil }
        do {
            return try workbench.grader(for: exercise) { [stream, layout] in stream.write(layout.say(.warming, .faint))
            }
        } catch {
            giveUpGrading(error)
            return nil
        }
    }

    private mutating func giveUpGrading(_ failure: Failure) {
        say(layout.say(.cannotGrade, .caution) + layout.text(failure.message + ". " + (failure.help ?? "")))
        perform(sitting.handle(.cannotGrade))
        if session.challenge == .study { say(layout.say(.study, .faint)) }
    }

    private func say(_ lines: [Line]) { dialogue.say(lines) }
}
