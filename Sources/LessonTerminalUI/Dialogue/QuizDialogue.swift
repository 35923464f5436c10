import LessonGrading
import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy

/// One quiz in the plain dialogue.
struct QuizDialogue {
    private(set) var attempt: QuizAttempt
    private let workbench: Workbench
    private let dialogue: Dialogue
    private let text: QuizText
    /// The file that Enter grades.
    private var codeFile: String?
    /// The entries for the rows of a worksheet so far.
    private var entries: [Worksheet.Entry] = []

    private var layout: Layout { text.layout }

    init(_ attempt: QuizAttempt, at workbench: Workbench, in dialogue: Dialogue) {
        self.attempt = attempt
        self.workbench = workbench
        self.dialogue = dialogue
        text = QuizText(attempt, layout: dialogue.layout(for: attempt.language))
    }

    mutating func run() -> Departure {
        dialogue.channel.write(text.opening)
        show(attempt.start())
        while let challenge = attempt.session.challenge {
            let line = dialogue.ask(prompt(for: challenge))
            switch line.map({ Reply($0, to: challenge, row: entries.count) }) ?? .event(.quit) {
            case .event(let event):
                send(event)
                if event == .quit { return .quit }
            case .unclear:
                dialogue.channel.write(instructions(for: challenge))
            case .row(let entry):
                add(entry, to: challenge)
            case .file(let typed):
                gradeFile(typed.isEmpty ? codeFile : typed)
            case .edit:
                edit()
            }
        }
        return .next
    }

    private func prompt(for challenge: Challenge) -> Line {
        switch challenge {
        case .fill(let task, let entries):
            return prompt(forBlank: entries.count, of: task.blanks.count)
        case .complete(let sheet) where !sheet.isMatch:
            return prompt(forBlank: entries.count, of: sheet.rows.count)
        case .pick, .type, .complete, .arrange, .findLines, .writeCode, .mendCode, .study:
            return Dialogue.prompt
        }
    }

    private func prompt(forBlank index: Int, of count: Int) -> Line {
        Line(Phrase.blank(index + 1, of: count)[layout.language] + " > ", .strong)
    }

    private func instructions(for challenge: Challenge) -> [Line] {
        if case .complete(let sheet) = challenge, !sheet.rows[entries.count].choices.isEmpty {
            return layout.say(.pickFromList, .faint)
        }
        return text.instructions(for: challenge)
    }

    // MARK: Worksheets

    private mutating func add(_ entry: Worksheet.Entry, to challenge: Challenge) {
        guard case .complete(let sheet) = challenge else { return }
        entries.append(entry)
        guard entries.count == sheet.rows.count else { return introduceRow(of: sheet) }
        send(.respond(sheet.response(to: entries)))
    }

    /// Shows the left side that is next, or the next blank's options.
    private func introduceRow(of sheet: Worksheet) {
        let row = sheet.rows[entries.count]
        let side = row.side.map { layout.html(layout.pair($0, "?"), isBlock: false) }
        dialogue.say(side ?? text.lines(of: row.choices))
    }

    // MARK: Effects

    private mutating func send(_ event: QuizEvent) {
        show(attempt.handle(event))
    }

    private mutating func show(_ effects: [QuizEffect]) {
        dialogue.tell(attempt.takeNotices())
        for effect in effects {
            dialogue.say(text.lines(for: effect))
            if case .ask = effect { entries = [] }
            if case .ask(_, .complete(let sheet)) = effect {
                introduceRow(of: sheet)
            } else if case .ask(_, let challenge) = effect, let starter = challenge.starter {
                startCoding(from: starter)
            } else if case .grade(let code) = effect {
                grade(Submission(code: code))
            } else if case .report(let grade) = effect {
                let file = codeFile ?? attempt.name + ".swift"
                dialogue.say(GradeText(layout: layout, file: file, grade: grade).lines)
            }
        }
    }

    // MARK: Code

    private var codingInstructions: [Line] {
        guard codeFile != nil else { return layout.say(.typeAPath, .faint) }
        let editing = Editor.current.map { layout.say(.editWith($0.command), .faint) }
        return layout.say(.howToGrade, .faint) + (editing ?? [])
    }

    private mutating func startCoding(from starter: String) {
        guard makeGrader() != nil else { return }
        do {
            let file = try workbench.prepareFile(of: attempt.name, starter: starter)
            codeFile = file.path
            let announcement = layout.say(.workIn(file.path, isNew: file.isNew), .strong)
            dialogue.say(announcement + codingInstructions)
        } catch {
            dialogue.say(layout.text(error.cause, .caution) + codingInstructions)
        }
    }

    private mutating func edit() {
        guard let editor = Editor.current, let codeFile else {
            return dialogue.channel.write(layout.say(.noEditor))
        }
        editor.open(codeFile)
        gradeFile(codeFile)
    }

    private mutating func gradeFile(_ typed: String?) {
        guard let typed, let path = Workbench.file(typedAs: typed) else {
            let complaint = typed.map { layout.say(.noSuchFile($0)) } ?? []
            return dialogue.channel.write(complaint + codingInstructions)
        }
        codeFile = path
        grade(Submission(contentsOf: path))
        if attempt.session.challenge?.starter != nil { dialogue.say(codingInstructions) }
    }

    private mutating func grade(_ submission: Submission) {
        guard let (grader, assignment) = makeGrader() else { return }
        send(.graded(grader.waitForGrade(of: submission, against: assignment)))
    }

    /// `nil`, after telling the quiz, where code cannot be graded.
    private mutating func makeGrader() -> (Grader, Assignment)? {
        do {
            return try workbench.grader(for: attempt) { [channel = dialogue.channel, layout] in
                channel.write(layout.say(.warming, .faint))
            }
        } catch {
            send(.cannotGrade(reason: error.reason))
            return nil
        }
    }
}
