import LessonLoading
import LessonSyntax

extension Rule {
    static let unknownKind: Rule = Rule(
        name: "unknown-kind", severity: .warning,
        summary: "A `kind` or a `verify` has a value that the format does not know.",
        reason: "An exercise of an unknown kind is shown but never scored, and an unknown claim is never proved.",
        examples: [.lesson(bad: #""kind": ▸"wrap-up""#, good: #""kind": "wrapup""#)],
        check: .file { file, findings in
            for fault in file.shapeFaults {
                guard case .unknownWord(let known) = fault.kind, let word = fault.node.string else { continue }
                findings.add(
                    "unknown \(fault.node.key.string ?? "value") \(word.quoted)",
                    help: suggestion(
                        for: word, among: known, otherwise: "Use one of \(known.joined(separator: ", "))."),
                    at: fault.node)
            }
        })
}
