import LessonLint
import LessonLoading
import LessonModel
import LessonPlatform
import LessonSyntax
import LessonText
import Terminal

extension Command {
    static let show: Command = Command(
        name: "show", operands: "[PATH]", operandCount: 0...1,
        summary: "Prints a lesson as plain text.",
        details: """
            PATH is a lesson, a course, a Markdown draft, a folder, - for standard input or the id of a bundled lesson. \
            Without it, the bundled course's first lesson is shown. No answer is given away without --answers.
            """,
        ownFlags: [
            ShowRun.answers, ShowRun.only, ShowRun.watch, .width, .lesson, .checkpoint, .final, .language, .noProgress,
        ]
    ) { arguments, console throws(Failure) in try ShowRun(arguments, console).run() }
}

struct ShowRun {
    static let answers: Flag = Flag("answers", help: "Adds the key, each why, the hints and the explanation.")
    static let only: Flag = Flag(
        "only", .text("PARTS"),
        help: "Shows only these, with commas between: \(Preview.Part.allCases.map(\.rawValue).joined(separator: ", "))."
    )
    static let watch: Flag = Flag("watch", help: "Shows it again, with its faults, each time it is saved.")

    let arguments: Arguments
    let console: Console
    let shelf: Shelf
    private let parts: Set<Preview.Part>

    init(_ arguments: Arguments, _ console: Console) throws(Failure) {
        (self.arguments, self.console, shelf) = (arguments, console, try Shelf(arguments, console))
        let named: [Preview.Part] = try arguments.all(Self.only).flatMap { $0.split(separator: ",").map(\.trimmed) }.map
        { name throws(Failure) in
            if let part = Preview.Part(rawValue: name) { return part }
            throw Failure(
                "a lesson has no part \(name.quoted)",
                help: name.nearestSpelling(among: Preview.Part.allCases.map(\.rawValue)).map { "Did you mean `\($0)`?" }
                    ?? Self.only.help)
        }
        parts = Set(named.isEmpty ? Preview.Part.allCases : named)
    }

    func run() throws(Failure) -> ExitStatus {
        let width: Int = arguments.number(.width) ?? console.output.readingWidth
        if arguments.has(Self.watch) {
            var watch: Watch = try Watch(self)
            return watch.run()
        }
        guard arguments.operands.isEmpty || shelf.lessonID != nil || shelf.picksCourseQuestions else {
            return try showAll(try shelf.selection(), width: width)
        }
        let unit: Unit = try shelf.unit()
        let file: LoadedFile = try shelf.open(unit.edition.input)
        console.output.write(
            unit.kind == .lesson
                ? lines(of: file, width: width)
                : preview(of: file, width: width).questions(unit.paper(from: file).items.compactMap(\.question)))
        return .fine
    }

    /// A file that cannot be opened does not keep the others from being shown.
    private func showAll(_ inputs: [Input], width: Int) throws(Failure) -> ExitStatus {
        var status: ExitStatus = .fine
        for (index, input) in inputs.enumerated() where console.output.failure == nil {
            do {
                console.output.write(
                    (index > 0 ? [.blank, .blank] : []) + lines(of: try shelf.open(input), width: width))
            } catch {
                console.report(error)
                status = error.status
            }
        }
        return status
    }

    func lines(of file: LoadedFile, width: Int) -> [Line] {
        let preview: Preview = preview(of: file, width: width)
        return file.lesson.map(preview.lines) ?? file.course.map { preview.lines(of: $0, id: file.id) } ?? []
    }

    private func preview(of file: LoadedFile, width: Int) -> Preview {
        let layout: Layout = Layout(
            width: width, language: shelf.languages.labels(for: file.writtenLanguage), content: file.writtenLanguage)
        return Preview(layout: layout, showsAnswers: arguments.has(Self.answers), parts: parts)
    }
}
