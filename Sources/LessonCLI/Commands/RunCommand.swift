import LessonContent
import LessonGrading
import LessonLocale
import LessonModel
import LessonProcess
import LessonRendering
import LessonSyntax
import LessonTerminalUI
import LessonWorkspace

extension Command {
    static let runBlock: Command = .init(
        name: "run", operands: "PATH", operandCount: 1...1,
        summary: "Runs one block of a lesson's body.",
        details: """
            PATH is a lesson file, a folder or the id of a bundled lesson. The block runs in the \
            sandbox, after the earlier blocks that it needs, and only its own output is printed. \
            Exits 1 if it does not compile or run. Without --block, the blocks are listed.
            """,
        ownFlags: [BlockRun.block, BlockRun.play, .plain, .folder, .lesson, .language, .noProgress]
            + Flag.grading
    ) { arguments, console throws(CommandFailure) in try BlockRun(arguments, console).run() }
}

/// One run of `lesson run`.
private struct BlockRun {
    static let block: Flag = .init(
        "block", .number(1...1_000_000), help: "The block's number, from 1.")
    static let play: Flag = .init(
        "play", help: "Opens it as a file to play with, which runs on every save.")

    private let arguments: Arguments
    private let console: Console
    private let file: LoadedFile
    private let body: HTMLDocument
    private let layout: Layout

    init(_ arguments: Arguments, _ console: Console) throws(CommandFailure) {
        self.arguments = arguments
        self.console = console
        let selection = try LessonSelection(arguments, console)
        file = try selection.open(try selection.unit().edition.input)
        body = HTMLDocument(file.lesson?.html ?? "")
        layout = Layout(
            width: console.remarks.readingWidth,
            language: selection.languages.prompts(for: file.writtenLanguage),
            isColoured: console.remarks.display.isStyled)
    }

    func run() throws(CommandFailure) -> ExitStatus {
        guard let number = arguments.number(Self.block) else {
            guard !arguments.has(Self.play) else { throw CommandFailure("--play needs --block") }
            console.output.write(listing)
            return .fine
        }
        let example = try example(number)
        let grader = try Grader(
            arguments, speaking: layout.language, for: Assignment(running: example, of: file)
        ) { [console, layout] in
            console.remarks.write(layout.say(.warming, .faint))
        }
        if arguments.has(Self.play) {
            try StudyRun(arguments, console).terminal.play(with: example, of: file)
            return .fine
        }
        let grade = ProvedExamples().run(example, of: file, with: grader, until: Cancellation())
        console.output.write(grade.output.lines.map { Line($0, .code) })
        let name = Phrase.example(number)[layout.language]
        let text = GradeText(
            layout: layout, file: name, grade: grade, detail: .everything,
            teaching: BundledCourse.teaching)
        console.remarks.write(text.diagnostics)
        switch grade.verdict {
        case .passed: return .fine
        case .graderError: return .couldNotRun
        case .failed, .compileError, .crashed, .timeLimit, .memoryLimit, .outputLimit:
            return .faultsFound
        }
    }

    private func example(_ number: Int) throws(CommandFailure) -> CodeExample {
        let examples = CodeExample.all(in: body)
        let help = "Without --block, the blocks are listed."
        guard number <= examples.count else {
            throw CommandFailure(
                "\(file.input.path) has \(examples.count.counting("block")) of code", help: help)
        }
        guard examples[number - 1].canRun else {
            throw CommandFailure(
                "block \(number) of \(file.input.path) is neither Swift, nor Python or SQL that is marked to run",
                help: help)
        }
        return examples[number - 1]
    }

    /// Each block's number, language and first line.
    private var listing: [Line] {
        zip(1..., body.codeElements).map { number, element in
            let start = element.code.lines.first { !$0.isBlank } ?? ""
            return Line([
                Span(String(number).leftPadded(to: 3), .strong),
                Span("  \((element.language ?? "").rightPadded(to: 6))  ", .faint),
                Span(start.abridged(to: 66), .code),
            ])
        }
    }
}
