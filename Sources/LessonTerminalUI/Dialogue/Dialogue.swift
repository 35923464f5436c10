import LessonLocale
import LessonModel
import LessonPlatform
import LessonRendering
import LessonStudy
import LessonSyntax
import LessonWorkspace

/// Studying as a plain dialogue: it prints, and reads one line for each answer.
package final class Dialogue: Presenter {
    static let prompt: Line = .init("> ", .strong)

    var language: Language
    let channel: OutputChannel
    private let console: Console
    /// `nil` follows the terminal.
    private let width: Int?
    private var input: LineReader = .init()

    package init(on channel: OutputChannel, of console: Console, width: Int?, language: Language) {
        self.channel = channel
        self.console = console
        self.width = width
        self.language = language
    }

    var isFullScreen: Bool { false }

    func layout(for content: LanguageTag? = nil) -> Layout {
        Layout(
            width: width ?? channel.readingWidth, language: language, content: content,
            isColoured: channel.display.isStyled)
    }

    func tell(_ notices: [Phrase]) {
        console.tell(notices, in: language)
    }

    /// Asks a question to which anything but yes means no.
    package func confirm(_ question: Phrase) -> Bool {
        ask(Line(question[language] + " "))?.isAny(of: \.yes) == true
    }

    func choose(from menu: Menu) -> Menu.Choice {
        let layout = layout()
        let title = layout.heading(menu.title[language], level: 1)
        let introduction = menu.introduction.flatMap { layout.say($0, .faint) }
        let rows = menu.rows.indices.flatMap { index in
            let number = Span("\(index + 1). ".leftPadded(to: 6), .strong)
            return menu.heading(beforeRow: index, in: layout)
                + menu.lines(ofRow: index, in: layout, marker: number)
        }
        say([title + introduction, rows].spaced)
        while true {
            say(layout.say(.pickFromMenu(suggested: menu.suggested + 1), .faint))
            guard let line = ask(), line.command != .quit else { return .quit }
            if line.isEmpty { return .row(menu.suggested) }
            if menu.canGoBack, line.isAny(of: \.back) { return .back }
            if let query = line.searchQuery, let workbench = menu.workbench {
                if case .quit = search(for: query, at: workbench) { return .quit }
                return choose(from: menu)
            }
            if let number = line.text.wholeNumber, (1...menu.rows.count).contains(number) {
                return .row(number - 1)
            }
        }
    }

    func read(_ passage: Passage) -> Departure {
        let layout = layout(for: passage.language)
        say([layout.heading(passage.title[language], level: 1), passage.lines(layout)].spaced)
        while true {
            say(self.layout().say(.howToGoOn, .faint))
            guard let line = ask() else { return .quit }
            if let departure = line.departure { return departure }
        }
    }

    func read(_ lesson: LessonPassage, at workbench: Workbench) -> Departure {
        ReadingDialogue(passage: lesson, workbench: workbench, dialogue: self).run()
    }

    func play(with example: CodeExample, of lesson: LoadedFile, at workbench: Workbench)
        -> Departure
    {
        ReadingDialogue(passage: LessonPassage(file: lesson), workbench: workbench, dialogue: self)
            .play(with: example)
    }

    /// Returns whether there was an editor to open the file in.
    func edit(_ path: String?) -> Bool {
        guard let editor = Editor.current, let path else {
            channel.write(layout().say(.noEditor))
            return false
        }
        return editor.open(path)
    }

    func take(_ attempt: inout QuizAttempt, at workbench: Workbench) -> Departure {
        var quiz = QuizDialogue(attempt, at: workbench, in: self)
        defer { attempt = quiz.attempt }
        return quiz.run()
    }

    /// Writes a paragraph.
    func say(_ lines: [Line]) {
        if !lines.isEmpty { channel.write([.blank] + lines) }
    }

    /// `nil` when nobody is there any more to read or to answer.
    func ask(_ prompt: Line = Dialogue.prompt) -> TypedLine? {
        while true {
            channel.write(unfinished: prompt)
            guard channel.failure == nil else { return nil }
            switch input.next() {
            case .line(let line):
                // A terminal has shown the line as it was typed. A transcript needs it too.
                let wasEchoed = Descriptor.standardInput.isTerminal && channel.descriptor.isTerminal
                if !wasEchoed { channel.write([Line(line.abridged(to: 200))]) }
                return TypedLine(line)
            case .tooLong:
                say(layout().say(.lineTooLong(bytes: LineReader.longestLine), .caution))
            case .garbled:
                say(layout().say(.lineIsGarbled, .caution))
            case .end:
                channel.write([.blank])
                return nil
            }
        }
    }
}
