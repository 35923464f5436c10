import LessonModel
import LessonPlatform
import LessonStudy
import LessonSyntax

/// Where a learner's files of code lie: one folder, with a folder in it for each lesson.
package struct WorkFolder: Sendable {
    private static let usualName: String = "lesson-practice"
    private static let longestName: Int = 60

    /// It is only made when there is a file to put in it.
    package let path: String
    /// Where work may lie already. A remembered folder hides none in the usual one here.
    private let roots: [String]
    private let preferences: Preferences

    /// The folder that is or was named, or else the one here, or the one last used, or a new one here.
    package init(named: String? = nil, preferences: Preferences) {
        self.preferences = preferences
        // One of another name was asked for, and stays in use wherever the learner is.
        let chosen = preferences.folder.flatMap { $0.fileName == Self.usualName ? nil : $0 }
        let known = [chosen, Self.usualName, preferences.folder].compactMap { $0 }
        // One that cannot be entered is not given up, or the work in it would be forgotten.
        let closed = preferences.folder.flatMap { Self.isOutOfReach($0) ? $0 : nil }
        path = named ?? known.first { Files.kind(of: $0) == .folder } ?? closed ?? Self.usualName
        roots = named == nil ? [path, Self.usualName].withoutRepeats : [path]
    }

    /// Whether the system will not say if something is there.
    private static func isOutOfReach(_ path: String) -> Bool {
        do {
            _ = try Files.status(of: path)
            return false
        } catch {
            return !error.meansAbsence
        }
    }

    /// The file for some work, wherever it was begun. Only where there is none is one written.
    ///
    /// - Parameters:
    ///   - task: The comment that a file in the folder starts with.
    ///   - staysHere: Whether a new file belongs in the current folder, as a quiz's does, unless
    ///     the learner has files for this lesson in the folder.
    func file(for name: WorkName, starter: String, task: String, staysHere: Bool = false)
        throws(Obstacle) -> CodeFile
    {
        let places = places(of: name)
        // Of those in two folders, a mere starter is not the one.
        let begun = places.inFolder.filter { Self.holdsWork($0, besides: task + starter) }
        let existing = (places.elsewhere + begun + places.inFolder).first {
            Files.kind(of: $0) == .file
        }
        let chosen = existing ?? places.forNewFile(staysHere: staysHere)
        let isInFolder = places.inFolder.contains { $0 == chosen || Files.resolve($0) == chosen }
        let text = isInFolder ? task + starter : starter
        let file =
            existing == nil
            ? try CodeFile(creating: chosen, starter: text)
            : CodeFile(existing: chosen, starter: text)

        // The file is safe even if it cannot be remembered, and is found again from this folder.
        if isInFolder {
            if let absolute = Files.resolve(path) { try? preferences.remember(folder: absolute) }
            return file
        }
        let isThereOtherWork =
            !begun.isEmpty || places.remembered.contains { Self.holdsWork($0, besides: starter) }
        // Earlier work must be found again, even if it is out of reach now or a starter lies here.
        let hidesOtherWork =
            (places.remembered + places.inFolder).contains(where: Self.isOutOfReach)
            || (file.isUntouched && isThereOtherWork)
        if !hidesOtherWork, let absolute = Files.resolve(chosen) {
            try? preferences.remember(workFile: absolute, of: Self.memoryKeys(of: name)[0])
        }
        return file
    }

    /// The paths at which one piece of work may lie.
    private struct Places {
        let inFolder: [String]
        /// In the current folder. Only a lesson's scored exercise may lie outside the work folder.
        var here: String?
        var remembered: [String] = []

        var elsewhere: [String] { [here].compactMap { $0 } + remembered }

        func forNewFile(staysHere: Bool) -> String {
            let hasFolder = inFolder.contains { Files.kind(of: $0.parentPath) == .folder }
            guard staysHere, !hasFolder, let here else { return inFolder[0] }
            return here
        }
    }

    private func places(of name: WorkName) -> Places {
        let folders = roots.flatMap { root in
            name.suffixes.map { folder(of: name, suffix: $0, in: root) }
        }
        var places = Places(inFolder: folders.map { $0.appendingPath(Self.fileName(of: name)) })
        guard name.subject == .scoredExercise, name.round == 0 else { return places }
        let ending = name.language.fileExtension
        let here = Self.safe(name.lessonID) + "." + ending
        places.here = belongsToAnotherCourse(here, than: name) ? nil : here
        places.remembered = Self.memoryKeys(of: name).compactMap(preferences.workFile).filter {
            $0.fileExtension == ending
        }
        return places
    }

    private static func holdsWork(_ path: String, besides starter: String) -> Bool {
        let file = CodeFile(existing: path, starter: starter)
        return !file.isAway && !file.isUntouched
    }

    /// Two courses may each have a lesson of one id, and so of one file name.
    private func belongsToAnotherCourse(_ file: String, than name: WorkName) -> Bool {
        guard !name.courseID.isEmpty, let path = Files.resolve(file) else { return false }
        let owners = preferences.lessons(workedOnIn: path).filter { $0.includes("/") }
        return !owners.isEmpty && !owners.contains { $0.hasPrefix(name.courseID + "/") }
    }

    /// The first is written. Older preferences have those without the course.
    private static func memoryKeys(of name: WorkName) -> [String] {
        let lessons = name.suffixes.map { suffixed(name.lessonID, by: $0) }
        return name.courseID.isEmpty ? lessons : lessons.map { "\(name.courseID)/\($0)" } + lessons
    }

    private func folder(of name: WorkName, suffix: String?, in root: String) -> String {
        let course = name.courseID.isEmpty ? root : root.appendingPath(Self.distinct(name.courseID))
        return course.appendingPath(Self.distinct(Self.suffixed(name.lessonID, by: suffix)))
    }

    private static func fileName(of name: WorkName) -> String {
        // No id keeps a full stop, so these endings cannot make another's name.
        let stem =
            switch name.subject {
            case .scoredExercise: "exercise"
            case .step(let id): id == "exercise" ? "exercise.step" : distinct(id)
            case .example(let number): "example.\(number)"
            }
        return stem + (name.round > 0 ? ".again-\(name.round)" : "") + "."
            + name.language.fileExtension
    }

    private static func suffixed(_ id: String, by suffix: String?) -> String {
        suffix.map { "\(id)-\($0)" } ?? id
    }

    /// A safe name that no other id has, even where the file system ignores case.
    private static func distinct(_ id: String) -> String {
        let name = safe(id)
        return name.lowercased() == id ? name : "\(name)-\(StableHash(of: [id]).hex.suffix(6))"
    }

    /// An id is untrusted, so it must not name a place, a flag or a package's manifest.
    private static func safe(_ id: String) -> String {
        let scalars = id.unicodeScalars.prefix(longestName).map {
            $0.isLetterOrNumber || $0 == "-" ? $0 : "_"
        }
        let name = String(scalars: scalars)
        let isUnsafe = name.isEmpty || name.hasPrefix("-") || name.lowercased() == "package"
        return (isUnsafe ? "lesson_" : "") + name
    }
}
