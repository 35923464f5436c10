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
    static let new: Command = .init(
        name: "new", operands: "[lesson|course|translation] PATH", operandCount: 1...2,
        summary: "Starts a lesson, a course or a translation.",
        details: """
            PATH is the file to make: Markdown, or JSON if it ends in .json. For a translation it \
            is the original, or a folder of them, and the copies go into the folder of --lang. For \
            a course, a folder such as tea/ gets a whole repository. Nothing is overwritten.
            """,
        ownFlags: [NewRun.question, NewRun.exercise, .writtenLanguage]
    ) { arguments, console throws(CommandFailure) in
        try NewRun(arguments: arguments, console: console).run()
    }
}

/// One run of `lesson new`.
private struct NewRun {
    /// What the first operand can ask for.
    enum Kind: String, CaseIterable {
        case lesson, course, translation
    }

    static let question: Flag = .init(
        "question", .cases(of: Starter.QuestionKind.self),
        help: "A question for the lesson's quiz. It may be repeated. The default is single.")

    static let exercise: Flag = .init(
        "exercise", .cases(of: Starter.ExerciseKind.self),
        help: "The lesson's exercise. The default is swift.")

    let arguments: Arguments
    let console: Console

    func run() throws(CommandFailure) -> ExitStatus {
        guard let kind, let path = arguments.operands.last else {
            throw CommandFailure(
                "say what to start, and where", help: "Usage: lesson new \(Command.new.operands)")
        }
        if kind != .lesson {
            console.warn(
                ofIdle: [Self.question, Self.exercise], in: arguments, "for a \(kind.rawValue)")
        }
        switch kind {
        case .lesson:
            let named = arguments.all(Self.question).compactMap(Starter.QuestionKind.init)
            let lesson = Starter.Content.lesson(
                questions: named.isEmpty ? [.single] : named,
                exercise: arguments.choice(Self.exercise) ?? .swift)
            return try start(lesson, at: path)
        case .course where path.hasSuffix("/") || Files.kind(of: path) == .folder:
            return try startRepository(in: path)
        case .course:
            let status = try start(.course, at: path)
            if path.fileExtension.isEmpty {
                advise("`lesson new course \(path)/` would start a whole repository.")
            }
            return status
        case .translation:
            return try translate(path)
        }
    }

    /// A lone operand is a lesson's path, unless it names a kind whose path was forgotten.
    private var kind: Kind? {
        let named = Kind(rawValue: arguments.operands[0])
        guard arguments.operands.count == 1 else { return named }
        return named == nil ? .lesson : nil
    }

    private func start(_ content: Starter.Content, at name: String) throws(CommandFailure)
        -> ExitStatus
    {
        let target = try prepare(Starter.path(for: name))
        let language = try arguments.writtenLanguage()
        let text = Starter.text(of: content, for: target, language: language) { file in
            file.formatted(compact: false)
        }
        try create(target.path, Array(text.utf8))
        advise("`lesson show --watch \(target.path)` previews it as you write.")
        return .fine
    }

    private func startRepository(in folder: String) throws(CommandFailure) -> ExitStatus {
        let files = Starter.repository(
            id: FileTree.disk.absolutePath(of: folder).fileName,
            language: try arguments.writtenLanguage() ?? Language.english.tag,
            toolVersion: Program.version)
        for (name, text) in files {
            let path = folder.appendingPath(name)
            guard Files.kind(of: path) == nil else {
                console.warn("\(path) is there already, and is left as it is")
                continue
            }
            try create(prepare(path).path, Array(text.utf8))
        }
        advise("`lesson learn \(folder)` takes the course, and its README says how to go on.")
        return .fine
    }

    private func translate(_ path: String) throws(CommandFailure) -> ExitStatus {
        guard let language = try arguments.writtenLanguage() else {
            throw CommandFailure("a translation needs --lang")
        }
        guard Files.kind(of: path) == .folder else {
            try copy(Input(path: path), into: language)
            advise("Once it is translated, set its lang to \(language.text).")
            return .fine
        }
        let catalog = Workspace(inputs: [], paths: [path]).catalog
        let entries = catalog.courses + catalog.lessons
        guard !entries.isEmpty else { throw CommandFailure("\(path) holds no lesson") }
        var status = ExitStatus.fine
        for entry in entries where !entry.editions.contains(where: { $0.language == language }) {
            let original = entry.edition(preferring: []).input
            let target = Starter.path(ofTranslationOf: LoadedFile(original), into: language)
            guard Files.kind(of: target) == nil else { continue }
            do {
                try copy(original, into: language)
            } catch {
                console.report(error)
                status = error.status
            }
        }
        advise("Once a file is translated, set its lang to \(language.text).")
        return status
    }

    private func copy(_ original: Input, into language: LanguageTag) throws(CommandFailure) {
        let file = LoadedFile(original)
        guard file.isUsable, let bytes = try? original.read() else {
            console.explain(unusable: file)
            throw CommandFailure("cannot open \(original.path)")
        }
        let target = try prepare(shortened(Starter.path(ofTranslationOf: file, into: language)))
        // The reading time depends on the language.
        let mended = Fixer.fix(
            LoadedFile(target.holding(bytes)), with: .standard, allowingUnsafe: false)
        let copy = LoadedFile(target.holding(mended?.text ?? bytes))
        try create(target.path, Stamp(of: file).applied(to: copy))
    }

    /// Relative to the working folder, if it lies inside it.
    private func shortened(_ path: String) -> String {
        let here = (Files.resolve(".") ?? "") + "/"
        return path.hasPrefix(here) ? String(path.dropFirst(here.count)) : path
    }

    /// Makes the file's folders first, since they tell its language.
    private func prepare(_ path: String) throws(CommandFailure) -> Input {
        do {
            try Files.makeFolders(path.parentPath)
        } catch {
            throw CommandFailure("cannot make \(path.parentPath): \(error)")
        }
        return Input(path: path)
    }

    private func create(_ path: String, _ bytes: [UInt8]) throws(CommandFailure) {
        do {
            try Files.create(path, with: bytes)
        } catch {
            if error.code == EEXIST {
                throw CommandFailure("\(path) is there already, and is left as it is")
            }
            throw CommandFailure("cannot write \(path): \(error)")
        }
        console.output.write([Line(path)])
    }

    private func advise(_ advice: String) {
        console.remarks.write([Line(advice, .faint)])
    }
}
