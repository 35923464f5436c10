/// The rules of `--compile`. `LessonVerify` finds their faults.
extension Rule {
    package static let solutionFails: Rule = .init(
        name: "solution-fails",
        severity: .error,
        summary: "An exercise's solution does not pass its checks.",
        reason: "Then perhaps no answer can, and the learner is shown a wrong one.",
        examples: [.graded(bad: #""solution": "let n = ▸two""#, good: #""solution": "let n = 2""#)],
        check: .withFlag("compile"))

    package static let starterPasses: Rule = .init(
        name: "starter-passes",
        severity: .error,
        summary: "The code that the learner starts from already passes every check.",
        reason: "There is nothing to do, or the checks miss the point.",
        examples: [
            .graded(
                bad: #""starter": ▸"let n = 2", "solution": "let n = 2""#,
                good: #""starter": "let n = 0", "solution": "let n = 2""#)
        ],
        check: .withFlag("compile"))

    package static let skippedTest: Rule = .init(
        name: "skipped-test",
        severity: .warning,
        summary:
            "One of an exercise's tests is disabled, or is skipped when the solution is graded.",
        reason: "It looks like a check, but code that it would fail passes.",
        examples: [
            .graded(
                bad: #""solution": "let n = 2", "tests": "@Test(.disabled()) func ▸even() {}""#,
                good: #""solution": "let n = 2", "tests": "@Test func even() {}""#)
        ],
        check: .withFlag("compile"))

    package static let unsettledOrder: Rule = .init(
        name: "unsettled-order",
        severity: .warning,
        summary: "An SQL exercise has `orderMatters`, and its solution leaves the order to chance.",
        reason: "A right answer that meets the rows in another order is marked wrong.",
        examples: [
            .sorted(
                bad: #"▸"\#(Example.twoTeas) SELECT name FROM teas""#,
                good: #""\#(Example.twoTeas) SELECT name FROM teas ORDER BY name""#)
        ],
        check: .withFlag("compile"))

    package static let weakChecks: Rule = .init(
        name: "weak-checks",
        severity: .warning,
        summary: "A solution with a small wrong change still passes every check.",
        reason: """
            A learner who makes that mistake is told that the code is right. A change that means \
            the same can be listed in the exercise's `equivalentChanges`.
            """,
        examples: [
            .graded(
                bad: #""solution": "let n = ▸4 / 2""#,
                good: #""solution": "let n = 2""#)
        ],
        check: .withFlag("mutants"))

    package static let listedAnswerFails: Rule = .init(
        name: "listed-answer-fails",
        severity: .error,
        summary: "A listed answer of a `fill` exercise does not work in its blank.",
        reason: """
            Wrong code is marked right. It must pass the checks, or without any, compile. In a \
            template that is only part of a program, it must get as far as the first answers do.
            """,
        examples: [
            .exercise(
                bad:
                    #""kind": "fill", "language": "swift", "template": "{{0}} n = 1\nn += 1", "blanks": [{"answers": ["var", ▸"let"]}]"#,
                good:
                    #""kind": "fill", "language": "swift", "template": "{{0}} n = 1\nn += 1", "blanks": [{"answers": ["var"]}]"#
            )
        ],
        check: .withFlag("compile"))

    package static let falseClaim: Rule = .init(
        name: "false-claim",
        severity: .error,
        summary: "A `verify`, `data-check` or `data-output` does not hold.",
        reason: """
            The lesson teaches something that the compiler denies. Output that differs from run \
            to run holds for no claim.
            """,
        examples: [
            .html(
                bad: "<pre data-check='runs' data-output='▸3.5'>print(7 / 2)</pre>",
                good: "<pre data-check='runs' data-output='3'>print(7 / 2)</pre>"),
            .html(
                bad: #"<pre data-check='compiles'>let n = 1 &lt; 2\n▸n = false</pre>"#,
                good: #"<pre data-check='error'>let n = 1 &lt; 2\nn = false</pre>"#),
            .question(
                bad:
                    #""q": "<pre>print(7 / 2)</pre>", "options": [{"text": "3"}, {"text": "3.5"}], "answer": ▸1, "verify": "output""#,
                good:
                    #""q": "<pre>print(7 / 2)</pre>", "options": [{"text": "3"}, {"text": "3.5"}], "answer": 0, "verify": "output""#
            ),
        ],
        check: .withFlag("compile"))

    package static let brokenSnippet: Rule = .init(
        name: "broken-snippet",
        severity: .warning,
        summary: """
            A Swift block without a claim has a mistake that its being a fragment does not \
            explain.
            """,
        reason: """
            Names from elsewhere, `...`, SwiftUI and errors that the text announces are let pass. \
            `data-check` says what is meant.
            """,
        examples: [
            .html(
                bad: #"<pre data-lang='swift'>let n: Int = ▸\"one\"</pre>"#,
                good:
                    #"<pre data-lang='swift'>let n: Int = shelf.count</pre><pre data-lang='swift'>.padding()</pre>"#
            )
        ],
        check: .withFlag("compile"))

    package static let falsePrintsComment: Rule = .init(
        name: "false-prints-comment",
        severity: .warning,
        summary: "A `// Prints` comment in the body says something that its block does not print.",
        reason: "The reader takes the comment for the result.",
        examples: [
            .html(
                bad: #"<pre data-lang='swift'>print(7 / 2)\n▸// Prints \"3.5\".</pre>"#,
                good: #"<pre data-lang='swift'>print(7 / 2)\n// Prints \"3\".</pre>"#)
        ],
        check: .withFlag("compile"))

    package static let unprovedBlock: Rule = .init(
        name: "unproved-block",
        severity: .note,
        isOnByDefault: false,
        summary: "A Swift block was only parsed or skipped, or its `// Prints` comments were.",
        reason:
            "It is no fault, but a clean check says nothing of such a block. The note says why.",
        examples: [
            .html(
                bad: "▸<pre data-lang='swift'>print(shelf.count)</pre>",
                good: "<pre data-lang='swift'>print([1].count)</pre>")
        ],
        check: .withFlag("compile"))
}

extension Example {
    fileprivate static let twoTeas: String =
        "CREATE TABLE teas(name); INSERT INTO teas VALUES ('mate'), ('assam');"

    fileprivate static func sorted(bad: String, good: String) -> Example {
        let start = #""kind": "sql", "starter": "SELECT 0", "orderMatters": true, "solution": "#
        return .exercise(bad: start + bad, good: start + good)
    }

    fileprivate static func graded(bad: String, good: String) -> Example {
        let start = ##""kind": "swift", "checks": [{"id": "two", "test": "#expect(n == 2)"}], "##
        return .exercise(bad: start + bad, good: start + good)
    }
}
