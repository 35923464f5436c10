import LessonExchange
import LessonLoading
import LessonModel
import LessonSyntax
import LessonText

extension Command {
    static let export: Command = Command(
        name: "export", operands: "PATH", operandCount: 1...1,
        summary: "Writes a lesson as Markdown, GIFT, CSV, Anki cards or a web page.",
        details:
            "PATH is a lesson or course file, a folder or the id of a bundled lesson. GIFT, CSV and Anki hold only the questions, of every lesson in a folder.",
        ownFlags: [ExportRun.to, .output, ExportRun.answers, .lesson, .language, .noProgress]
    ) { arguments, console throws(Failure) in try ExportRun(arguments: arguments, console: console).run() }
}

private struct ExportRun {
    enum Format: String, CaseIterable {
        case markdown, gift, csv, anki, html
    }

    static let to: Flag = Flag("to", .cases(of: Format.self), help: "The format to write.")
    static let answers: Flag = Flag("answers", help: "Adds the answer key to a web page.")

    let arguments: Arguments
    let console: Console

    func run() throws(Failure) -> ExitStatus {
        guard let format: Format = arguments.choice(Self.to) else {
            throw Failure("the format is missing", help: "Give \(Self.to.usage).")
        }
        let shelf: Shelf = try Shelf(arguments, console)
        let inputs: [Input] = try shelf.selection()
        guard inputs.count == 1 || (format != .markdown && format != .html) else {
            throw Failure("\(format.rawValue) holds one lesson", help: "Pick one with --lesson.")
        }
        let files: [LoadedFile] = try inputs.map { input throws(Failure) in try shelf.open(input) }
        let text: String
        switch format {
        case .markdown:
            text =
                DraftWriter(files[0].document.root.map(JSONValue.init) ?? .null, isCourse: files[0].course != nil).text
        case .html:
            guard var lesson = files[0].lesson else {
                throw Failure("\(files[0].input.path) is a course, and a page holds a lesson")
            }
            lesson.lang = files[0].writtenLanguage.text
            text = WebPage(lesson).html(withKey: arguments.has(Self.answers))
        case .gift: text = QuestionSet.gift(questions(in: files))
        case .csv: text = QuestionSet.csv(questions(in: files))
        case .anki: text = QuestionSet.anki(questions(in: files))
        }
        return try console.deliver(text, as: arguments)
    }

    private func questions(in files: [LoadedFile]) -> [QuestionSet] {
        let sets: [QuestionSet] = files.map(QuestionSet.init)
        let losses: [String] = [
            (sets.map(\.faulty).reduce(0, +), "faulty question"),
            (files.count { $0.lesson?.exercise != nil }, "exercise"),
        ].filter { $0.0 > 0 }.map { $0.counting($1) }
        console.remarks.write([
            Line(
                "Wrote \(sets.flatMap(\.questions).count.counting("question"))"
                    + (losses.isEmpty ? "." : ", and left out \(losses.joined(separator: " and "))."))
        ])
        return sets
    }
}
