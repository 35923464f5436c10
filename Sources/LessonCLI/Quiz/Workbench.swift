import LessonGrader
import LessonModel
import LessonPlatform
import LessonSyntax
import LessonText

/// Where a learner's code lives while they work on an exercise, and what grades it.
struct Workbench: Sendable {
    let lessonID: String
    let swiftVersion: Int
    let arguments: Arguments

    /// The user's editor, where there is one and a terminal to run it in.
    static var editor: String? {
        Descriptor.standardInput.isTerminal && Descriptor.standardOutput.isTerminal
            ? Environment["VISUAL"] ?? Environment["EDITOR"] ?? ["nano", "vi"].first { Programs.find($0) != nil } : nil
    }

    /// The learner's file: in the current folder, or else where they last worked on it. The starter is only written where there is no file yet.
    func prepareFile(starter: String) throws(Failure) -> (path: String, isNew: Bool) {
        // The id is the lesson's, so it must not be able to name a place, a flag or a package's manifest.
        let scalars: [Unicode.Scalar] = lessonID.unicodeScalars.prefix(60).map {
            $0.isLetterOrNumber || $0 == "-" ? $0 : "_"
        }
        let name: String = String(scalars: scalars)
        let path: String =
            (name.isEmpty || name.hasPrefix("-") || name.lowercased() == "package" ? "lesson_" : "") + name + ".swift"
        var preferences: Preferences = Preferences()
        if Files.kind(of: path) == nil, let earlier = preferences.workFile(of: lessonID),
            Files.kind(of: earlier) == .file
        {
            return (earlier, false)
        }
        defer {
            if !arguments.has(.noProgress), let absolute = Files.resolve(path) {
                try? preferences.remember(workFile: absolute, of: lessonID)
            }
        }
        do {
            try Files.create(
                path, with: Array((starter.isEmpty || starter.utf8.last == 0x0A ? starter : starter + "\n").utf8))
            return (path, true)
        } catch {
            guard error.code == EEXIST else { throw Failure("cannot write \(path): \(error)") }
            return (path, false)
        }
    }

    /// Opens the editor and waits for it. The path is an argument of the shell's, never part of its command.
    static func edit(_ path: String, with editor: String) {
        guard let process = try? Programs.start(["/bin/sh", "-c", editor + " \"$1\"", "sh", path]) else { return }
        // Ctrl-C is then the editor's to handle.
        let previous: sig_t? = signal(SIGINT, SIG_IGN)
        Programs.wait(for: process)
        signal(SIGINT, previous)
    }

    func grader(for exercise: Exercise, onWarming: @escaping @Sendable () -> Void) throws(Failure) -> (
        grader: Grader, assignment: Assignment
    ) {
        guard let assignment = Assignment(exercise, swiftVersion: swiftVersion) else {
            throw Failure("only Swift checks can be run")
        }
        return (try Grader(arguments, onWarming: onWarming), assignment)
    }

    /// A typed path. Terminals add quotes or backslashes to a dropped file's, and only a shell knows `~`.
    static func resolve(typed text: String) -> String? {
        let unquoted: String =
            text.count > 2 && text.first == text.last && "'\"".contains(text.prefix(1))
            ? String(text.dropFirst().dropLast()) : text
        let home: String = unquoted.hasPrefix("~/") ? (Environment["HOME"] ?? "~") + unquoted.dropFirst() : unquoted
        return [text, home, home.filter { $0 != "\\" }].first { Files.kind(of: $0) == .file && access($0, R_OK) == 0 }
    }
}
