import LessonContent
import LessonLint
import LessonLoading
import LessonModel
import LessonPlatform
import LessonProgress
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
    var languages: LanguageChoice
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
                // A pipe can only be read once.
                let input: Input = Input(path: path)
                content =
                    Files.kind(of: path) == .folder
                    ? .folder(Catalog(FolderWalk([path]).inputs))
                    : .file(Files.kind(of: path) == .other ? (try? input.read()).map(input.holding) ?? input : input)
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

    var syllabus: Syllabus {
        switch content {
        case .file(let input): Syllabus(Catalog([input]), languages: [])
        case .folder(let catalog): Syllabus(catalog, languages: languages.wanted)
        }
    }

    /// What the flags pick, or else the first lesson that is not passed yet.
    func unit(history: History = History(), warning: Bool = true) throws(Failure) -> Unit {
        let units: [Unit] = syllabus.units
        let kind: Unit.Kind = arguments.has(.final) ? .final : arguments.has(.checkpoint) ? .checkpoint : .lesson
        let (candidates, id): ([Unit], String?) = (
            units.filter { $0.kind == kind }, kind == .lesson ? lessonID : arguments.text(.checkpoint)
        )
        if candidates.isEmpty, case .file(let input) = content { _ = try open(input, warning: false) }
        if let id {
            guard let unit = candidates.first(where: { $0.id == id }) else {
                throw Self.notFound(kind.rawValue, id, in: name, among: candidates.map(\.id))
            }
            if case .folder = content, warning { _ = edition(of: unit.entry) }
            return unit
        }
        let usable: [Unit] = candidates.filter(\.edition.isUsable)
        guard
            let unit = usable.first(where: { history.status(of: $0) != .done }) ?? usable.first ?? candidates.first
                ?? (kind == .lesson ? units.first : nil)
        else {
            throw Failure("\(name) has no \(kind.rawValue)")
        }
        for broken in candidates.prefix(while: { $0.key != unit.key }) where warning && !broken.edition.isUsable {
            console.warn("passing over \(broken.edition.input.path), which cannot be opened")
        }
        return unit
    }

    /// Loads a file for a learner or a reader: with one warning if it has faults, and not at all if that takes a guess.
    func open(_ input: Input, warning: Bool = true) throws(Failure) -> LoadedFile {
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
        if warning, !errors.isEmpty {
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
