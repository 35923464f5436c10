extension Rule {
    static let unusedIgnore: Rule = .init(
        name: "unused-ignore",
        severity: .warning,
        summary: "An entry of `ignore` silences nothing.",
        reason: """
            It would hide the next fault of its kind. Entries for rules that are off, or that \
            need a flag, are left alone.
            """,
        examples: [
            .lesson(
                bad: #""summary": "Tea.", "ignore": [▸"leftover-todo"]"#,
                good: #""summary": "TODO is a mark.", "ignore": ["leftover-todo"]"#)
        ],
        // `Silence.objection` works it out, from what all the other rules have found.
        check: .site { _, _ in })
}
