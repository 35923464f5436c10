import LessonSyntax

extension Rule {
    static let unreadSetting: Rule = .init(
        name: "unread-setting",
        severity: .warning,
        summary: "A draft has a comment of the form `<!-- key: value -->` where nothing reads it.",
        reason: """
            The author believes that something is set. A comment that starts with a capital is a \
            remark, and so are `todo:`, `note:` and the settings of other tools.
            """,
        examples: [
            Example(
                bad: ["a.md": "---\nid: a\n---\nTea. <!-- shuffle: ▸false -->"],
                good: ["a.md": "---\nid: a\n---\nTea. <!-- TODO: say more -->"])
        ],
        check: .file { file, findings in
            for (key, offset) in file.loaded.draft?.unreadSettings ?? [] where !isRemark(key) {
                findings.add(
                    "nothing reads the setting \(key.quoted) here",
                    help: """
                        Put it at the end of the heading or the item that it is for, or in the \
                        header. Start a remark with a capital.
                        """,
                    at: .source(offset..<offset))
            }
        })
}

private let remarkKeys: Set<String> = [
    "todo", "fixme", "note", "see", "source", "http", "https", "cspell", "textlint", "vale",
]

/// None of our keys has a hyphen, and those of linters mostly do.
private func isRemark(_ key: String) -> Bool {
    key.includes("-") || remarkKeys.contains(key.lowercased())
}
