import LessonDrafts
import LessonLocale
import LessonModel
import LessonPlatform
import LessonShape
import LessonSyntax

/// A file as far as it could be read. Its faults are values, so loading never fails.
package final class LoadedFile: Sendable {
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
    package let content: Content
    package let shape: ShapeWalker?
    /// Set for a Markdown file. The document is then the JSON that it stands for.
    package let draft: Draft?
    package let lesson: Lesson?
    package let course: Course?

    private init(_ input: Input, document: JSONDocument, draft: Draft?, decoded: DecodedFile) {
        self.input = input
        self.document = document
        self.draft = draft
        content = decoded.content
        shape = decoded.shape
        lesson = decoded.lesson
        course = decoded.course
    }

    /// Reads a lesson or a course.
    ///
    /// - Parameters:
    ///   - id: Has the file read as Markdown whatever its name, with this id unless it has its own.
    ///   - language: A draft's language unless it names one. The default is its folder's.
    package convenience init(
        _ input: Input, draftNamed id: String? = nil, language: LanguageTag? = nil
    ) {
        let source: SourceText
        do {
            source = SourceText(decoding: try input.read())
        } catch {
            // What cannot be read might be a lesson, unless it is no file at all.
            let mayBeOurs = input.isExpected || error.code == EACCES
            let decoded = DecodedFile(content: mayBeOurs ? .unreadable(error) : .unrelated)
            self.init(input, document: JSONDocument(SourceText("")), draft: nil, decoded: decoded)
            return
        }
        var draft: Draft?
        if id != nil || input.isDraft(source) {
            draft = Draft(
                source, id: id ?? input.path.fileStem, language: language ?? input.folderLanguage)
        }
        let document = JSONDocument(draft.map { SourceText($0.json.compact) } ?? source)
        self.init(input, document: document, draft: draft, decoded: .init(document, of: input))
    }

    /// Reads a file of another kind, such as settings, and holds it against its shape.
    package convenience init(_ input: Input, as expected: ObjectShape) {
        let file = LoadedFile(input)
        var decoded = DecodedFile(content: file.content)
        if let root = file.document.root {
            decoded = DecodedFile(content: .unrelated, shape: ShapeWalker(root, as: expected))
        }
        self.init(input, document: file.document, draft: file.draft, decoded: decoded)
    }

    /// The text that the author wrote: the Markdown of a draft, or else the JSON.
    package var written: SourceText { draft?.source ?? document.source }

    // Comparing a model with `nil` would copy it.

    package var isLesson: Bool {
        if case .lesson = content { true } else { false }
    }

    package var isCourse: Bool {
        if case .course = content { true } else { false }
    }

    package var isUnrelated: Bool {
        if case .unrelated = content { true } else { false }
    }

    /// Whether the content is what its author wrote, rather than a guess or nothing.
    package var isUsable: Bool {
        guard isLesson || isCourse else { return false }
        if let draft, !draft.faults.isEmpty { return false }
        return document.faults.allSatisfy(\.isRepaired)
    }

    /// Whether it can be shown to a learner or a reader. It parses all the HTML to tell.
    package var canBeShown: Bool { isUsable && !isNestedTooDeep }

    /// Whether some HTML is past `Limits.htmlDepth`.
    private var isNestedTooDeep: Bool {
        (shape?.markup.entries ?? []).contains { markup in
            HTMLDocument(markup.text).faults.contains { $0.kind == .tooDeep }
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
}
