import LessonSyntax
import LessonWorkspace

extension Rule {
    static let unknownKind: Rule = .init(
        name: "unknown-kind",
        severity: .warning,
        summary: "A `kind` or a `verify` has a value that the format does not know.",
        reason: """
            An exercise of an unknown kind is shown but never scored, and an unknown claim is \
            never proved. A question with `options` and `answer` is asked as usual.
            """,
        examples: [.lesson(bad: #""kind": ▸"wrap-up""#, good: #""kind": "wrapup""#)],
        check: .file { file, findings in
            for fault in file.shapeFaults {
                guard case .unknownWord(let known) = fault.kind, let word = fault.node.string else {
                    continue
                }
                findings.add(
                    "unknown \(fault.node.key.string ?? "value") \(word.quoted)",
                    help: suggestion(for: word, amongKnown: known),
                    at: fault.node)
            }
            for located in file.questions where located.question.kind == nil {
                guard let key = located.question.statedKind?.definingKey else { continue }
                findings.add(
                    "without \(key.quoted), this is asked as a question with one right option",
                    help: "Put \(key.quoted) in the place of \"answer\", or remove the kind.",
                    at: located["kind"])
            }
        })
}
