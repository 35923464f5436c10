import LessonGrader
import LessonModel
import LessonPlatform
import LessonQuiz
import LessonSyntax
import LessonText

/// The quiz as a plain dialogue: it prints, and reads one line for each answer.
struct Dialogue {
    private var session: QuizSession
    private let text: QuizText
    private let stream: Stream
    private let workbench: Workbench
    private var input: LineReader = LineReader()
    /// The file that Enter grades.
    private var codeFile: String?

    private var layout: Layout { text.layout }

    init(session: QuizSession, text: QuizText, stream: Stream, workbench: Workbench) {
        self.session = session
        self.text = text
        self.stream = stream
        self.workbench = workbench
    }

    mutating func run(title: Phrase) -> Score {
        stream.write(text.opening(title, isEmpty: session.items.isEmpty))
        perform(session.start())
        while let challenge = session.challenge, let item = session.item {
            switch ask(text.prompt(for: challenge, of: item)).map({ Reply(line: $0, to: challenge, of: item) })
                ?? .event(.quit)
            {
            case .event(let event): perform(session.handle(event))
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
        return session.score
    }

    private mutating func perform(_ effects: [QuizSession.Effect]) {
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
        perform(session.handle(.graded(passed: grade.verdict == .passed)))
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
        perform(session.handle(.cannotGrade))
        if session.challenge == .study { say(layout.say(.study, .faint)) }
    }

    private func say(_ lines: [Line]) { if !lines.isEmpty { stream.write([.blank] + lines) } }

    /// `nil` when nobody is there any more to read or to answer.
    private mutating func ask(_ prompt: Line) -> String? {
        stream.write(unfinished: prompt)
        guard stream.failure == nil else { return nil }
        let line: String? = input.next()
        // A terminal has shown the line as it was typed. A transcript needs it too.
        if line == nil || !Descriptor.standardInput.isTerminal || !stream.descriptor.isTerminal {
            stream.write([Line(line?.abridged(to: 200) ?? "")])
        }
        return line
    }
}
