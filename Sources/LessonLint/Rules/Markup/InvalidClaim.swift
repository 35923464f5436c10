import LessonModel
import LessonSyntax

extension Rule {
    static let invalidClaim: Rule = .init(
        name: "invalid-claim",
        severity: .warning,
        summary: """
            A `data-check` is unknown, a `data-output` is not on a `runs` block, or a `verify` has \
            no Swift block.
            """,
        reason: "The claim is never proved, though it looks as if it were.",
        examples: [
            .html(
                bad: "<pre data-lang='swift' data-check='▸run'>print(1)</pre>",
                good: "<pre data-lang='swift' data-check='runs'>print(1)</pre>")
        ],
        check: .file { file, findings in
            for markup in file.richMarkup where hasClaim(markup) {
                for block in markup.html.codeElements {
                    checkClaim(of: block, in: markup, findings: &findings)
                }
            }
            findQuestionsWithoutCode(in: file, findings: &findings)
        })
}

/// A quick look, which spares gathering the code blocks of most strings.
private func hasClaim(_ markup: Markup) -> Bool {
    markup.html.hasElement(where: { $0 == .pre || $0 == .div }, withAttribute: "data-check")
}

private func checkClaim(of block: CodeElement, in markup: Markup, findings: inout Findings) {
    guard let word = block[attribute: "data-check"] else { return }
    let claim = CodeElement.Claim(rawValue: word)
    if claim == nil, let range = block.holder(of: "data-check")?.range(ofAttribute: "data-check") {
        let known = CodeElement.Claim.allCases.map(\.rawValue)
        findings.add(
            "unknown claim \(word.quoted)",
            help: suggestion(for: word, amongKnown: known),
            at: markup.place(range))
        return
    }
    guard claim != .runs else { return }
    guard let range = block.holder(of: "data-output")?.range(ofAttribute: "data-output") else {
        return
    }
    findings.add(
        "only a block that runs has an output",
        help: "Set data-check to \"runs\".",
        at: markup.place(range))
}

private func findQuestionsWithoutCode(in file: LintFile, findings: inout Findings) {
    for located in file.questions where located.question.verify != nil {
        guard let text = file.markup(at: located["q"]) else { continue }
        guard !text.html.codeElements.contains(where: \.mayBeSwift) else { continue }
        findings.add(
            "the question has no Swift block to verify",
            help: "Put its code in a <pre>, or remove \"verify\".",
            at: located["verify"])
    }
}

extension CodeElement {
    package var mayBeSwift: Bool { language == "swift" || language == nil }
}
