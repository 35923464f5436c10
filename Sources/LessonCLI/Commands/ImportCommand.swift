import LessonExchange
import LessonLint
import LessonLoading
import LessonModel
import LessonPlatform
import LessonSyntax
import LessonText

extension Command {
    static let importing: Command = Command(
        name: "import", operands: "FILE", operandCount: 1...1,
        summary: "Turns a Markdown draft or a question bank into lesson JSON.",
        details: """
            FILE is Markdown, GIFT, Aiken, CSV, TSV or flat JSON, or - for standard input. What a quiz cannot hold is listed \
            with its line. Exits 1 if a draft has errors or no question could be carried over, and writes nothing then.
            """,
        ownFlags: [ImportRun.from, .output, ImportRun.answers, ImportRun.id, .writtenLanguage]
    ) { arguments, console throws(Failure) in try ImportRun(arguments: arguments, console: console).run() }
}

extension Flag {
    static let output: Flag = Flag("output", .text("PATH"), help: "Writes to this file, not to standard output.")
    static let writtenLanguage: Flag = Flag("lang", .text("TAG"), help: "The language that the lesson is written in.")
}

extension Arguments {
    func writtenLanguage() throws(Failure) -> LanguageTag? {
        guard let tag = text(.writtenLanguage).map(LanguageTag.init) else { return nil }
        guard tag.isWellFormed else { throw Failure("--lang takes a tag such as en, ar or hi, not \(tag.text.quoted)") }
        return tag
    }
}

extension Console {
    /// Writes a command's result where `--output` says.
    func deliver(_ text: String, as arguments: Arguments) throws(Failure) -> ExitStatus {
        guard let path = arguments.text(.output), path != "-" else {
            // A file gets the very text. A terminal must not be steered by it.
            output.write(formatted: output.descriptor.isTerminal ? text.visibleLines.map { $0 + "\n" }.joined() : text)
            return .fine
        }
        guard Files.resolve(path) == nil || Files.resolve(path) != Files.resolve(arguments.operands[0]) else {
            throw Failure("--output names the file that is being read")
        }
        try? Files.makeFolders(path.parentPath)
        return replace(path, with: Array(text.utf8)) ? .fine : .couldNotRun
    }
}

private struct ImportRun {
    static let from: Flag = Flag(
        "from", .cases(of: QuestionBank.Format.self), help: "The format. Without it, the content tells.")
    static let answers: Flag = Flag(
        "answers", .cases(of: AnswerStyle.self), help: "What a spreadsheet's answers are, where that is unclear.")
    static let id: Flag = Flag(
        "id", .text("ID"), help: "The lesson's id. The default is the name of the output, or of FILE.")

    let arguments: Arguments
    let console: Console

    func run() throws(Failure) -> ExitStatus {
        let path: String = arguments.operands[0]
        let input: Input = path == "-" ? try Input.standardInput() : Input(path: path)
        let bytes: [UInt8]
        do { bytes = try input.read() } catch {
            throw Failure(
                "cannot read \(input.path): "
                    + (error.code == EFBIG
                        ? "it is larger than the limit of \(Limits.fileBytes >> 20) MB" : error.description))
        }
        let source: SourceText = SourceText(decoding: bytes)
        guard let format = arguments.choice(Self.from) ?? QuestionBank.Format(of: source, named: path) else {
            throw Failure("cannot tell the format of \(input.path)", help: "Name it with \(Self.from.usage).")
        }
        let target: Input? = arguments.text(.output).flatMap { $0 == "-" ? nil : Input(path: $0) }
        let id: String = arguments.text(Self.id) ?? target?.path.fileStem ?? (path == "-" ? "lesson" : path.fileStem)
        let language: LanguageTag? = try arguments.writtenLanguage() ?? target?.folderLanguage ?? input.folderLanguage
        if format == .markdown {
            return try draft(LoadedFile(input.holding(bytes), draftNamed: id, language: language))
        }
        let bank: QuestionBank
        do { bank = try QuestionBank(source, as: format, answers: arguments.choice(Self.answers)) } catch {
            throw Failure("\(input.path):\(error.line): \(error.message)", help: error.help, status: .faultsFound)
        }
        for remark in bank.remarks.sorted(by: { $0.line < $1.line }) {
            console.warn("\(input.path):\(remark.line): \(remark.message)")
        }
        console.remarks.write([
            Line(
                "Read \(bank.countRead.counting("question")) as \(format.rawValue), and wrote \(bank.questions.count).")
        ])
        return bank.questions.isEmpty
            ? .faultsFound : try console.deliver(bank.lesson(id: id, language: language).indented + "\n", as: arguments)
    }

    private func draft(_ file: LoadedFile) throws(Failure) -> ExitStatus {
        let diagnostics: [Diagnostic] = Checker().check(file)
        console.remarks.write(diagnostics.flatMap { $0.lines + [.blank] })
        guard !diagnostics.contains(where: { $0.severity == .error }), let text = file.formatted(compact: false) else {
            throw Failure("\(file.input.path) has errors, so nothing is written", status: .faultsFound)
        }
        return try console.deliver(text, as: arguments)
    }
}
