import LessonSyntax

extension Rule {
    static let translatedName: Rule = .init(
        name: "translated-name",
        severity: .warning,
        summary: "Inline code in a translation has another name in place of the original's.",
        reason: """
            The learner looks for it in the code, and it is not there. It is only reported if the \
            new name stands nowhere in the original, and the old one is gone from that part.
            """,
        examples: [
            .translation(
                of: #""summary": "Call <code>pour</code>.""#,
                bad: #""summary": "استدعِ ▸<code>صبّ</code>.""#,
                good: #""summary": "استدعِ <code>pour</code>.""#)
        ],
        check: .translation { translation, findings in
            let changes = translation.changedNames
            guard !changes.isEmpty else { return }
            let original = translation.original
            let newNames = changes.flatMap(\.new).map(\.text.withoutInvisibleMarks)
            let inOriginal = original.textWithNamesSpeltOut.includedParts(among: newNames)
            for change in changes {
                let unknown = change.new.filter {
                    !inOriginal.contains($0.text.withoutInvisibleMarks)
                }
                for (name, old) in change.replacements(among: unknown) {
                    findings.add(
                        "\(name.text.quoted) stands where the original has \(old.text.quoted)",
                        help: "Keep names in code as they are.",
                        at: name.place,
                        related: original.pointing(at: old.place))
                }
            }
        })
}

/// The names in inline code that only some translated parts have, and those that they have lost.
private struct ChangedNames {
    typealias Name = (text: String, place: Place)

    let new: [Name]
    private let lost: [Name]
    /// Whether a new name surely replaces a lost one. It does so in one short text, and where the
    /// two add up in each pair of blocks.
    private let areClose: Bool

    /// So many new names are each compared with so many lost ones.
    private static let mostCandidates: Int = 50

    /// Nil unless there are some of each.
    init?(own: [TextPart], originals: [TextPart], pairs: [PartPair] = []) {
        let ownCode = own.flatMap(\.inlineCode)
        let originalCode = originals.flatMap(\.inlineCode)
        // Most names are kept, and those need no search of the text.
        let kept = Set(ownCode.map(\.text)).intersection(originalCode.map(\.text))
        func isChangedName(_ code: String) -> Bool { !kept.contains(code) && isName(code) }

        new = ownCode.filter { isChangedName($0.text) }
        guard !new.isEmpty else { return nil }
        let old = originalCode.filter { isChangedName($0.text) }
        let text = own.map(\.text).joined(separator: " ")
        let stillInText = text.includedParts(among: old.map(\.text))
        lost = old.filter { !stillInText.contains($0.text) }
        guard !lost.isEmpty else { return nil }
        let isOneText =
            own.count == 1 && originals.count == 1 && (own[0].element?.rowCount ?? 0) == 0
        let addsUp = new.count == lost.count
        let newTexts = Set(new.map(\.text))
        let lostTexts = Set(lost.map(\.text))
        let areInPairs = pairs.allSatisfy { own, original in
            own.inlineCode.count { newTexts.contains($0.text) }
                == original.inlineCode.count { lostTexts.contains($0.text) }
        }
        areClose = isOneText || (addsUp && areInPairs)
    }

    /// Far apart, a name only replaces one that it looks like.
    func replacements(among names: [Name]) -> [(new: Name, old: Name)] {
        guard !areClose else { return zip(names, lost).map { ($0, $1) } }
        let candidates = lost.prefix(Self.mostCandidates)
        return names.prefix(Self.mostCandidates).compactMap { name in
            let meant = name.text.nearestSpelling(among: candidates.map(\.text))
            return candidates.first { $0.text == meant }.map { (name, $0) }
        }
    }
}

extension Translation {
    fileprivate var changedNames: [ChangedNames] {
        let even = bodies.sections.filter(\.isEven).flatMap(\.pairs) + pairsOutsideBody
        let uneven = bodies.sections.filter { !$0.isEven }
        return even.compactMap { ChangedNames(own: [$0.own], originals: [$0.original]) }
            + uneven.compactMap {
                ChangedNames(own: $0.own, originals: $0.originals, pairs: $0.pairs)
            }
    }
}

extension LintFile {
    /// The file's JSON, written anew if it may spell a name with escapes.
    fileprivate var textWithNamesSpeltOut: String {
        let source = loaded.document.source
        guard source.includes("\\u"), let root else { return source.string }
        return JSONValue(root).compact
    }
}

/// Strings and comments may be translated, so only bare names and calls count.
func isName(_ code: String) -> Bool {
    // Most code is ASCII, which needs no search of Unicode's tables.
    if code.hasByte(where: \.isBeyondASCII) { return isNameInAnyScript(code) }
    return code.hasByte { $0.isLetter }
        && !code.hasByte { !$0.isAlphanumeric && !$0.isOne(of: "_.():") }
}

private func isNameInAnyScript(_ code: String) -> Bool {
    code.contains(where: \.isLetter)
        && code.withoutInvisibleMarks.allSatisfy {
            $0.isLetter || $0.isNumber || "_.():".contains($0)
        }
}
