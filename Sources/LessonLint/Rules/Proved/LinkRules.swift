/// The rules of `--links`. `LessonVerify` finds their faults.
extension Rule {
    package static let goneLink: Rule = .init(
        name: "gone-link",
        severity: .error,
        summary: "A linked page or picture answers 404 or 410.",
        reason: "The learner lands on an error page.",
        examples: [
            .html(
                bad: "<a href='▸https://example.com/404'>Read</a>",
                good: "<a href='https://example.com/200'>Read</a>")
        ],
        check: .withFlag("links"))

    package static let unverifiedLink: Rule = .init(
        name: "unverified-link",
        severity: .note,
        summary: "Whether a linked page is there could not be told.",
        reason: """
            A timeout, a refusal, a server's error or a private address says nothing certain, so \
            it fails no check.
            """,
        examples: [
            .html(
                bad: "<a href='▸https://example.com/403'>Read</a>",
                good: "<a href='https://example.com/200'>Read</a>")
        ],
        check: .withFlag("links"))
}
