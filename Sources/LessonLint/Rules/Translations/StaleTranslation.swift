import LessonSyntax

extension Rule {
    static let staleTranslation: Rule = .init(
        name: "stale-translation",
        severity: .warning,
        summary: "A part of the original has changed since the translation was stamped.",
        reason: """
            The translation says what the original used to. Only a file with `translatedFrom`, \
            which `lesson stamp` writes, is compared.
            """,
        examples: [
            .translation(
                of: #""summary": "", "html": "<p>Tea.</p>""#,
                bad: #""html": "▸<p>حليب.</p>", "# + stamp(of: "Milk."),
                good: #""html": "<p>شاي.</p>", "# + stamp(of: "Tea."))
        ],
        check: .translation(findStaleParts))

    private static func stamp(of text: String) -> String {
        let hash = StableHash(of: [text]).hex.suffix(8)
        return #""translatedFrom": {"version": 3, "lang": "en", "parts": {"html": "\#(hash)"}}"#
    }
}

private let help: String = "Bring the translation in line, and then run `lesson stamp` on it."

private func findStaleParts(in translation: Translation, findings: inout Findings) {
    guard let root = translation.file.root, let stamp = Stamp(in: root) else { return }
    guard Stamp.readableVersions.contains(stamp.version) else {
        findings.add(
            "this stamp is of version \(stamp.version), which cannot be compared",
            help: "Upgrade LessonKit.",
            at: root[Stamp.key]["version"])
        return
    }
    guard stamp.language == translation.language, translation.areBodiesComparable else { return }
    var originalParts = translation.originalParts
    var ownParts = translation.ownParts
    if stamp.holdsAnswers {
        originalParts += TextPart.answers(in: translation.original)
        ownParts += TextPart.answers(in: translation.file)
    }
    let groups = Dictionary(grouping: originalParts, by: \.group)
    for group in Set(groups.keys).union(stamp.hashes.keys).sorted() {
        let parts = Stamp.ordered(groups[group, default: []])
        let hashes = parts.map(\.hash)
        let stamped = stamp.hashes[group, default: []]
        guard hashes != stamped else { continue }
        let own = ownParts.filter { $0.group == group }
        let comparison = Comparison(
            translation: translation,
            parts: parts,
            hashes: hashes,
            stamped: stamped,
            own: own,
            ownByPointer: Dictionary(own.map { ($0.pointer, $0) }) { first, _ in first },
            whole: .value(root[group].exists ? root[group] : root))
        comparison.reportChanges(to: &findings)
        if stamp.keepsOrder { comparison.reportMoves(to: &findings) }
    }
}

/// The parts under one key: the original's, their hashes in the stamp, and the translation's.
private struct Comparison {
    let translation: Translation
    let parts: [TextPart]
    /// One for each of the parts.
    let hashes: [String]
    let stamped: [String]
    let own: [TextPart]
    let ownByPointer: [String: TextPart]
    /// Where to report what has no part of its own in the translation.
    let whole: Place

    func reportChanges(to findings: inout Findings) {
        let positions = stamped.firstPlaces
        var changes = 0
        // Where the translation has the next block, going by the last one that is unchanged.
        var next = 0
        for (part, hash) in zip(parts, hashes) {
            if let position = positions[hash] {
                next = stamped.dropFirst(next).first == hash ? next + 1 : position + 1
                continue
            }
            report(part, "is new or has changed since it was translated", at: next, to: &findings)
            changes += 1
            next += 1
        }

        let current = Set(hashes)
        let gone = stamped.indices.filter { !current.contains(stamped[$0]) }
        guard gone.count > changes else { return }
        let isBody = own.first?.block != nil && changes == 0
        findings.add(
            "the original has lost \((gone.count - changes).counting("part")) since this was translated",
            help: help,
            at: (isBody ? block(at: gone[0])?.place : nil) ?? whole,
            related: parts.first.map { translation.original.pointing(at: $0.place) })
    }

    /// Two options that swap their texts change what is right, although no word is new.
    func reportMoves(to findings: inout Findings) {
        let counts = Dictionary(hashes.map { ($0, 1) }, uniquingKeysWith: +)
        let stampedCounts = Dictionary(stamped.map { ($0, 1) }, uniquingKeysWith: +)
        func isKept(_ hash: String) -> Bool { counts[hash] == stampedCounts[hash] }

        let keptNow = parts.indices.filter { isKept(hashes[$0]) }
        let keptThen = stamped.indices.filter { isKept(stamped[$0]) }
        var followsMove = false
        for (now, then) in zip(keptNow, keptThen) {
            let hasMoved = hashes[now] != stamped[then]
            defer { followsMove = hasMoved }
            // One move shifts all the parts that it passes.
            guard hasMoved, !followsMove else { continue }
            report(parts[now], "stood elsewhere when it was translated", at: then, to: &findings)
        }
    }

    /// - Parameter position: Where the translation has the part, if it is a block of the body.
    private func report(
        _ part: TextPart, _ change: String, at position: Int, to findings: inout Findings
    ) {
        let counterpart = part.block == nil ? ownByPointer[part.pointer] : block(at: position)
        findings.add(
            "in the original, \(part.name) \(change)",
            help: help,
            at: counterpart?.place ?? whole,
            related: translation.original.pointing(at: part.place))
    }

    private func block(at position: Int) -> TextPart? {
        own.dropFirst(position).first ?? own.last
    }
}
