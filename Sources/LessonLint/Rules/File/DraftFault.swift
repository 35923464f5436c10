import LessonDrafts

extension Rule {
    static let draftFault: Rule = .init(
        name: "draft-fault",
        severity: .error,
        summary: "Something in a Markdown draft has no meaning in a lesson.",
        reason: "It would be left out or misread.",
        examples: [
            Example(
                bad: ["a.md": "Tea.\n\n# Quiz\n\n▸Is it hot?"],
                good: ["a.md": "Tea.\n\n# Quiz\n\nIs it hot?\n\n- [x] Yes\n- [ ] No"])
        ],
        check: .draft { $0.faults })
}

extension Rule.Check {
    /// Reports one of the lists that reading a draft has made.
    static func draft(_ list: @escaping @Sendable (Draft) -> [Draft.Fault]) -> Self {
        .file { file, findings in
            for fault in file.loaded.draft.map(list) ?? [] {
                findings.add(
                    fault.message, help: fault.help, at: .source(fault.offset..<fault.offset))
            }
        }
    }
}
