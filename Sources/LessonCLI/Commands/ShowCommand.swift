import LessonLoading
import LessonModel
import LessonSyntax
import LessonText

extension Command {
    static let show: Command = Command(
        name: "show", operands: "[PATH]", operandCount: 0...1,
        summary: "Prints a lesson as plain text.",
        details: """
            PATH is a lesson or course file, a folder, - for standard input or the id of a bundled lesson. \
            Without it, the bundled course's first lesson is shown. No answer is given away without --answers.
            """,
        ownFlags: [ShowRun.answers, .width, .lesson, .checkpoint, .final, .language, .noProgress]
    ) { arguments, console throws(Failure) in
        try ShowRun(arguments: arguments, console: console, shelf: try Shelf(arguments, console)).run()
    }
}

private struct ShowRun {
    static let answers: Flag = Flag("answers", help: "Adds the key, each why, the hints and the explanation.")

    let arguments: Arguments
    let console: Console
    let shelf: Shelf

    func run() throws(Failure) -> ExitStatus {
        if shelf.picksCourseQuestions {
            let (_, questions, file) = try shelf.courseQuestions()
            console.output.write(preview(of: file).questions(questions))
        } else if arguments.operands.isEmpty || shelf.lessonID != nil {
            let (lesson, file) = try shelf.lesson()
            console.output.write(preview(of: file).lines(of: lesson))
        } else {
            return try showAll(try shelf.selection())
        }
        return .fine
    }

    /// A file that cannot be opened does not keep the others from being shown.
    private func showAll(_ inputs: [Input]) throws(Failure) -> ExitStatus {
        var status: ExitStatus = .fine
        for (index, input) in inputs.enumerated() where console.output.failure == nil {
            do {
                let file: LoadedFile = try shelf.open(input)
                let preview: Preview = preview(of: file)
                let lines: [Line] =
                    file.lesson.map(preview.lines) ?? file.course.map { preview.lines(of: $0, id: file.id) } ?? []
                console.output.write((index > 0 ? [.blank, .blank] : []) + lines)
            } catch {
                console.report(error)
                status = error.status
            }
        }
        return status
    }

    private func preview(of file: LoadedFile) -> Preview {
        let width: Int = arguments.number(.width) ?? console.output.readingWidth
        return Preview(
            layout: Layout(width: width, language: shelf.languages.labels(for: file.writtenLanguage)),
            showsAnswers: arguments.has(Self.answers))
    }
}
