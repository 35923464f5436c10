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
            The learner meets a language that they did not choose. Code, quotations, the titles \
            of links, items and cells that hold a link, and texts of under six words are left \
            alone, and so is a file whose `lang` says that it is not translated yet.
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
            findCopies(in: translation, findings: &findings)
        })
}

/// From so many copied parts on, a file that has nothing else gets one finding.
private let leastPartsOfWholeCopy: Int = 4

private func findCopies(in translation: Translation, findings: inout Findings) {
    let originals = translation.originalParts.withBody(translation.bodies.originalBlocks).flatMap(
        \.passages)
    // Hashing Arabic or Hindi means normalising all of it, which the first letter mostly spares.
    let initials = Set(originals.map { $0.text.first })
    let ownParts = translation.ownParts.withBody(translation.bodies.ownBlocks)
    let suspects = ownParts.flatMap(\.passages).filter {
        initials.contains($0.text.first) && $0.needsTranslating
    }
    guard !suspects.isEmpty else { return }
    let byText = Dictionary(originals.map { ($0.text, $0) }) { first, _ in first }
    var copies: [(part: TextPart, original: TextPart)] = []
    for part in suspects {
        guard let original = byText[part.text], copies.last?.part.holds(part) != true else {
            continue
        }
        copies.append((part, original))
    }
    let isWholeCopy =
        copies.count >= leastPartsOfWholeCopy
        && ownParts.allSatisfy { byText[$0.text] != nil || $0.isCode }
    for (part, original) in copies.prefix(isWholeCopy ? 1 : copies.count) {
        let subject = isWholeCopy ? "all of the text, from here on," : part.name
        findings.add(
            "\(subject) is still in the original's language",
            help: "Translate it.",
            at: part.place,
            related: translation.original.pointing(at: original.place))
    }
}

extension [TextPart] {
    fileprivate func withBody(_ blocks: [TextPart]) -> [TextPart] {
        let before = prefix { $0.block == nil }
        return before + blocks + dropFirst(before.count).filter { $0.block == nil }
    }
}

extension TextPart {
    /// The part itself, and then those inside it.
    fileprivate var passages: [TextPart] {
        [self] + (element?.innerPassages ?? []).map { TextPart(block: BodyBlock($0), of: node) }
    }

    fileprivate var isCode: Bool { noun == HTMLNode.codeNoun }

    fileprivate func holds(_ other: TextPart) -> Bool {
        guard let element, let inner = other.element else { return false }
        return element.contains(inner)
    }

    fileprivate var needsTranslating: Bool {
        let leastWords = ProseOutline.leastWords
        guard group != "further", element?.tag != .blockquote, proseWords > leastWords else {
            return false
        }
        // Output and values are often written without the markup for code.
        let words = text.split(separator: " ").count { $0.allSatisfy(\.isLetter) }
        let isQuotation = text.first.map("\"“«".contains) == true
        return words >= leastWords && !isQuotation && !isMostlyLinks
    }
}
