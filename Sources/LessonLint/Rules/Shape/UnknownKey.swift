import LessonSyntax
import LessonWorkspace

extension Rule {
    static let unknownKey: Rule = .init(
        name: "unknown-key",
        severity: .warning,
        summary: "An object has a key that the format does not know.",
        reason: """
            It is usually a typo, and what it holds is then never shown. The key is kept all the \
            same.
            """,
        examples: [.lesson(bad: #"▸"takeways": ["One"]"#, good: #""takeaways": ["One"]"#)],
        check: .file(findUnknownKeys))
}

/// Whether a misspelt key was meant to say what is right is for the author to decide.
private let answerKeys: [String] = ["answer", "correct", "bugLines"]

private func findUnknownKeys(in file: LintFile, findings: inout Findings) {
    for fault in file.shapeFaults {
        guard case .unknownKey(let shape) = fault.kind, let key = fault.node.string else {
            continue
        }
        if let field = shape.fields.first(where: { $0.name == key }) {
            let expected =
                if case .list = field.shape { "a list of texts" } else { field.shape.description }
            findings.add(
                "\(key.quoted) is not read, since it is not \(expected)",
                help: "Make it \(expected), or rename it.", at: fault.node)
            continue
        }
        let message = "unknown key \(key.quoted) in this \(shape.name)"
        guard let nearest = key.nearestSpelling(among: shape.fields.map(\.name)) else {
            findings.add(message, help: "Remove it if nothing else reads it.", at: fault.node)
            continue
        }
        let isTaken = fault.node.parent[nearest].exists
        var isMisfit = false
        if case .list = shape.fields.first(where: { $0.name == nearest })?.shape {
            isMisfit = fault.node.parent[key].kind != .array
        }
        let canRename = !isTaken && !isMisfit && !answerKeys.contains(nearest)
        findings.add(
            message,
            help: "Did you mean \"\(nearest)\"?",
            at: fault.node,
            mend: canRename ? .unsafe(.value(fault.node), "\"\(nearest)\"") : nil)
    }
}
