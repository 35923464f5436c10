import LessonPlatform
import LessonQuiz
import LessonSyntax
import LessonText

/// The quiz as a plain dialogue: it prints, and reads one line for each answer.
struct Dialogue {
    private var session: QuizSession
    private let text: QuizText
    private let stream: Stream
    private var input: LineReader = LineReader()

    init(session: QuizSession, text: QuizText, stream: Stream) {
        self.session = session
        self.text = text
        self.stream = stream
    }

    mutating func run(title: Phrase) -> Score {
        stream.write(text.opening(title, isEmpty: session.items.isEmpty))
        perform(session.start())
        while let challenge = session.challenge, let item = session.item {
            if case .writeCode = challenge {
                perform(session.handle(.cannotGrade))
                continue
            }
            guard let line = ask(text.prompt(for: challenge, of: item)) else {
                perform(session.handle(.quit))
                break
            }
            switch Reply(line: line, to: challenge, of: item) {
            case .event(let event): perform(session.handle(event))
            case .file, .edit, .unclear: stream.write(text.instructions(for: challenge, of: item))
            }
        }
        return session.score
    }

    private mutating func perform(_ effects: [QuizSession.Effect]) {
        for effect in effects {
            if case .grade = effect { return perform(session.handle(.cannotGrade)) }
            let lines: [Line] = text.lines(for: effect, among: session.items)
            if !lines.isEmpty { stream.write([.blank] + lines) }
        }
    }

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
