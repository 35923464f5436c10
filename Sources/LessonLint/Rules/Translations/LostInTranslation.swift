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
    let bodies = translation.bodies
    guard translation.file.body?.html.hasLostMarkup == false, !bodies.ownBlocks.isEmpty,
        !translation.file.hasSwallowedBlocks
    else { return }
    func report(_ lost: TextPart, _ message: String) {
        guard let place = translation.place(matching: lost.place) else { return }
        findings.add(
            message,
            help: "Translate what is missing. The two seem to part here.",
            at: place,
            related: translation.original.pointing(at: lost.place))
    }
    // Code has a rule of its own, and another language may need no words after a list.
    let nouns = Set(bodies.originalBlocks.map(\.noun)).subtracting([
        HTMLNode.codeNoun, BodyBlock.sequelNoun,
    ])
    for noun in nouns.sorted() {
        let losses = bodies.sections.compactMap { Loss(of: noun, in: $0, of: bodies) }
        let count = bodies.ownBlocks.count(of: noun, against: bodies.originalBlocks)
        let wanted = bodies.originalBlocks.count { $0.noun == noun }
        if count < wanted, let loss = losses.first(where: \.showsInLength) ?? losses.first {
            report(
                loss.block, "the body has \(count.counting(noun)), and the original's has \(wanted)"
            )
            continue
        }
        // With enough blocks in all, one may have been joined here and another split elsewhere.
        for loss in losses where loss.showsInLength {
            let amount = loss.count.counting(noun)
            report(loss.block, "this section has \(amount), and the original's has \(loss.wanted)")
        }
    }
}

/// A section has fewer blocks of one kind than the original's.
private struct Loss {
    let count: Int
    let wanted: Int
    /// The likeliest of those that are gone.
    let block: TextPart
    let showsInLength: Bool

    init?(of noun: String, in section: AlignedSection, of bodies: BodyAlignment) {
        count = section.own.count(of: noun, against: section.originals)
        wanted = section.originals.count { $0.noun == noun }
        guard count < wanted, let block = section.lostBlock(noun) else { return nil }
        self.block = block
        showsInLength = bodies.isTooShort(section, for: block)
    }
}

extension [TextPart] {
    /// Loose text may stand where the original has a paragraph.
    fileprivate func count(of noun: String, against originals: [TextPart]) -> Int {
        func isSequel(_ part: TextPart) -> Bool { part.noun == BodyBlock.sequelNoun }
        let spare = Swift.max(0, count(where: isSequel) - originals.count(where: isSequel))
        return count { $0.noun == noun } + (noun == HTMLNode.paragraphNoun ? spare : 0)
    }
}

private func findLostRows(in translation: Translation, findings: inout Findings) {
    for (part, original) in translation.bodies.sections.flatMap(\.blocksWithRows) {
        guard let count = part.element?.rowCount, let wanted = original.element?.rowCount,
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

extension AlignedSection {
    /// Only where the two have the same lists and tables is it clear which is which.
    fileprivate var blocksWithRows: [PartPair] {
        func hasRows(_ part: TextPart) -> Bool {
            part.element?.tag != .figure && part.element?.rowCount != 0
        }
        let lists = own.filter(hasRows)
        let originalLists = originals.filter(hasRows)
        guard lists.map(\.noun) == originalLists.map(\.noun) else { return [] }
        return zip(lists, originalLists).map { ($0, $1) }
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
        return !unclosed.isEmpty
            && BodyBlock.all(in: html).contains { block in
                block.nodes.contains { unclosed.contains($0.range.lowerBound) }
            }
    }
}
