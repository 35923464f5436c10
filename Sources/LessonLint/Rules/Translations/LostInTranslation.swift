import LessonSyntax

extension Rule {
    static let lostInTranslation: Rule = .init(
        name: "lost-in-translation",
        severity: .warning,
        summary: """
            A translation lacks a paragraph, a list's item, a table's row, a figure, a takeaway, a hint, \
            an explanation or a term of the original.
            """,
        reason: """
            Its readers learn less. Where a translator has joined two paragraphs on purpose, \
            `ignore` says so.
            """,
        examples: [
            .translation(
                of: #""html": "<p>Tea.</p><p>Milk.</p>""#,
                bad: #""html": "▸<p>شاي.</p>""#,
                good: #""html": "<p>شاي.</p><p>حليب.</p>""#)
        ],
        check: .translation { translation, findings in
            findLostBlocks(in: translation, findings: &findings)
            findLostRows(in: translation, findings: &findings)
            findLostHelps(in: translation, findings: &findings)
        })
}

private func findLostBlocks(in translation: Translation, findings: inout Findings) {
    let own = translation.ownParts.filter(\.isElement)
    let originals = translation.originalParts.filter(\.isElement)
    guard !own.isEmpty, !translation.file.hasSwallowedBlocks else { return }
    let ownNouns = own.map(\.noun)
    let originalNouns = originals.map(\.noun)
    // Code has a rule of its own.
    for noun in Set(originalNouns).subtracting([HTMLNode.codeNoun]).sorted() {
        let count = ownNouns.count { $0 == noun }
        let wanted = originalNouns.count { $0 == noun }
        guard count < wanted else { continue }
        let parting = zip(own, originals).prefix { $0.outline == $1.outline }.count
        let lost = originals[parting...].first { $0.noun == noun } ?? originals[0]
        findings.add(
            "the body has \(count.counting(noun)), and the original's has \(wanted)",
            help: "Translate what is missing. The two seem to part here.",
            at: own[min(parting, own.count - 1)].place,
            related: translation.original.pointing(at: lost.place))
    }
}

/// Only where the two have the same blocks is it clear which list or table is which.
private func findLostRows(in translation: Translation, findings: inout Findings) {
    let own = translation.ownParts.filter(\.isElement)
    let originals = translation.originalParts.filter(\.isElement)
    guard own.map(\.noun) == originals.map(\.noun) else { return }
    for (part, original) in zip(own, originals) where part.block?.tag != .figure {
        guard let count = part.block?.rowCount, let wanted = original.block?.rowCount,
            count < wanted
        else { continue }
        let noun = part.noun == "table" ? "row" : "item"
        findings.add(
            "this has \(count.counting(noun)), and the original has \(wanted)",
            help: "Translate what is missing.",
            at: part.place,
            related: translation.original.pointing(at: original.place))
    }
}

private func findLostHelps(in translation: Translation, findings: inout Findings) {
    let file = translation.file
    let original = translation.original
    var pairs = Array(zip(file.ownHelps, original.ownHelps))
    // Items that are out of step have a rule of their own.
    if file.items.count == original.items.count {
        for (own, theirs) in zip(file.items, original.items)
        where own.problems.isEmpty && own.item.id == theirs.item.id
            && own.item.options.count == theirs.item.options.count
        {
            pairs += zip(own.helps, theirs.helps)
        }
    }
    for (own, theirs) in pairs where own.count < theirs.count {
        findings.add(
            "this has \(own.count.counting(own.noun.description)), and the original has \(theirs.count)",
            help: "Translate what is missing.",
            at: own.place,
            related: original.pointing(at: theirs.place))
    }
}

extension LintFile {
    /// A block that is never closed holds the blocks after it, and is reported by itself.
    fileprivate var hasSwallowedBlocks: Bool {
        guard let html = body?.html else { return false }
        let unclosed = Set(
            html.faults.filter { $0.kind == .unclosedElement }.map(\.range.lowerBound))
        return !unclosed.isEmpty && html.roots.contains { unclosed.contains($0.range.lowerBound) }
    }
}

extension TextPart {
    fileprivate var isElement: Bool { block?.tag != nil }

    fileprivate var noun: String { block?.blockNoun ?? "" }

    /// What a block has in common with its translation.
    fileprivate var outline: Set<String> { Set([noun] + inlineCode.map(\.text)) }
}
