import LessonModel
import LessonSyntax

extension Rule {
    static let invalidClaim: Rule = Rule(
        name: "invalid-claim", severity: .warning,
        summary:
            "A `data-check` is unknown, a `data-output` is not on a `runs` block, or a `verify` has no Swift block.",
        reason: "The claim is never proved, though it looks as if it were.",
        examples: [
            .html(
                bad: "<pre data-lang='swift' data-check='▸run'>print(1)</pre>",
                good: "<pre data-lang='swift' data-check='runs'>print(1)</pre>")
        ],
        check: .file { file, findings in
            for markup in file.markup
            where markup.isBlock
                && markup.html.elements(where: { $0 == .pre || $0 == .div }).contains(where: {
                    $0.range(ofAttribute: "data-check") != nil
                })
            {
                for block in markup.html.codeElements {
                    let claim: String? = block[attribute: "data-check"]
                    if let claim, CodeElement.Claim(rawValue: claim) == nil,
                        let range = block.holder(of: "data-check")?.range(ofAttribute: "data-check")
                    {
                        let known: [String] = CodeElement.Claim.allCases.map(\.rawValue)
                        let help: String = suggestion(
                            for: claim, among: known, otherwise: "Use one of \(known.joined(separator: ", ")).")
                        findings.add("unknown claim \(claim.quoted)", help: help, at: markup.place(range))
                    } else if claim != nil, claim != "runs",
                        let range = block.holder(of: "data-output")?.range(ofAttribute: "data-output")
                    {
                        findings.add(
                            "only a block that runs has an output", help: "Set data-check to \"runs\".",
                            at: markup.place(range))
                    }
                }
            }
            for (question, node) in file.questions
            where question.verify != nil
                && file.markup(at: node["q"])?.html.codeElements.contains(where: \.mayBeSwift) == false
            {
                findings.add(
                    "the question has no Swift block to verify", help: "Put its code in a <pre>, or remove \"verify\".",
                    at: node["verify"])
            }
        })
}

extension CodeElement {
    package var mayBeSwift: Bool { language == "swift" || language == nil }
}
