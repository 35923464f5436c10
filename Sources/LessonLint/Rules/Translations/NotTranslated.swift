import LessonLocale
import LessonModel
import LessonSyntax
import LessonWorkspace

extension Rule {
    static let notTranslated: Rule = .init(
        name: "not-translated",
        severity: .note,
        summary: """
            A lesson is still in English under another language's folder, or that language's \
            course lacks it.
            """,
        reason: "It is no fault, only work that is left.",
        examples: [
            Example(
                bad: ["ar/lessons/a.json": #"{"id": "a", "lang": ▸"en", "html": "<p>Hello.</p>"}"#],
                good: ["ar/lessons/a.json": #"{"id": "a", "lang": "ar", "html": "<p>مرحبًا.</p>"}"#])
        ],
        check: .site { site, findings in
            for file in site.files where file.isAwaitingTranslation {
                findings.add(
                    "this lesson is not translated into \(file.language) yet",
                    help: "Translate it, and set \"lang\".",
                    in: file,
                    atKey: "lang")
            }
            for course in site.wholeCourses {
                findOriginals(lackingFrom: course, in: site, findings: &findings)
            }
        })
}

private func findOriginals(lackingFrom course: Summary, in site: Site, findings: inout SiteFindings)
{
    guard let folder = course.input.folderLanguage else { return }
    let original = Language.original.rawValue
    for lesson in site.lessons(naming: course) where lesson.language == original {
        guard !lesson.isTranslated(into: folder.text, in: site) else { continue }
        findings.add(
            "this lesson is not translated into \(course.language) yet",
            help: "Add its translation.",
            in: lesson,
            atKey: "id")
    }
}

extension LoadedFile {
    /// Whether the file says that it is English, is, and lies in another language's folder.
    var isAwaitingTranslation: Bool {
        let original = Language.original.rawValue
        guard let folder = input.folderLanguage, folder.primary != original else { return false }
        guard let lesson, LanguageTag(lesson.lang).primary == original else { return false }

        let paragraphs = HTMLDocument(lesson.html).elements { $0 == .p }
        let prose = paragraphs.map(\.text).joined().unicodeScalars
        // Greek, at U+0370, is the first script after Latin and its accents.
        let otherLetters = prose.count { $0 >= "\u{370}" && $0.isLetterOrNumber }
        // With over a quarter in another script, it is translated and only its "lang" is wrong.
        return otherLetters * 4 <= prose.count
    }
}
