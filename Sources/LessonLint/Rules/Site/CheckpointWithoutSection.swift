import LessonSyntax

extension Rule {
    static let checkpointWithoutSection: Rule = .init(
        name: "checkpoint-without-section",
        severity: .error,
        summary: "A course has sections, and a checkpoint belongs to none of them.",
        reason: "It follows no lesson.",
        examples: [
            .course(
                bad: #""sections": [{"id": "s", "lessons": ["a"]}], "checkpoints": {▸"t": []}"#,
                good: #""sections": [{"id": "s", "lessons": ["a"]}], "checkpoints": {"s": []}"#)
        ],
        check: .file { file, findings in
            guard let course = file.loaded.course, let root = file.root else { return }
            let ids = course.sections.map(\.id)
            // A section that lacks its id may be the one that is meant.
            guard !ids.isEmpty, !ids.contains("") else { return }
            for key in root["checkpoints"].values.map(\.key) {
                guard let id = key.string, !ids.contains(id) else { continue }
                findings.add(
                    "there is no section \(id.quoted)",
                    help: suggestion(for: id, among: ids, otherwise: "Use a section's id."),
                    at: key)
            }
        })
}
