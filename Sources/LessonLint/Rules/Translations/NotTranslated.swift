import LessonLoading
import LessonModel
import LessonSyntax

extension Rule {
    static let notTranslated: Rule = Rule(
        name: "not-translated", severity: .note,
        summary: "A lesson is still in English under another language's folder, or that language's course lacks it.",
        reason: "It is no fault, only work that is left.",
        examples: [
            Example(
                bad: ["ar/lessons/a.json": #"{"id": "a", "lang": ▸"en", "html": "<p>Hello.</p>"}"#],
                good: ["ar/lessons/a.json": #"{"id": "a", "lang": "ar", "html": "<p>مرحبًا.</p>"}"#])
        ],
        check: .site { site, findings in
            for file in site.files where file.isAwaitingTranslation {
                findings.add(
                    "this lesson is not translated into \(file.language) yet", help: "Translate it, and set \"lang\".",
                    in: file, atKey: "lang")
            }
            for course in site.wholeCourses where course.input.folderLanguage != nil {
                for lesson in site.files
                where lesson.isLesson && lesson.language == "en" && lesson.courseID == course.id {
                    guard !lesson.isTranslated(into: course.input.folderLanguage?.text ?? "", in: site) else {
                        continue
                    }
                    findings.add(
                        "this lesson is not translated into \(course.language) yet", help: "Add its translation.",
                        in: lesson, atKey: "id")
                }
            }
        })
}

extension LoadedFile {
    /// Whether the file says that it is English, is, and lies in another language's folder.
    var isAwaitingTranslation: Bool {
        guard let lesson, let folder = input.folderLanguage, folder.primary != "en",
            LanguageTag(lesson.lang).primary == "en"
        else { return false }
        let prose: String = HTMLDocument(lesson.html).elements { $0 == .p }.map(\.text).joined()
        return prose.unicodeScalars.count { $0.value >= 0x370 && $0.isLetterOrNumber } * 4 <= prose.unicodeScalars.count
    }
}
