import LessonSyntax
import LessonWorkspace

extension Rule {
    static let duplicateKey: Rule = .init(
        name: "duplicate-key",
        severity: .error,
        summary: "An object has the same key twice.",
        reason: """
            Browsers keep the last value and Foundation keeps the first, so learners see different \
            lessons.
            """,
        examples: [.lesson(bad: #""title": "One", ▸"title": "Two""#, good: #""title": "Two""#)],
        check: .file { file, findings in
            for fault in file.shapeFaults {
                guard case .duplicateKey(let ignored, let used) = fault.kind else { continue }
                let firstValue = ignored.description
                findings.add(
                    "duplicate key \(used.placeName): it was already given as \(firstValue)",
                    help: "Keep one of the two.",
                    at: fault.node)
            }
        })
}
