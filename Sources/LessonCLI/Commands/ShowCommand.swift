import LessonRendering
import LessonSyntax
import LessonTerminalUI
import LessonWorkspace

extension Command {
    static let show: Command = .init(
        name: "show", operands: "[PATH]", operandCount: 0...1,
        summary: "Prints a lesson as plain text.",
        details: """
            PATH is a lesson, a course, a Markdown draft, a folder, - for standard input or the id \
            of a bundled lesson. Without it, the bundled course's first lesson is shown. No answer \
            is given away without --answers.
            """,
        ownFlags: [
            ShowRun.answers, ShowRun.only, ShowRun.watch, .width, .lesson, .checkpoint, .final,
            .language, .noProgress,
        ]
    ) { arguments, console throws(CommandFailure) in
        try ShowRun(arguments, console).run()
    }
}

/// One run of `lesson show`.
struct ShowRun {
    private static let partNames: [String] = Preview.Part.allCases.map(\.rawValue)

    static let answers: Flag = .init(
        "answers", help: "Adds the key, each why, the hints and the explanation.")
    static let only: Flag = .init(
        "only", .text("PARTS"),
        help: "Shows only these, with commas between: \(partNames.joined(separator: ", ")).")
    static let watch: Flag = .init(
        "watch", help: "Shows it again, with its faults, each time it is saved.")

    let arguments: Arguments
    let console: Console
    let selection: LessonSelection
    private let parts: Set<Preview.Part>

    init(_ arguments: Arguments, _ console: Console) throws(CommandFailure) {
        self.arguments = arguments
        self.console = console
        selection = try LessonSelection(arguments, console)
        let names = arguments.all(Self.only).flatMap { $0.split(separator: ",").map(\.trimmed) }
        parts = Set(names.isEmpty ? Preview.Part.allCases : try names.map(Self.part))
    }

    private static func part(named name: String) throws(CommandFailure) -> Preview.Part {
        if let part = Preview.Part(rawValue: name) { return part }
        let suggestion = name.nearestSpelling(among: partNames).map { "Did you mean `\($0)`?" }
        throw CommandFailure("a lesson has no part \(name.quoted)", help: suggestion ?? only.help)
    }

    func run() throws(CommandFailure) -> ExitStatus {
        if arguments.has(Self.watch) { return try showOnEachSave() }
        let width = console.readingWidth(as: arguments)
        guard arguments.operands.isEmpty || selection.namesUnit else {
            return showAll(try selection.files(), width: width)
        }
        let unit = try selection.unit()
        let file = try selection.open(unit.edition.input)
        if unit.kind == .lesson {
            console.output.write(lines(of: file, width: width))
        } else {
            console.output.write(
                preview(of: file, width: width).questions(unit.questions(in: file)))
        }
        return .fine
    }

    /// A file that cannot be opened does not keep the others from being shown.
    private func showAll(_ inputs: [Input], width: Int) -> ExitStatus {
        var status = ExitStatus.fine
        for (index, input) in inputs.enumerated() where console.output.failure == nil {
            do {
                let gap: [Line] = index > 0 ? [.blank, .blank] : []
                console.output.write(gap + lines(of: try selection.open(input), width: width))
            } catch {
                console.report(error)
                status = error.status
            }
        }
        return status
    }

    func lines(of file: LoadedFile, width: Int) -> [Line] {
        let preview = preview(of: file, width: width)
        if let lesson = file.lesson { return preview.lines(of: lesson) }
        return file.course.map { preview.lines(of: $0, id: file.id) } ?? []
    }

    private func preview(of file: LoadedFile, width: Int) -> Preview {
        let content = file.writtenLanguage
        let layout = Layout(
            width: width, language: selection.languages.labels(for: content), content: content,
            isColoured: console.output.display.isStyled)
        return Preview(layout: layout, showsAnswers: arguments.has(Self.answers), parts: parts)
    }
}
