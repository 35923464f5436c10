import LessonLocale
import LessonModel
import LessonSyntax
import LessonWorkspace

extension Rule {
    static let languageDisagreesWithPath: Rule = .init(
        name: "language-disagrees-with-path",
        severity: .warning,
        summary: "`lang` is not the language of the folder, or is no language tag.",
        reason: """
            `lang` sets the direction of the text. An English lesson in another folder is only not \
            translated yet.
            """,
        examples: [.lesson(bad: #""lang": ▸"ar""#, good: #""lang": "en-GB""#)],
        check: .lesson(checkLanguage))
}

private func checkLanguage(of lesson: Located<Lesson>, findings: inout Findings) {
    let tag = LanguageTag(lesson.value.lang)
    guard !tag.text.isEmpty else { return }
    guard tag.isWellFormed else {
        findings.add(
            "\(tag.text.quoted) is not a language tag",
            help: "Write one such as en, ar or pt-BR.",
            at: lesson["lang"])
        return
    }
    let file = lesson.file.loaded
    guard let folder = file.input.folderLanguage, tag.primary != folder.primary else { return }
    guard !file.isAwaitingTranslation else { return }
    findings.add(
        "\"lang\" is \(tag.text.quoted), but the file lies under \(folder.text)",
        help: "Move the file, or change \"lang\".",
        at: lesson["lang"])
}
