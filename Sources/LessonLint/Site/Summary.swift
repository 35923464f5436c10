import LessonLoading
import LessonModel
import LessonSyntax

/// The little that rules across files need to know of one, so that no run holds every lesson in memory.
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
    let language: String
    let kind: Lesson.Kind
    let isLesson: Bool
    /// Course files are few and small, so they are kept.
    let course: Course?
    /// With their numbers among the file's links.
    let siteLinks: [(number: Int, link: SiteLink)]
    let deadFragments: [(number: Int, id: String)]
    let repeatedIDs: [String]
    let isAwaitingTranslation: Bool
    let guesses: [Guess]
    /// Equal for two translations that no translation rule could tell apart.
    let facetDigest: UInt64

    var input: Input { subject.input }

    init(_ file: LintFile, subject: Checker.Subject, comparesTranslations: Bool) {
        self.subject = subject
        let loaded: LoadedFile = file.loaded
        (id, language, course) = (loaded.id, loaded.language.text.lowercased(), loaded.course)
        (isLesson, kind, courseID) = (
            loaded.lesson != nil, loaded.lesson?.kind ?? .lesson, loaded.lesson?.courseId ?? id
        )
        let links: [(address: String, place: Place)] = file.links
        siteLinks = links.enumerated().compactMap { number, link in SiteLink(link.address).map { (number, $0) } }
        (deadFragments, repeatedIDs) = (file.deadFragments(among: links), file.repeatedIDs.map(\.id))
        isAwaitingTranslation = loaded.isAwaitingTranslation
        guesses =
            subject.settings.severity(of: .guessableAnswers) == nil
            ? []
            : file.questions.filter(\.question.isScorable).map {
                Guess(answer: $0.question.answer, lengths: $0.question.options.map(\.reading.count))
            }
        facetDigest = comparesTranslations ? Facets(file, links: links).digest : 0
    }
}

/// An address within a site: `[/<lang>]/lesson/<course id>/<lesson id>` or `[/<lang>]/courses/<course id>`.
struct SiteLink: Sendable {
    let course: String
    let lesson: String?

    init?(_ address: String) {
        guard address.hasPrefix("/"), !address.hasPrefix("//") else { return nil }
        let steps: [String] = Self.withoutLanguage(String(address.prefix { $0 != "#" && $0 != "?" })).split(
            separator: "/"
        ).map(String.init)
        guard steps.count == (steps.first == "lesson" ? 3 : steps.first == "courses" ? 2 : -1) else { return nil }
        (course, lesson) = (steps[1], steps.count == 3 ? steps[2] : nil)
    }

    /// The address without a first step that names a language, as `/ar/…` and `https://host/en-US/…` have.
    static func withoutLanguage(_ address: String) -> String {
        var steps: [Substring.UTF8View] = address[...].utf8.split(separator: 0x2F, omittingEmptySubsequences: false)
        let first: Int = steps.count > 2 && steps[1].isEmpty ? 3 : 1
        guard first < steps.count, steps[first].count <= 10,
            LanguageTag(String(decoding: steps[first], as: UTF8.self)).namesLanguageFolder
        else { return address }
        steps.remove(at: first)
        return String(decoding: Array(steps.joined(separator: [0x2F])), as: UTF8.self)
    }
}
