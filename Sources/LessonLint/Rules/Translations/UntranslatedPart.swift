import LessonLocale
import LessonModel
import LessonSyntax
import LessonWorkspace

extension Rule {
    static let untranslatedPart: Rule = .init(
        name: "untranslated-part",
        severity: .warning,
        summary: "A paragraph, a question or a hint of a translation reads as the original does.",
        reason: """
            The learner meets a language that they did not choose. Code, quotations, the titles of \
            links and texts of under six words are left alone, and so is a file that is not \
            translated at all yet.
            """,
        examples: [
            .translation(
                of: #""summary": "Tea.", "takeaways": ["Warm the pot before you pour."]"#,
                bad: #""summary": "شاي.", "takeaways": [▸"Warm the pot before you pour."]"#,
                good: #""summary": "شاي.", "takeaways": ["دفّئ الإبريق قبل أن تصبّ."]"#)
        ],
        check: .translation { translation, findings in
            let file = translation.file.loaded
            // British and American English share most of their sentences.
            guard file.language.primary != translation.original.loaded.language.primary,
                !file.isAwaitingTranslation,
                file.course?.storedLanguage != translation.original.loaded.language.text
            else { return }
            let originals = translation.originalParts
            // By bytes, since hashing Arabic or Hindi as a string means normalising all of it.
            let byText = Dictionary(originals.map { (Array($0.text.utf8), $0) }) { first, _ in first
            }
            for part in translation.ownParts {
                guard let original = byText[Array(part.text.utf8)], part.needsTranslating else {
                    continue
                }
                findings.add(
                    "\(part.name) is still in the original's language",
                    help: "Translate it.",
                    at: part.place,
                    related: translation.original.pointing(at: original.place))
            }
        })
}

extension TextPart {
    fileprivate var needsTranslating: Bool {
        let leastWords = 6
        guard group != "further", block?.tag != .blockquote, proseWords >= leastWords else {
            return false
        }
        // Output and values are often written without the markup for code.
        let words = text.split(separator: " ").count { $0.allSatisfy(\.isLetter) }
        let isQuotation = text.first.map("\"“«".contains) == true
        return words >= leastWords - 1 && !isQuotation
    }
}
