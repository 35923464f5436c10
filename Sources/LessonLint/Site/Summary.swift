import LessonLocale
import LessonModel
import LessonSyntax
import LessonWorkspace

/// The little that rules across files need to know of one, so that no run holds every lesson in
/// memory.
final class Summary: Sendable {
    /// What someone who guesses could see of a question.
    struct Guess: Sendable {
        let answer: Int
        let lengths: [Int]
    }

    let subject: Checker.Subject
    let id: String
    /// A course's is its own id.
    let courseID: String
    /// In lowercase.
    let language: String
    let kind: Lesson.Kind
    let isLesson: Bool
    /// Course files are few and small, so they are kept.
    let course: Course?
    /// With their numbers among the file's links.
    let siteLinks: [(number: Int, link: SiteLink)]
    let deadFragments: [(number: Int, id: String)]
    /// A draft's addresses of pictures and pages beside it.
    let relativeAddresses: [String]
    let fragments: Fragments?
    let repeatedIDs: [String]
    let silences: [Silence]
    /// The language of the original, if the file has a stamp.
    let stampedLanguage: String?
    let prose: ProseOutline
    /// Only worked out where `repeated-question` is on.
    let questionDigests: [UInt64]
    let isAwaitingTranslation: Bool
    /// Only worked out where `guessable-answers` is on.
    let guesses: [Guess]
    /// Equal for two translations that no translation rule could tell apart.
    let facetDigest: UInt64

    var input: Input { subject.input }
    var member: Lineage.Member { .init(language: language, stamped: stampedLanguage) }

    init(_ file: LintFile, subject: Checker.Subject, comparesTranslations: Bool) {
        let loaded = file.loaded
        self.subject = subject
        id = loaded.id
        courseID = loaded.lesson?.courseId ?? id
        language = loaded.language.text.lowercased()
        kind = loaded.lesson?.kind ?? .lesson
        isLesson = loaded.isLesson
        course = loaded.course

        let links = file.links
        siteLinks = links.enumerated().compactMap { number, link in
            SiteLink(link.address).map { (number, $0) }
        }
        deadFragments = file.deadFragments(among: links)
        relativeAddresses = loaded.draft == nil ? [] : file.relativeLinks.map(\.address)
        fragments = Fragments(of: file)
        silences = Silence.all(in: file)
        stampedLanguage = file.root.flatMap(Stamp.init(in:))?.language
        prose = comparesTranslations ? ProseOutline(file) : ProseOutline()
        let findsRepeats = subject.settings.severity(of: .repeatedQuestion) != nil
        questionDigests = findsRepeats ? file.questionDigests : []
        repeatedIDs = file.repeatedIDs.map(\.id)
        isAwaitingTranslation = loaded.isAwaitingTranslation

        let needsGuesses = subject.settings.severity(of: .guessableAnswers) != nil
        guesses = needsGuesses ? Self.guesses(at: file.questions.map(\.question)) : []
        facetDigest = comparesTranslations ? Facets(file, links: links).digest : 0
    }

    private static func guesses(at questions: [Question]) -> [Guess] {
        questions.filter { $0.kind == nil && $0.isScorable }.map {
            Guess(answer: $0.answer, lengths: $0.options.map(\.reading.count))
        }
    }
}

extension Summary: Buildable {
    var languageName: String { language }
    var statedCourseID: String { isCourse || courseID == id ? "" : courseID }
    var isCourse: Bool { course != nil || (!isLesson && input.folder == .courses) }
}
