import LessonExchange
import LessonLint
import LessonLoading
import LessonModel
import LessonPlatform
import LessonSyntax
import LessonText

extension Command {
    static let new: Command = Command(
        name: "new", operands: "[lesson|course|translation] PATH", operandCount: 1...2,
        summary: "Starts a lesson, a course or a translation.",
        details: """
            PATH is the file to make: Markdown, or JSON if it ends in .json. For a translation it is the original, and the copy \
            goes into the folder of --lang. Nothing is overwritten.
            """,
        ownFlags: [NewRun.exercise, .writtenLanguage]
    ) { arguments, console throws(Failure) in try NewRun(arguments: arguments, console: console).run() }
}

private struct NewRun {
    enum Kind: String, CaseIterable {
        case lesson, course, translation
    }

    static let exercise: Flag = Flag(
        "exercise", .cases(of: Starter.ExerciseKind.self), help: "The lesson's exercise. The default is swift.")

    let arguments: Arguments
    let console: Console

    func run() throws(Failure) -> ExitStatus {
        let operands: [String] = arguments.operands
        guard
            let kind = operands.count == 1
                ? (Kind(rawValue: operands[0]) == nil ? .lesson : nil) : Kind(rawValue: operands[0]),
            let given = operands.last
        else {
            throw Failure("say what to start, and where", help: "Usage: lesson new \(Command.new.operands)")
        }
        if kind == .translation { return try translate(Input(path: given)) }
        let target: Input = try prepare(["md", "json"].contains(given.fileExtension) ? given : given + ".md")
        let (id, language): (String, LanguageTag) = (
            target.path.fileStem, try arguments.writtenLanguage() ?? target.folderLanguage ?? LanguageTag("en")
        )
        let draft: String =
            kind == .course
            ? Starter.course(id: id, language: language)
            : Starter.lesson(id: id, language: language, exercise: arguments.choice(Self.exercise) ?? .swift)
        let json: String? = LoadedFile(target.holding(Array(draft.utf8)), draftNamed: id, language: language).formatted(
            compact: false)
        return try create(
            target.path, Array((target.path.fileExtension == "json" ? json ?? draft : draft).utf8),
            advice: "`lesson show --watch \(target.path)` previews it as you write.")
    }

    private func translate(_ original: Input) throws(Failure) -> ExitStatus {
        guard let language = try arguments.writtenLanguage() else { throw Failure("a translation needs --lang") }
        let file: LoadedFile = LoadedFile(original)
        guard file.isUsable, let bytes = try? original.read() else {
            throw Failure("cannot open \(original.path)", help: "`lesson check` says why.")
        }
        let here: String = (Files.resolve(".") ?? "") + "/"
        let root: String = original.siteRoot + "/"
        let target: Input = try prepare(
            (root.hasPrefix(here) ? String(root.dropFirst(here.count)) : root)
                + "\(language.text)/\(file.course == nil ? "lessons" : "courses")/\(original.path.fileName)")
        // The reading time depends on the language.
        let mended: [UInt8]? = Fixer.fix(LoadedFile(target.holding(bytes)), with: .standard, allowingUnsafe: false)?
            .text
        return try create(
            target.path, mended ?? bytes, advice: "Once it is translated, set its lang to \(language.text).")
    }

    private func prepare(_ path: String) throws(Failure) -> Input {
        do { try Files.makeFolders(path.parentPath) } catch {
            throw Failure("cannot make \(path.parentPath): \(error)")
        }
        return Input(path: path)
    }

    private func create(_ path: String, _ bytes: [UInt8], advice: String) throws(Failure) -> ExitStatus {
        do { try Files.create(path, with: bytes) } catch {
            throw Failure(
                error.code == EEXIST
                    ? "\(path) is there already, and is left as it is" : "cannot write \(path): \(error)")
        }
        console.output.write([Line(path)])
        console.remarks.write([Line(advice, .faint)])
        return .fine
    }
}
