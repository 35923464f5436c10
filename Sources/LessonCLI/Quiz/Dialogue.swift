import LessonModel
import LessonPlatform
import LessonQuiz
import LessonSyntax
import LessonText

/// The learner's commands as a plain dialogue: it prints, and reads one line for each answer.
final class Dialogue: Presenter {
    var language: Language
    let stream: Stream
    private let remarks: Stream
    private let width: Int?
    private var input: LineReader = LineReader()

    init(stream: Stream, remarks: Stream, width: Int?, language: Language) {
        (self.stream, self.remarks, self.width, self.language) = (stream, remarks, width, language)
    }

    var isFullScreen: Bool { false }

    func layout(for content: LanguageTag? = nil) -> Layout {
        Layout(width: width ?? stream.readingWidth, language: language, content: content)
    }

    func tell(_ notices: [Phrase]) { remarks.write(notices.map { Line($0[language], .caution) }) }

    func choose(from menu: Menu) -> Move<Int> {
        let layout: Layout = layout()
        let rows: [Line] = menu.rows.indices.flatMap {
            menu.heading(before: $0, in: layout)
                + menu.lines(of: $0, in: layout, marker: Span("\($0 + 1). ".leftPadded(to: 6), .strong))
        }
        say(
            [
                layout.heading(menu.title[language], level: 1) + menu.introduction.flatMap { layout.say($0, .faint) },
                rows,
            ].spaced)
        while true {
            say(layout.say(.pickFromMenu(suggested: menu.suggested + 1), .faint))
            guard let line = ask()?.withoutInvisibleMarks.trimmed, Reply.command(line) != .quit else { return .quit }
            if line.isEmpty { return .go(menu.suggested) }
            if let number = line.wholeNumber, (1...menu.rows.count).contains(number) { return .go(number - 1) }
        }
    }

    func read(_ title: Phrase, in content: LanguageTag, onward: Phrase?, _ lines: @escaping (Layout) -> [Line]) -> Move<
        Onward
    > {
        say(lines(layout(for: content)))
        while true {
            say(layout().say(.howToGoOn, .faint))
            guard let line = ask()?.withoutInvisibleMarks.trimmed, Reply.command(line) != .quit else { return .quit }
            if Language.allCases.contains(where: { Phrase.back[$0] == line.lowercased() }) { return .back }
            if line.isEmpty || Reply.command(line) == .skip { return .go(line.isEmpty ? .next : .skip) }
        }
    }

    func take(_ sitting: inout Sitting) -> Move<Onward> {
        var quiz: QuizDialogue = QuizDialogue(sitting, in: self)
        let hasQuit: Bool = quiz.run()
        sitting = quiz.sitting
        return hasQuit ? .quit : .go(.next)
    }

    func say(_ lines: [Line]) { if !lines.isEmpty { stream.write([.blank] + lines) } }

    /// `nil` when nobody is there any more to read or to answer.
    func ask(_ prompt: Line = Line("> ", .strong)) -> String? {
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
