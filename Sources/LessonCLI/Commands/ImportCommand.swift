import LessonFormats
import LessonLint
import LessonLocale
import LessonModel
import LessonPlatform
import LessonRendering
import LessonSyntax
import LessonTerminalUI
import LessonWorkspace

extension Command {
    static let importing: Command = .init(
        name: "import", operands: "PATH", operandCount: 1...1,
        summary: "Turns Markdown drafts or a question bank into lesson JSON.",
        details: """
            PATH is a draft, a quiz in Markdown, GIFT, Moodle XML, Aiken, CSV, TSV or flat JSON, or \
            - for standard input. What is changed or left out is listed with its line. Exits 1 if a \
            draft has errors or no question could be carried over, and writes nothing then. \
            A folder's drafts are all built, into the folder of --output or else beside them.
            """,
        ownFlags: [
            ImportRun.from, .output, ImportRun.answers, ImportRun.text, ImportRun.id,
            .writtenLanguage,
        ]
    ) { arguments, console throws(CommandFailure) in
        try ImportRun(arguments: arguments, console: console).run()
    }
}

extension Flag {
    static let output: Flag = .init(
        "output", .text("PATH"), help: "Writes to this file, not to standard output.")
    static let writtenLanguage: Flag = .init(
        "lang", .text("TAG"), help: "The language that the lesson is written in.")
}

extension Arguments {
    func writtenLanguage() throws(CommandFailure) -> LanguageTag? {
        guard let tag = text(.writtenLanguage).map(LanguageTag.init) else { return nil }
        guard tag.isWellFormed else {
            throw CommandFailure("--lang takes a tag such as en, ar or hi, not \(tag.text.quoted)")
        }
        return tag
    }
}

/// One run of `lesson import`.
private struct ImportRun {
    static let from: Flag = .init(
        "from", .cases(of: ImportFormat.self),
        help: "The format. Without it, the content tells.")
    static let answers: Flag = .init(
        "answers", .cases(of: AnswerStyle.self),
        help: "What a spreadsheet's answers are, where that is unclear.")
    static let text: Flag = .init(
        "text", .cases(of: TextFormat.self),
        help: "How a bank's texts are meant, where the file does not say.")
    static let id: Flag = .init(
        "id", .text("ID"),
        help: "The lesson's id. The default is the name of the output, or of PATH.")

    let arguments: Arguments
    let console: Console

    func run() throws(CommandFailure) -> ExitStatus {
        let path = arguments.operands[0]
        if Files.kind(of: path) == .folder {
            let idle = [Self.answers, Self.text, Self.id]
            console.warn(ofIdle: idle, in: arguments, "for a folder, of which only drafts are read")
            var build = DraftBuild(console: console)
            let output = arguments.text(.output) ?? path
            guard output != "-", Files.kind(of: output) ?? .folder == .folder else {
                throw CommandFailure("a folder's drafts need a folder for --output")
            }
            return try build.build(
                folder: path, into: output, language: arguments.writtenLanguage())
        }
        let input = path == "-" ? try Input.standardInput() : Input(path: path)
        let bytes = try read(input)
        let source = SourceText(decoding: bytes)
        guard let format = arguments.choice(Self.from) ?? ImportFormat(of: source, named: path)
        else {
            throw CommandFailure(
                "cannot tell the format of \(input.path)", help: "Name it with \(Self.from.usage).")
        }

        let target = arguments.outputPath.map { Input(path: $0) }
        let inputName = path == "-" ? "lesson" : path.fileStem
        let id = arguments.text(Self.id) ?? target?.path.fileStem ?? inputName
        let language =
            try arguments.writtenLanguage() ?? target?.folderLanguage ?? input.folderLanguage
        if format == .markdown {
            return try deliver(LoadedFile(input.holding(bytes), draftNamed: id, language: language))
        }

        let bank = try bank(in: source, as: format, named: input.path)
        for remark in bank.remarks {
            console.warn("\(input.path):\(remark.line): \(remark.message)")
        }
        console.remarks.write([Line(bank.summary)])
        guard !bank.questions.isEmpty else { return .faultsFound }
        let lesson = bank.lesson(id: id, language: language)
        if let target, Files.kind(of: target.path) == .file,
            LoadedFile(target).hasMoreThanQuestions(beside: lesson)
        {
            try console.keepCopy(of: target.path, because: "has more than a bank's questions")
        }
        return try console.deliver(lesson.indented + "\n", as: arguments)
    }

    private func read(_ input: Input) throws(CommandFailure) -> [UInt8] {
        do {
            return try input.read()
        } catch {
            throw CommandFailure("cannot read \(input.path): \(error)")
        }
    }

    private func bank(
        in source: SourceText, as format: ImportFormat, named path: String
    ) throws(CommandFailure) -> QuestionBank {
        do {
            return try QuestionBank(
                source, as: format, answers: arguments.choice(Self.answers),
                text: arguments.choice(Self.text), vet: Checker.objection(toQuestion:))
        } catch {
            throw CommandFailure(
                "\(path):\(error.line): \(error.message)", help: error.help, status: .faultsFound)
        }
    }

    /// Shows a draft's diagnostics, and writes its JSON unless one of them is an error.
    private func deliver(_ draft: LoadedFile) throws(CommandFailure) -> ExitStatus {
        var build = DraftBuild(console: console)
        guard let text = build.json(of: draft) else {
            throw CommandFailure(
                "\(draft.input.path) has errors, so nothing is written", status: .faultsFound)
        }
        if arguments.text(.output)?.isNamedAsMarkdown == true {
            try console.keepDraft(atOutputOf: arguments, unlike: text)
        }
        guard let path = arguments.text(.output), path.fileExtension == "json",
            Files.resolve(path) ?? path != Files.resolve(draft.input.path)
        else { return try console.deliver(text, as: arguments) }
        build.save(text, at: path)
        return build.finish()
    }
}
