import LessonSyntax

extension Rule {
    static let translatedCodeDiffers: Rule = Rule(
        name: "translated-code-differs", severity: .warning,
        summary: "A translation's code differs from the original's in more than comments and spacing.",
        reason: "A mend to the code has reached only one language.",
        examples: [
            .translation(
                of: #""html": "<pre data-lang='swift'>let n = 2 // two</pre>""#,
                bad: #""html": "<pre data-lang='swift'>let n = ▸3 // اثنان</pre>""#,
                good: #""html": "<pre data-lang='swift'>let n = 2 // اثنان</pre>""#)
        ],
        check: .translation { translation, findings in
            guard translation.areBodiesComparable else { return }
            let ours: [String: [Facets.Code]] = Dictionary(grouping: translation.own.code, by: \.node.pointer)
            let theirs: [String: [Facets.Code]] = Dictionary(grouping: translation.originals.code, by: \.node.pointer)
            // Where the questions or the exercise differ, that is the fault, and their code would only echo it.
            let isAligned: Bool = translation.own.keys.map(\.value) == translation.originals.keys.map(\.value)
            for pointer in Set(ours.keys).union(theirs.keys).sorted() where isAligned || pointer == "/html" {
                compare(ours[pointer] ?? [], theirs[pointer] ?? [], at: pointer, in: translation, &findings)
            }
        })
}

private func compare(
    _ ours: [Facets.Code], _ theirs: [Facets.Code], at pointer: String, in translation: Translation,
    _ findings: inout Findings
) {
    func tokens(_ code: Facets.Code) -> [CodeToken] {
        CodeToken.tokens(of: code.text, language: code.language).filter { $0.kind != .comment }
    }
    func node(in file: LintFile) -> JSONNode? {
        pointer.split(separator: "/").reduce(file.root) { node, step in
            let next: JSONNode? = node?.kind == .array ? node?[Int(step) ?? -1] : node?[String(step)]
            return next?.exists == true ? next : node
        }
    }
    let help: String = "Copy the code over, and translate only its comments."
    guard ours.count == theirs.count else {
        guard let own = node(in: translation.file), let original = node(in: translation.original) else { return }
        return findings.add(
            "there \(ours.count == 1 ? "is 1 piece" : "are \(ours.count) pieces") of code in \(pointer), but \(theirs.count) in \(translation.language)",
            help: help, at: .value(own), related: translation.original.location(of: .value(original)))
    }
    for (own, original) in zip(ours, theirs) {
        let (left, right): ([CodeToken], [CodeToken]) = (tokens(own), tokens(original))
        let same: Int = zip(left, right).prefix { $0.text == $1.text }.count
        guard same < max(left.count, right.count) else { continue }
        func spot(_ tokens: [CodeToken], in code: Facets.Code) -> (text: String, place: Place) {
            same < tokens.count
                ? ("`\(tokens[same].text.abridged())`", code.place(tokens[same].range))
                : ("its end", code.place(code.text.utf8.count..<code.text.utf8.count))
        }
        let (here, there) = (spot(left, in: own), spot(right, in: original))
        findings.add(
            "the code has \(here.text) here, but \(there.text) in \(translation.language)", help: help, at: here.place,
            related: translation.original.location(of: there.place))
    }
}
