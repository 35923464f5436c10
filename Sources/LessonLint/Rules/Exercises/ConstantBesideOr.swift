import LessonSyntax

extension Rule {
    static let constantBesideOr: Rule = .init(
        name: "constant-beside-or",
        severity: .warning,
        summary: "In a Python check, one side of an `or` is a constant that is always true.",
        reason: """
            `grade == "A" or "a"` is true whatever the grade is, so a wrong answer passes.
            """,
        examples: [
            .exercise(
                bad: #"""
                    "kind": "python", "solution": "n = 1", \#
                    "checks": [{"id": "a", "test": "n == 1 or ▸2"}]
                    """#,
                good: #"""
                    "kind": "python", "solution": "n = 1", \#
                    "checks": [{"id": "a", "test": "n in (1, 2) and (n or 2) == 1"}]
                    """#
            )
        ],
        check: .item { item, findings in
            guard item["kind"].spells("python") else { return }
            for check in item["checks"].values {
                guard let test = check["test"].string, test.includes("or") else { continue }
                let tokens = CodeToken.tokens(of: test, language: .python)
                guard let constant = tokens.filter({ $0.kind != .comment }).constantBesideOr else {
                    continue
                }
                findings.add(
                    "\(constant.text.abridged(to: 40)) is always true, and so is this `or`",
                    help: "Compare each value by itself, or list them: x in (1, 2).",
                    at: .inside(check["test"], constant.range))
            }
        })
}

extension [CodeToken] {
    /// The first constant as in `"a" or x`, or as the last in `x == "A" or "a"`.
    ///
    /// One after anything else may be a default, as in `name or "nobody"`.
    fileprivate var constantBesideOr: CodeToken? {
        func text(at index: Int) -> String { indices.contains(index) ? self[index].text : "" }

        let found = indices.first { index in
            guard self[index].isTrueConstant else { return false }
            let before = text(at: index - 1)
            let after = text(at: index + 1)
            if after == "or", ["", "(", "or"].contains(before) { return true }
            let followsComparison = text(at: index - 3) == "=" && text(at: index - 4) == "="
            return before == "or" && followsComparison
                && ["", ")", ",", "or", "for"].contains(after)
        }
        return found.map { self[$0] }
    }
}

extension CodeToken {
    fileprivate var isTrueConstant: Bool {
        switch kind {
        case .string: text.contains { $0 != "\"" && $0 != "'" }
        case .number: Double(text).map { $0 != 0 } == true
        case .word, .comment, .sign: false
        }
    }
}
