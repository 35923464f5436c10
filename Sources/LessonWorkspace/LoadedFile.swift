import LessonDrafts
import LessonLocale
import LessonModel
import LessonPlatform
import LessonShape
import LessonSyntax

/// A file as far as it could be read. Its faults are values, so loading never fails.
package struct LoadedFile: Sendable {
    /// What the file turned out to be.
    package enum Content: Sendable {
        case lesson, course
        /// JSON that is neither, where one was expected.
        case notALesson
        /// The document's last fault says why.
        case notJSON
        case unreadable(SystemError)
        /// Other JSON that happens to lie in a folder of lessons.
        case unrelated
    }

    package static let lessonKeys: [String] = ["html", "quiz", "takeaways", "exercise", "toc"]
    package static let courseKeys: [String] = ["checkpoints", "final", "glossary", "sections"]

    package let input: Input
    package let document: JSONDocument
    package private(set) var content: Content = .unrelated
    package private(set) var shape: ShapeWalker?
    /// Set for a Markdown file. The document is then the JSON that it stands for.
    package private(set) var draft: Draft?
    package private(set) var lesson: Lesson?
    package private(set) var course: Course?

    /// Reads a lesson or a course.
    ///
    /// - Parameters:
    ///   - id: Has the file read as Markdown whatever its name, with this id unless it has its own.
    ///   - language: A draft's language unless it names one. The default is its folder's.
    package init(_ input: Input, draftNamed id: String? = nil, language: LanguageTag? = nil) {
        self.input = input
        let source: SourceText
        do {
            source = SourceText(decoding: try input.read())
        } catch {
            document = JSONDocument(SourceText(""))
            // What cannot be read might be a lesson, unless it is no file at all.
            if input.isExpected || error.code == EACCES { content = .unreadable(error) }
            return
        }
        if id != nil || input.isDraft(source) {
            draft = Draft(
                source, id: id ?? input.path.fileStem, language: language ?? input.folderLanguage)
        }
        document = JSONDocument(draft.map { SourceText($0.json.compact) } ?? source)
        if input.isExpected || FileSigns.isOurs(document) { decode() }
    }

    /// Reads a file of another kind, such as settings, and holds it against its shape.
    package init(_ input: Input, as expected: ObjectShape) {
        self.init(input)
        guard let root = document.root else { return }
        content = .unrelated
        lesson = nil
        course = nil
        shape = ShapeWalker(root, as: expected)
    }

    /// The text that the author wrote: the Markdown of a draft, or else the JSON.
    package var written: SourceText { draft?.source ?? document.source }

    package var isUnrelated: Bool {
        if case .unrelated = content { true } else { false }
    }

    /// Whether the content is what its author wrote, rather than a guess or nothing.
    package var isUsable: Bool {
        guard lesson != nil || course != nil else { return false }
        if let draft, !draft.faults.isEmpty { return false }
        return document.faults.allSatisfy(\.isRepaired)
    }

    /// Whether some HTML is past `Limits.htmlDepth`. It parses all the HTML to tell.
    package var isNestedTooDeep: Bool {
        (shape?.markup ?? []).contains { node, _ in
            HTMLDocument(node.string ?? "").faults.contains { $0.kind == .tooDeep }
        }
    }

    /// The id of the lesson or the course, or failing that the file's name.
    package var id: String {
        if let id = lesson?.id ?? course?.storedID, !id.isEmpty { return id }
        return input.path.fileStem
    }

    /// What an outline calls it.
    package var title: String {
        if let title = lesson?.title ?? course?.title, !title.isBlank { return title }
        let summary = HTMLDocument(lesson?.summary ?? "").reading
        return [id, summary].filter { !$0.isEmpty }.joined(separator: " · ")
    }

    /// The language that the file is filed under, which an untranslated file is not written in.
    package var language: LanguageTag {
        input.folderLanguage ?? LanguageTag(lesson?.lang ?? course?.storedLanguage ?? "")
    }

    private mutating func decode() {
        guard let root = document.root else {
            content = .notJSON
            return
        }
        if input.isExpected { content = .notALesson }
        guard root.kind == .object else { return }
        if FileSigns.isCourse(root, in: input.folder) {
            decodeCourse(root)
        } else if FileSigns.isLesson(root) {
            decodeLesson(root)
        }
    }

    private mutating func decodeCourse(_ root: JSONNode) {
        let walker = ShapeWalker(root, as: .course)
        guard var course: Course = root.decoded(without: walker.unusable) else { return }
        let damage = Damage(walker)
        damage.mark(&course.final, at: root["final"])
        for id in course.checkpoints.keys {
            damage.mark(&course.checkpoints[id, default: []], at: root["checkpoints"][id])
        }
        self.course = course
        content = .course
        shape = walker
    }

    private mutating func decodeLesson(_ root: JSONNode) {
        let walker = ShapeWalker(root, as: .lesson)
        guard var lesson: Lesson = root.decoded(without: walker.unusable) else { return }
        let damage = Damage(walker)
        damage.mark(&lesson.quiz, at: root["quiz"])
        for index in lesson.practice.indices {
            lesson.practice[index].isDamaged = damage.touches(root["practice"][index])
        }
        lesson.exercise?.isDamaged = damage.touches(root["exercise"])
        self.lesson = lesson
        content = .lesson
        shape = walker
    }
}

/// The values that hold a fault which puts a score in doubt.
private struct Damage {
    private var nodes: Set<Int> = []

    init(_ walker: ShapeWalker) {
        for fault in walker.faults where fault.spoilsScoring {
            fault.node.insertWithAncestors(into: &nodes)
        }
    }

    func touches(_ node: JSONNode) -> Bool { nodes.contains(node.index) }

    func mark(_ questions: inout [Question], at node: JSONNode) {
        for index in questions.indices where touches(node[index]) {
            questions[index].isDamaged = true
        }
    }
}
