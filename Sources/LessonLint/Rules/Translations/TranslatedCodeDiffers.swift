import LessonSyntax

extension Rule {
    static let translatedCodeDiffers: Rule = .init(
        name: "translated-code-differs",
        severity: .warning,
        summary: """
            A translation's code differs from the original's in more than comments and spacing.
            """,
        reason: """
            A mend to the code has reached only one language. Python's docstrings count as comments. \
            In a programming language that the rule does not know, so does whatever may be one.
            """,
        examples: [
            .translation(
                of: #""html": "<pre data-lang='swift'>let n = 2 // two</pre>""#,
                bad: #""html": "<pre data-lang='swift'>let n = ▸3 // اثنان</pre>""#,
                good: #""html": "<pre data-lang='swift'>let n = 2 // اثنان</pre>""#)
        ],
        check: .translation(compareCode))
}

private let help: String = "Copy the code over, and translate only its comments."

private func compareCode(of translation: Translation, findings: inout Findings) {
    guard translation.areBodiesComparable else { return }
    let ownCode = Dictionary(grouping: translation.own.code, by: \.node.pointer)
    let originalCode = Dictionary(grouping: translation.originals.code, by: \.node.pointer)
    // Where the questions or the exercise differ, that is the fault, and their code would only echo
    // it.
    let isAligned = translation.own.keys.map(\.value) == translation.originals.keys.map(\.value)
    let pointers = Set(ownCode.keys).union(originalCode.keys).sorted()

    for pointer in pointers where isAligned || pointer == "/html" {
        let own = ownCode[pointer] ?? []
        let originals = originalCode[pointer] ?? []
        let pairs =
            own.count == originals.count
            ? Array(zip(own, originals)) : pairedBlocks(at: pointer, in: translation)
        if let pairs {
            for (piece, original) in pairs {
                compare(piece, with: original, in: translation, findings: &findings)
            }
            continue
        }
        let changes = BlockChanges(own: own, originals: originals)
        for (piece, original) in changes.edited {
            compare(piece, with: original, in: translation, findings: &findings)
        }
        guard let here = translation.file.nearestNode(to: pointer) else { continue }
        guard let there = translation.original.nearestNode(to: pointer) else { continue }
        let amount = own.count == 1 ? "is 1 piece" : "are \(own.count) pieces"
        let originalAmount = "\(originals.count) in \(translation.language)"
        let lost = changes.firstLost?.start
        let place = changes.firstAdded?.start ?? lost.flatMap(translation.place(matching:))
        let holder = pointer == "/html" ? "the body" : pointer
        findings.add(
            "there \(amount) of code in \(holder), but \(originalAmount)",
            help: help,
            at: place ?? .value(here),
            knownBy: here,
            related: translation.original.pointing(at: lost ?? .value(there)))
    }
}

/// The blocks of two texts that have equally many, though some name their language on one side only.
private func pairedBlocks(at pointer: String, in translation: Translation)
    -> [(Facets.Code, Facets.Code)]?
{
    func markup(in file: LintFile) -> Markup? {
        file.nearestNode(to: pointer).flatMap { $0.pointer == pointer ? file.markup(at: $0) : nil }
    }
    guard let own = markup(in: translation.file), let original = markup(in: translation.original)
    else { return nil }
    let ownBlocks = own.html.codeElements
    let originalBlocks = original.html.codeElements
    guard ownBlocks.count == originalBlocks.count else { return nil }
    var pairs: [(Facets.Code, Facets.Code)] = []
    for (block, originalBlock) in zip(ownBlocks, originalBlocks) {
        guard let language = originalBlock.languageOfCode ?? block.languageOfCode else { continue }
        let piece = Facets.Code(node: own.node, element: block, language: language)
        let partner = Facets.Code(node: original.node, element: originalBlock, language: language)
        // Otherwise the two may have equally many by chance.
        let areBothNamed = block.languageOfCode != nil && originalBlock.languageOfCode != nil
        guard areBothNamed || piece.digest == partner.digest else { return nil }
        pairs.append((piece, partner))
    }
    return pairs
}

/// Reports the first token in which two pieces of code differ, and the first that is no string.
private func compare(
    _ own: Facets.Code, with original: Facets.Code, in translation: Translation,
    findings: inout Findings
) {
    guard own.digest != original.digest else { return }
    let ownTokens = own.tokensWithoutComments
    let originalTokens = original.tokensWithoutComments
    let sharedCount = zip(ownTokens, originalTokens).prefix { $0.text == $1.text }.count
    // A translated string must not hide a change to the code after it.
    let alikeCount = zip(ownTokens, originalTokens)
        .prefix { $0.text == $1.text || ($0.kind == .string && $1.kind == .string) }.count
    if alikeCount == max(ownTokens.count, originalTokens.count),
        let moved = firstMovedToken(
            of: own.pythonLines(among: ownTokens),
            against: original.pythonLines(among: originalTokens))
    {
        findings.add(
            "this line is indented otherwise in \(translation.language)",
            help: help,
            at: own.place(ownTokens[moved].range),
            related: translation.original.pointing(at: original.place(originalTokens[moved].range)))
    }
    for index in [sharedCount, alikeCount].withoutRepeats
    where index < max(ownTokens.count, originalTokens.count) {
        let here = own.describe(ownTokens.dropFirst(index).first)
        let there = original.describe(originalTokens.dropFirst(index).first)
        findings.add(
            "the code has \(here.name) here, but \(there.name) in \(translation.language)",
            help: help,
            at: here.place,
            related: translation.original.pointing(at: there.place))
    }
}

/// The start of the first line that stands in another block than the original's does.
private func firstMovedToken(of lines: [PythonLine], against originals: [PythonLine]) -> Int? {
    zip(lines, originals).first { $0.start == $1.start && $0.depth != $1.depth }?.0.start
}

extension Facets.Code {
    /// The start tag of a block.
    fileprivate var start: Place? { element.map { .inside(node, $0.pre.range) } }

    /// What a message calls `token`, and where it is. Nil stands for the end of the code.
    fileprivate func describe(_ token: CodeToken?) -> (name: String, place: Place) {
        guard let token else {
            let end = text.utf8.count
            return ("its end", place(end..<end))
        }
        // A no-break space would look like the ordinary one that the other file has.
        if token.kind == .word, let space = token.text.unicodeScalars.first(where: \.isWhiteSpace) {
            return ("the space \(space.codePoint)", place(token.range))
        }
        return ("`\(token.text.abridged())`", place(token.range))
    }
}

extension LintFile {
    /// The value at a JSON pointer, passing over the steps that this file lacks.
    fileprivate func nearestNode(to pointer: String) -> JSONNode? {
        guard var node = root else { return nil }
        for step in pointer.split(separator: "/") {
            let next = node.kind == .array ? node[Int(step) ?? -1] : node[String(step)]
            if next.exists { node = next }
        }
        return node
    }
}
