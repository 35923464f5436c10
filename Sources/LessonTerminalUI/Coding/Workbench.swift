import LessonGrading
import LessonModel
import LessonPlatform
import LessonStudy
import LessonSyntax

/// Where a learner's code lives while they work on an exercise, and what grades it.
package struct Workbench: Sendable {
    /// The file that a learner edits.
    struct CodeFile {
        let path: String
        /// Whether the starter has just been written to it.
        let isNew: Bool
    }

    /// Why the learner cannot work on code here.
    struct Obstacle: Error {
        let cause: String
        /// What they can do about it.
        var help: String?

        var reason: String { "\(cause). \(help ?? "")" }
    }

    private static let longestName: Int = 60

    private let graderOptions: Grader.Options
    private let preferences: Preferences

    package init(graderOptions: Grader.Options, preferences: Preferences) {
        self.graderOptions = graderOptions
        self.preferences = preferences
    }

    /// What grades the quiz's current item. `onWarming` is called before a wait for the cache.
    func grader(
        for attempt: QuizAttempt, onWarming: @escaping @Sendable () -> Void = {}
    ) throws(Obstacle) -> (grader: Grader, assignment: Assignment) {
        guard let assignment = attempt.assignment else {
            throw Obstacle(cause: "only Swift checks can be run")
        }
        var options = graderOptions
        options.onWarming = onWarming
        do {
            return (try Grader(options), assignment)
        } catch {
            throw Obstacle(cause: error.description, help: error.help)
        }
    }

    /// The learner's file: in the current folder, or else where they last worked on it.
    ///
    /// The starter is only written where there is no file yet.
    func prepareFile(of lesson: String, starter: String) throws(Obstacle) -> CodeFile {
        let path = Self.fileName(for: lesson)
        if Files.kind(of: path) == nil, let earlier = preferences.workFile(of: lesson),
            Files.kind(of: earlier) == .file
        {
            return CodeFile(path: earlier, isNew: false)
        }
        let file = CodeFile(path: path, isNew: try Self.create(path, with: starter))
        if let absolute = Files.resolve(path) {
            // The file is safe either way, and is found again from this folder.
            try? preferences.remember(workFile: absolute, of: lesson)
        }
        return file
    }

    /// Returns whether the file was made. One that is there already is left alone.
    private static func create(_ path: String, with code: String) throws(Obstacle) -> Bool {
        let needsLineEnd = !code.isEmpty && code.utf8.last != UInt8(ascii: "\n")
        do {
            try Files.create(path, with: Array((needsLineEnd ? code + "\n" : code).utf8))
            return true
        } catch {
            guard error.code == EEXIST else {
                throw Obstacle(cause: "cannot write \(path): \(error)")
            }
            return false
        }
    }

    /// A lesson's id is untrusted, so it must not name a place, a flag or a package's manifest.
    private static func fileName(for lesson: String) -> String {
        let scalars = lesson.unicodeScalars.prefix(longestName).map {
            $0.isLetterOrNumber || $0 == "-" ? $0 : "_"
        }
        let name = String(scalars: scalars)
        let isUnsafe = name.isEmpty || name.hasPrefix("-") || name.lowercased() == "package"
        return (isUnsafe ? "lesson_" : "") + name + ".swift"
    }

    /// The readable file that a typed path means.
    ///
    /// Terminals add quotes or backslashes to a dropped file's path, and only a shell knows `~`.
    static func file(typedAs text: String) -> String? {
        var meant = text
        if let quote = text.first, "'\"".contains(quote), text.count > 2, text.last == quote {
            meant = String(text.dropFirst().dropLast())
        }
        if meant.hasPrefix("~/"), let home = Environment["HOME"] {
            meant = home + meant.dropFirst()
        }
        return [text, meant, meant.filter { $0 != "\\" }].first {
            Files.kind(of: $0) == .file && access($0, R_OK) == 0
        }
    }
}
