import LessonLoading
import LessonModel
import LessonSyntax

extension Rule {
    static let languageDisagreesWithPath: Rule = Rule(
        name: "language-disagrees-with-path", severity: .warning,
        summary: "`lang` is not the language of the folder, or is no language tag.",
        reason:
            "`lang` sets the direction of the text. An English lesson in another folder is only not translated yet.",
        examples: [.lesson(bad: #""lang": ▸"ar""#, good: #""lang": "en-GB""#)],
        check: .lesson { lesson, findings in
            let tag: LanguageTag = LanguageTag(lesson.value.lang)
            if !tag.text.isEmpty, !tag.isWellFormed {
                findings.add(
                    "\(tag.text.quoted) is not a language tag", help: "Write one such as en, ar or pt-BR.",
                    at: lesson["lang"])
            } else if let folder = lesson.file.loaded.input.folderLanguage, !tag.text.isEmpty,
                tag.primary != folder.primary,
                !lesson.file.loaded.isAwaitingTranslation
            {
                findings.add(
                    "\"lang\" is \(tag.text.quoted), but the file lies under \(folder.text)",
                    help: "Move the file, or change \"lang\".", at: lesson["lang"])
            }
        })
}
