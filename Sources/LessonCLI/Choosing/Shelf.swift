import LessonContent
import LessonLint
import LessonLoading
import LessonModel
import LessonPlatform
import LessonSyntax

/// What a command's `PATH` stands for: one file, or a folder of lessons.
struct Shelf {
    private enum Content {
        case file(Input)
        case folder(Catalog)
    }

    private let content: Content
    private let arguments: Arguments
    private let console: Console
    private let name: String
    let languages: LanguageChoice
    /// The lesson that `--lesson`, or the path itself, names.
    let lessonID: String?

    init(_ arguments: Arguments, _ console: Console) throws(Failure) {
        (self.arguments, self.console) = (arguments, console)
        guard [Flag.lesson, .checkpoint, .final].count(where: arguments.has) <= 1 else {
            throw Failure("give only one of --lesson, --checkpoint and --final")
        }
        languages = try LanguageChoice(arguments, console)
        let path: String? = arguments.operands.first
        var lessonID: String? = arguments.text(.lesson)
        if let path, path == "-" || Files.kind(of: path) != nil {
            name = path
            if path == "-" {
                content = .file(try Input.standardInput())
            } else {
                content =
                    Files.kind(of: path) == .folder
                    ? .folder(Catalog(FolderWalk([path]).inputs)) : .file(Input(path: path))
            }
        } else {
            let catalog: Catalog = Catalog(BundledCourse.inputs)
            (name, content) = ("the bundled course", .folder(catalog))
            if let path {
                let ids: [String] = catalog.lessons.map(\.id)
                guard ids.contains(path) else {
                    throw Failure(
                        "\(path): \(FolderWalk([path]).missing.first?.cause ?? SystemError(ENOENT))",
                        help: path.nearestSpelling(among: ids).map { "Did you mean the bundled lesson `\($0)`?" })
                }
                lessonID = lessonID ?? path
            }
        }
        self.lessonID = lessonID
    }

    var picksCourseQuestions: Bool { arguments.has(.checkpoint) || arguments.has(.final) }

    /// The files that the path and `--lesson` leave, in the order of the course.
    func selection() throws(Failure) -> [Input] {
        switch content {
        case .file(let input): return [input]
        case .folder(let catalog):
            let entries: [Catalog.Entry] = catalog.lessons.filter { lessonID == nil || $0.id == lessonID }
            guard !entries.isEmpty else {
                throw lessonID.map { Self.notFound("lesson", $0, in: name, among: catalog.lessons.map(\.id)) }
                    ?? Failure("\(name) holds no lesson")
            }
            return entries.map(edition)
        }
    }

    /// The first of the selected lessons.
    func lesson() throws(Failure) -> (lesson: Lesson, file: LoadedFile) {
        let inputs: [Input] = try selection()
        let first: Int = inputs.firstIndex { LoadedFile($0).isUsable } ?? 0
        for input in inputs[..<first] { console.warn("passing over \(input.path), which cannot be opened") }
        let file: LoadedFile = try open(inputs[first])
        guard let lesson = file.lesson else {
            throw Failure(
                "\(file.input.path) is a course, not a lesson", help: "Name a lesson, or use --checkpoint or --final.")
        }
        if let lessonID, lessonID != file.id { throw Self.notFound("lesson", lessonID, in: name, among: [file.id]) }
        return (lesson, file)
    }

    /// The questions that `--checkpoint` or `--final` picks.
    func courseQuestions() throws(Failure) -> (id: String, questions: [Question], file: LoadedFile) {
        let checkpoint: String? = arguments.text(.checkpoint)
        var known: [String] = []
        let inputs: [Input] =
            switch content {
            case .file(let input): [input]
            case .folder(let catalog): catalog.courses.map(edition)
            }
        for input in inputs {
            let file: LoadedFile = try open(input)
            known += file.course?.checkpoints.keys.sorted() ?? []
            let questions: [Question]? =
                checkpoint == nil ? file.course?.final : file.course?.checkpoints[checkpoint ?? ""]
            if let questions, !questions.isEmpty { return (checkpoint ?? "final", questions, file) }
        }
        throw checkpoint.map { Self.notFound("checkpoint", $0, in: name, among: known) }
            ?? Failure("\(name) has no final")
    }

    /// Loads a file for a learner or a reader: with one warning if it has faults, and not at all if that takes a guess.
    func open(_ input: Input) throws(Failure) -> LoadedFile {
        let file: LoadedFile = LoadedFile(input)
        let errors: [Diagnostic] = Checker().check(file).filter { $0.severity == .error || $0.isLostMarkup }
        guard file.isUsable else {
            let cause: Diagnostic? = errors.first { $0.stopsReading } ?? errors.first
            console.remarks.write(cause?.lines ?? [])
            var status: ExitStatus = .faultsFound
            if case .unreadable = file.content { status = .couldNotRun }
            throw Failure("cannot open \(input.path)", status: status)
        }
        // Only the rules' names: a message could give an answer away.
        let rules: String = Set(errors.map(\.rule)).sorted().joined(separator: ", ")
        if !errors.isEmpty {
            console.warn(
                "\(input.path) has faults (\(rules)); going on with what can be read. `lesson check` lists them.")
        }
        return file
    }

    private func edition(of entry: Catalog.Entry) -> Input {
        let edition: Catalog.Edition = entry.edition(preferring: languages.wanted)
        if let given = languages.given, given.primary != edition.language.primary, entry.id == lessonID {
            console.warn("\(entry.id) has no \(given.text) translation")
        }
        return edition.input
    }

    private static func notFound(_ kind: String, _ id: String, in name: String, among ids: [String]) -> Failure {
        let listing: String? =
            ids.isEmpty ? nil : "There are: " + ids.prefix(20).joined(separator: ", ") + (ids.count > 20 ? ", …" : "")
        return Failure(
            "\(name) has no \(kind) \(id.quoted)",
            help: id.nearestSpelling(among: ids).map { "Did you mean `\($0)`?" } ?? listing)
    }
}

extension Input {
    static func standardInput() throws(Failure) -> Input {
        do {
            return Input(name: "<stdin>", bytes: try Descriptor.standardInput.readToEnd(limit: Limits.fileBytes))
        } catch {
            guard error.code == EFBIG else { throw Failure("cannot read standard input: \(error)") }
            return Input(path: "<stdin>", parent: "", origin: .unreadable(error))
        }
    }
}

extension LoadedFile {
    /// The language that the text is written in.
    var writtenLanguage: LanguageTag { lesson.flatMap { $0.lang.isEmpty ? nil : LanguageTag($0.lang) } ?? language }
}
