import LessonFormats
import LessonLint
import LessonLocale
import LessonModel
import LessonRendering
import LessonSyntax
import LessonWorkspace
import Terminal

@testable import LessonStudy
@testable import LessonTerminalUI

/// Takes a file through what `check`, `fmt`, `stamp`, `show`, `quiz` and `export` do with it.
struct CommandTrial {
    private static let original: [UInt8] = Array(
        """
        {"id": "a", "lang": "en", "html": "<h2 id='a'>Tea</h2><p>Call <code>boil</code> once.</p>",
         "quiz": [{"q": "Which?", "options": [{"text": "This"}, {"text": "That"}], "answer": 0}]}
        """.utf8)
    /// Between them, these give every kind of widget an answer.
    private static let keys: [Key] = [
        .character("1"), .down, .character(" "), .down, .tab, .right, .character("2"), .paste("a"),
    ]

    private let file: LoadedFile
    private let layout: Layout

    init(_ bytes: [UInt8], named name: String) {
        file = LoadedFile(Self.input(bytes, named: name, in: "ar"))
        let language: Language = bytes.count.isMultiple(of: 2) ? .english : .arabic
        layout = Layout(width: 30, language: language, content: file.writtenLanguage)
    }

    func run() {
        check()
        guard file.isUsable else { return }
        format()
        show()
        takeQuiz()
        export()
    }

    private static func input(_ bytes: [UInt8], named name: String, in language: String) -> Input {
        let folder = "/site/\(language)/lessons"
        return Input(path: "\(folder)/\(name)", parent: folder, origin: .memory(bytes))
    }

    /// As a translation, so that the rules across files run too.
    private func check() {
        let original = Self.input(Self.original, named: "a.json", in: "en")
        _ = Checker(in: .memory).check([original, file.input].map { Checker.Subject($0) }, jobs: 1)
        _ = Fixer.fix(file, with: .standard, allowingUnsafe: true)
    }

    private func format() {
        _ = Stamp(of: file).applied(to: file)
        guard let once = file.formatted(compact: false) else { return }
        let again = LoadedFile(Self.input(Array(once.utf8), named: "a.json", in: "ar"))
        precondition(again.formatted(compact: false) == once)
    }

    private func show() {
        let preview = Preview(layout: layout, showsAnswers: true)
        display(file.lesson.map(preview.lines) ?? [])
        display(file.course.map { preview.lines(of: $0, id: file.id) } ?? [])
    }

    private func takeQuiz() {
        let exercises = file.lesson?.namedExercises.map { Item($0.exercise) } ?? []
        let questions = (file.lesson?.quiz ?? file.course?.final ?? []).map(Item.init)
        let set = ItemSet(key: "a", language: "ar", items: questions + exercises)
        // A log knows an item by its wording.
        for position in set.items.indices {
            _ = Wording(set.items[position], at: position, of: "a", language: "ar")
        }
        var attempt = QuizAttempt(preparing: set, progress: nil, options: .init(seed: 1))
        var effects = attempt.start()
        while let challenge = attempt.session.challenge {
            let position = attempt.session.position
            effects += attempt.handle(.hint)
            effects += attempt.handle(answer(challenge) ?? .skip)
            if attempt.session.position == position { effects += attempt.handle(.skip) }
        }
        let text = QuizText(attempt, layout: layout)
        display(effects.flatMap(text.lines))
    }

    private func answer(_ challenge: Challenge) -> QuizEvent? {
        var widget = challenge.widget
        for key in Self.keys { _ = widget.press(key) }
        var page = Page(title: "", body: [], keys: widget.keys)
        widget.draw(on: &page, in: layout)
        display(page.body)
        // Enter goes from blank to blank before it answers.
        for _ in 0..<4 {
            if let event = widget.submit() { return event }
            _ = widget.press(.character("1"))
        }
        return nil
    }

    private func export() {
        for format in ExportFormat.allCases {
            guard let text = try? format.export([file], includingKey: true, seed: 1).text else {
                continue
            }
            let bytes = Array(text.utf8)
            switch format {
            case .html: precondition(!text.includes("<script"))
            case .gift: BankTrial.read(bytes, as: .gift)
            case .moodle: BankTrial.read(bytes, as: .moodle)
            case .csv: BankTrial.read(bytes, as: .csv)
            case .markdown, .student, .anki: break
            }
        }
    }

    /// No escape of the file's reaches a terminal.
    private func display(_ lines: [Line]) {
        var display = Display()
        display.order = .visual
        precondition(!display.text(of: lines).utf8.contains(0x1B))
    }
}
