import LessonLoading
import LessonSyntax

extension Rule {
    static let unknownKey: Rule = Rule(
        name: "unknown-key", severity: .warning,
        summary: "An object has a key that the format does not know.",
        reason: "It is usually a typo, and what it holds is then never shown. The key is kept all the same.",
        examples: [.lesson(bad: #"▸"takeways": ["One"]"#, good: #""takeaways": ["One"]"#)],
        check: .file { file, findings in
            for fault in file.shapeFaults {
                guard case .unknownKey(let shape) = fault.kind, let key = fault.node.string else { continue }
                let nearest: String? = key.nearestSpelling(among: shape.fields.map(\.name))
                // Renaming to a key that is there already would make a duplicate.
                // And whether a misspelt key was meant as the answer key is for the author to say.
                let free: String? = nearest.flatMap {
                    fault.node.parent[$0].exists || ["answer", "correct", "bugLines"].contains($0) ? nil : $0
                }
                findings.add(
                    "unknown key \(key.quoted) in this \(shape.name)",
                    help: nearest.map { "Did you mean \"\($0)\"?" } ?? "Remove it if nothing else reads it.",
                    at: fault.node,
                    mend: free.map { .unsafe(.value(fault.node), "\"\($0)\"") })
            }
        })
}
