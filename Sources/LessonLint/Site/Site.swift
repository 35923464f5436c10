import LessonLoading
import LessonModel
import LessonPlatform
import LessonSyntax

/// The files of one run that share a root.
struct Site {
    let files: [Summary]
    /// By id, in every language. A file that cannot be read counts, under its name, so that it is not also missed.
    let lessons: [String: [Summary]]
    /// The course files whose lessons are at hand too. Only there can a lesson be missing.
    let wholeCourses: [Summary]

    init(_ files: [Summary]) {
        self.files = files
        let lessons: [String: [Summary]] = Dictionary(
            grouping: files.filter { $0.course == nil && $0.input.folder != .courses }, by: \.id)
        self.lessons = lessons
        // In the usual layout the disk can be asked for the lessons that were not named. In a flat folder it cannot.
        wholeCourses = files.filter {
            $0.course != nil && !lessons.isEmpty && ($0.input.wasWalked || $0.input.folder == .courses)
        }
    }

    /// Whether a lesson is in the run, or lies where it belongs beside `course`, in its language or in English.
    func has(lesson id: String, beside course: Summary) -> Bool {
        let folders: [String] = [course.input.parent.parentPath, course.input.siteRoot.appendingPath("en")]
        return lessons[id] != nil
            || (course.input.folder == .courses
                && folders.contains { Files.kind(of: "\($0)/lessons/\(id).json") != nil })
    }

    /// A course's lessons in its own language, in the order in which they are taken.
    func lessons(of course: Summary) -> [Summary] {
        let listed: [String] = course.course?.sections.flatMap(\.lessons) ?? []
        guard listed.isEmpty else {
            return listed.compactMap { lessons[$0]?.first { $0.isLesson && course.shares(languageWith: $0) } }
        }
        return files.filter { $0.isLesson && $0.courseID == course.id && course.shares(languageWith: $0) }.sorted {
            $0.id.naturallyPrecedes($1.id)
        }
    }
}

extension Summary {
    func shares(languageWith other: Summary) -> Bool { language == other.language || language.isEmpty }

    /// Whether this file's translation is in the run or on the disk.
    func isTranslated(into language: String, in site: Site) -> Bool {
        site.lessons[id]?.contains { $0.language == language.lowercased() } == true
            || Files.kind(
                of: "\(input.siteRoot)/\(language)/\(input.folder?.rawValue ?? "lessons")/\(input.path.fileName)")
                != nil
    }
}

/// What the rules find across files. A place is a way to find it, since the file has to be read again first.
struct SiteFindings {
    typealias Finder = @Sendable (LintFile, _ root: JSONNode) -> Place

    struct Finding: Sendable {
        let rule: Rule
        let file: Summary
        let message: String
        let help: String
        let place: Finder
        let related: (file: Summary, place: Finder)?
    }

    var rule: Rule
    private(set) var found: [Finding] = []

    init(rule: Rule) { self.rule = rule }

    mutating func add(
        _ message: String, help: String, in file: Summary, related: Summary? = nil, at place: @escaping Finder
    ) {
        found.append(
            Finding(
                rule: rule, file: file, message: message, help: help, place: place, related: related.map { ($0, place) }
            ))
    }

    /// Reports the value of a top-level key, or the file where it has none.
    mutating func add(_ message: String, help: String, in file: Summary, related: Summary? = nil, atKey key: String) {
        add(message, help: help, in: file, related: related) { _, root in .value(root[key].exists ? root[key] : root) }
    }
}
