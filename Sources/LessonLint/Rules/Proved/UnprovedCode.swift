extension Rule {
    package static let unprovedCode: Rule = .init(
        name: "unproved-code",
        severity: .note,
        summary: """
            Python or SQL could not be run, for want of its interpreter, a package or its data. Or a \
            block, a `fill` or a `spot-bug` that is not Swift has a claim or checks that cannot be tried.
            """,
        reason:
            "Nothing is known of it. Make this an error in the settings where CI has all three.",
        examples: [
            .exercise(
                bad: #""kind": "sql", "starter": "SELECT 0", "solution": ▸"SELECT * FROM teas""#,
                good:
                    #""kind": "swift", "solution": "print(1)", "checks": [{"id": "a", "stdout": "1"}]"#
            )
        ],
        check: .withFlag("compile"))
}
