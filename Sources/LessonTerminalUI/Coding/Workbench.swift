import LessonGrading
import LessonLocale
import LessonModel
import LessonPlatform
import LessonProcess
import LessonRendering
import LessonStudy
import LessonSyntax
import LessonWorkspace

/// Why the learner cannot work on code here.
struct Obstacle: Error {
    let cause: String
    /// What they can do about it.
    var help: String?

    var reason: String { "\(cause). \(help ?? "")" }
}

extension Obstacle {
    fileprivate init(_ failure: Grader.Failure) {
        self.init(cause: failure.description, help: failure.help)
    }
}

/// Runs the blocks of a lesson's body. Both calls block.
package protocol ExampleRunner: Sendable {
    /// A grade without checks, whose output is that block's alone.
    func run(
        _ example: CodeExample, of file: LoadedFile, with grader: Grader,
        until cancellation: Cancellation
    ) -> Grade

    /// The block as a file that runs by itself.
    func source(
        of example: CodeExample, in file: LoadedFile, with grader: Grader,
        until cancellation: Cancellation
    ) throws(Grader.Failure) -> String
}

/// Says where in a course a mistake is taught.
package typealias Teaching = @Sendable (Mistake, Language) -> String?

/// What a learner has at hand: their files, what grades and runs code, and the course to search.
package struct Workbench: Sendable {
    private static let commentWidth: Int = 77

    let folder: WorkFolder
    let teaching: Teaching
    var search: CourseSearch?
    private let examples: (any ExampleRunner)?
    private let graderOptions: Grader.Options

    package init(
        graderOptions: Grader.Options, folder: WorkFolder, examples: (any ExampleRunner)? = nil,
        teaching: @escaping Teaching = { _, _ in nil }
    ) {
        self.graderOptions = graderOptions
        self.folder = folder
        self.examples = examples
        self.teaching = teaching
    }

    /// `onWarming` is called before a wait for the cache.
    func grader(speaking language: Language, onWarming: @escaping @Sendable () -> Void = {})
        throws(Obstacle) -> Grader
    {
        var options = graderOptions
        options.language = language
        options.onWarming = onWarming
        // What is missing shows when it is needed, so that a course without Swift needs none.
        options.requiresSwift = false
        options.hasSpareCore = Environment.processorCount > 1
        do {
            return try Grader(options)
        } catch {
            throw Obstacle(error)
        }
    }

    // MARK: Exercises

    /// What the quiz's current item is graded against. It throws where nothing could grade it.
    func assignment(of attempt: QuizAttempt) throws(Obstacle) -> Assignment {
        guard let assignment = attempt.assignment else {
            throw Obstacle(cause: "only Swift checks can be run")
        }
        let grader = try grader(speaking: .english)
        do {
            try grader.requireTools(for: assignment)
            try grader.requireData(for: assignment)
        } catch {
            throw Obstacle(error)
        }
        return assignment
    }

    /// The learner's file for the quiz's current item.
    func file(for attempt: QuizAttempt, starter: String, language: Language) throws(Obstacle)
        -> CodeFile
    {
        let mark = attempt.workName.language.commentMark
        let tables = try schema(of: attempt)
        let notes = tables.map { "\(mark) \($0.withVisibleControls(inCode: true))\n" }
        let starter = notes.isEmpty ? starter : notes.joined() + "\n" + starter
        var task = ""
        // Hints on a bug name its lines, which a comment would move.
        if case .writeCode = attempt.session.challenge,
            let exercise = attempt.session.item?.exercise
        {
            task = Self.comment(
                on: exercise, after: mark, in: Layout(width: Self.commentWidth, language: language))
        }
        var file = try folder.file(
            for: attempt.workName, starter: starter, task: task, staysHere: attempt.purpose == .quiz
        )
        file.tables = tables
        return file
    }

    private func schema(of attempt: QuizAttempt) throws(Obstacle) -> [String] {
        guard let assignment = attempt.assignment, assignment.language == .sql else { return [] }
        let grader = try grader(speaking: .english)
        do {
            return try grader.schema(of: assignment)
        } catch {
            throw Obstacle(error)
        }
    }

    private static func comment(on exercise: Exercise, after mark: String, in layout: Layout)
        -> String
    {
        let lines = [
            layout.text(exercise.title), layout.html(exercise.prompt), layout.checks(of: exercise),
        ].spaced
        // No line of a layout holds a line break, so none can end its comment.
        return lines.map { $0.isBlank ? "\(mark)\n" : "\(mark) \($0.plainText)\n" }.joined() + "\n"
    }

    // MARK: Examples

    func run(
        _ example: CodeExample, of file: LoadedFile, speaking language: Language,
        until cancellation: Cancellation = .init()
    ) -> Grade {
        do throws(Obstacle) {
            return try runner().run(
                example, of: file, with: grader(speaking: language), until: cancellation)
        } catch {
            return .error(error.reason)
        }
    }

    /// The example as a file to play with. It blocks, since the compiler says what the block needs.
    func file(
        for example: CodeExample, of lesson: LoadedFile, until cancellation: Cancellation = .init()
    ) throws(Obstacle) -> CodeFile {
        let runner = try runner()
        let grader = try grader(speaking: .english)
        let source: String
        do {
            source = try runner.source(of: example, in: lesson, with: grader, until: cancellation)
        } catch {
            throw Obstacle(error)
        }
        return try folder.file(for: WorkName(example, of: lesson), starter: source, task: "")
    }

    /// Runs a file once, to see what it prints.
    func run(
        _ file: CodeFile, of lesson: LoadedFile, speaking language: Language,
        until cancellation: Cancellation = .init()
    ) -> Grade {
        let written = [GradedLanguage.python, .sql].first {
            $0.fileExtension == file.path.fileExtension
        }
        let assignment = Assignment(
            runningWithSwiftVersion: lesson.lesson?.swiftVersion ?? Lesson.defaultSwiftVersion,
            in: written ?? .swift,
            lessonFolder: lesson.input.parent)
        do {
            return try grader(speaking: language).waitForGrade(
                of: Submission(contentsOf: file.path), against: assignment, until: cancellation)
        } catch {
            return .error(error.reason)
        }
    }

    private func runner() throws(Obstacle) -> any ExampleRunner {
        guard let examples else { throw Obstacle(cause: "nothing runs examples here") }
        return examples
    }
}

extension Assignment {
    /// For running one block of a lesson's body.
    package init(running example: CodeExample, of file: LoadedFile) {
        self.init(
            runningWithSwiftVersion: file.lesson?.swiftVersion ?? Lesson.defaultSwiftVersion,
            in: example.language ?? .swift,
            lessonFolder: file.input.parent)
    }
}
