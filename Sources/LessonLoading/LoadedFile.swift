import LessonMarkdown
import LessonModel
import LessonPlatform
import LessonSyntax

/// A file as far as it could be read. Its faults are values, so loading never fails.
package struct LoadedFile: Sendable {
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

    package let input: Input
    package let document: JSONDocument
    package private(set) var content: Content
    package private(set) var shape: ShapeWalker?
    /// Set for a Markdown file. The document is then the JSON that it stands for.
    package private(set) var draft: Draft?

    package private(set) var lesson: Lesson?
    package private(set) var course: Course?
    package var isUnrelated: Bool { if case .unrelated = content { true } else { false } }

    /// Whether the content is what its author wrote, rather than a guess or nothing.
    package var isUsable: Bool {
        (lesson != nil || course != nil) && document.faults.allSatisfy(\.isRepaired) && draft?.faults.isEmpty != false
    }

    /// The id of the lesson or the course, or failing that the file's name.
    package var id: String { (lesson?.id ?? course?.storedID).flatMap { $0.isEmpty ? nil : $0 } ?? input.path.fileStem }

    /// What an outline calls it.
    package var title: String {
        if let title = lesson?.title ?? course?.title, !title.isBlank { return title }
        return [id, HTMLDocument(lesson?.summary ?? "").reading].filter { !$0.isEmpty }.joined(separator: " · ")
    }

    /// The language that the file is filed under, which an untranslated file is not written in.
    package var language: LanguageTag {
        input.folderLanguage ?? LanguageTag(lesson?.lang ?? course?.storedLanguage ?? "")
    }

    /// With `draftNamed`, the file is read as Markdown whatever its name, and that is its id unless it has its own.
    package init(_ input: Input, draftNamed id: String? = nil, language: LanguageTag? = nil) {
        self.input = input
        do {
            let source: SourceText = SourceText(decoding: try input.read())
            if id != nil || input.isDraft(source) {
                draft = Draft(source, id: id ?? input.path.fileStem, language: language ?? input.folderLanguage)
            }
            document = JSONDocument(draft.map { SourceText($0.json.compact) } ?? source)
        } catch {
            document = JSONDocument(SourceText(""))
            // What cannot be read might be a lesson, unless it is no file at all.
            content = input.isExpected || error.code == EACCES ? .unreadable(error) : .unrelated
            return
        }
        guard let root = document.root else {
            content = input.isExpected || Self.mentionsLessonKey(document.source) ? .notJSON : .unrelated
            return
        }
        content = input.isExpected ? .notALesson : .unrelated
        let isMarked: Bool =
            input.isExpected || Self.telltaleKeys.contains { root[$0].exists }
            || (root["id"].exists && root["html"].exists)
            || (!document.faults.isEmpty && Self.mentionsLessonKey(document.source))
        if isMarked { decode(root) }
    }

    /// Reads a file of another kind, such as settings, and holds it against its shape.
    package init(_ input: Input, as expected: ObjectShape) {
        self.init(input)
        guard let root = document.root else { return }
        (content, lesson, course, shape) = (.unrelated, nil, nil, ShapeWalker(root, as: expected))
    }

    private mutating func decode(_ root: JSONNode) {
        guard root.kind == .object else { return }
        func has(_ keys: String...) -> Bool { keys.contains { root[$0].exists } }
        let hasLessonKey: Bool = Self.lessonKeys.contains { root[$0].exists }
        if !hasLessonKey, Self.courseKeys.contains(where: { root[$0].exists }) || input.folder == .courses {
            let walker: ShapeWalker = ShapeWalker(root, as: .course)
            guard var course: Course = root.decoded(without: walker.unusable) else { return }
            let damage: Damage = Damage(walker)
            damage.mark(&course.final, at: root["final"])
            for id in course.checkpoints.keys {
                damage.mark(&course.checkpoints[id, default: []], at: root["checkpoints"][id])
            }
            (content, self.course, shape) = (.course, course, walker)
        } else if hasLessonKey || has("courseId") || (has("id") && (root.count == 1 || has("summary", "lang"))) {
            let walker: ShapeWalker = ShapeWalker(root, as: .lesson)
            guard var lesson: Lesson = root.decoded(without: walker.unusable) else { return }
            let damage: Damage = Damage(walker)
            damage.mark(&lesson.quiz, at: root["quiz"])
            lesson.exercise?.isDamaged = damage.touches(root["exercise"])
            (content, self.lesson, shape) = (.lesson, lesson, walker)
        }
    }

    static let lessonKeys: [String] = ["html", "quiz", "takeaways", "exercise", "toc"]
    static let courseKeys: [String] = ["checkpoints", "final", "glossary", "sections"]
    private static let telltaleKeys: [String] = ["quiz", "takeaways", "checkpoints"]

    /// Whether broken JSON has a key that only lessons and courses have, however it is quoted.
    private static func mentionsLessonKey(_ source: SourceText) -> Bool {
        // A file that is cut off in its body has only the last two.
        let keys: [StaticString] = ["quiz", "takeaways", "checkpoints", "courseId", "html"]
        return source.bytes.withUnsafeBufferPointer { bytes in
            func has(_ key: StaticString) -> Bool {
                var offset: Int = 0
                while let start = bytes.offset(ofText: key, from: offset) {
                    offset = start + key.utf8CodeUnitCount
                    let next: Int = bytes.skipping(from: offset) { $0.isSpace || $0.isOne(of: "\"'") || $0 >= 0x80 }
                    let isQuoted: Bool = bytes[orZero: start - 1] == "\"" && bytes[orZero: offset] == "\""
                    if bytes[orZero: next] == ":" || (isQuoted && next == bytes.count),
                        !bytes[orZero: start - 1].isLetter
                    {
                        return true
                    }
                }
                return false
            }
            return keys.dropLast(2).contains(where: has) || (has("id") && keys.suffix(2).contains(where: has))
        }
    }
}

/// The values that hold a fault which puts a score in doubt.
private struct Damage {
    private var nodes: Set<Int> = []

    init(_ walker: ShapeWalker) {
        for fault in walker.faults where fault.spoilsScoring { fault.node.insertWithAncestors(into: &nodes) }
    }

    func touches(_ node: JSONNode) -> Bool { nodes.contains(node.index) }

    func mark(_ questions: inout [Question], at node: JSONNode) {
        for index in questions.indices where touches(node[index]) { questions[index].isDamaged = true }
    }
}
