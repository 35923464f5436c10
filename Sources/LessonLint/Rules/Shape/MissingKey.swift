import LessonSyntax
import LessonWorkspace

extension Rule {
    static let missingKey: Rule = .init(
        name: "missing-key",
        severity: .error,
        summary: "An object lacks a key that it needs.",
        reason: "The lesson cannot be shown, or the item cannot be asked or scored.",
        examples: [
            .question(
                bad: #""options": [{"text": "let"}, ▸{"why": "It varies."}], "answer": 0"#,
                good:
                    #""options": [{"text": "let"}, {"text": "var", "why": "It varies."}], "answer": 0"#
            )
        ],
        check: .file { file, findings in
            for fault in file.shapeFaults {
                guard case .missingKey(let field, let shape) = fault.kind else { continue }
                findings.add(
                    "this \(shape.name) is missing the key \"\(field.name)\"",
                    help: "Add \"\(field.name)\" (\(field.shape.description)). \(field.meaning)",
                    at: fault.node)
            }
        })
}
