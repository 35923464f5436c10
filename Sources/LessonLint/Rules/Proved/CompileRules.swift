/// The rules of `--compile`. `LessonVerify` finds their faults.
extension Rule {
    package static let solutionFails: Rule = Rule(
        name: "solution-fails", severity: .error,
        summary: "An exercise's solution does not pass its checks.",
        reason: "Then perhaps no answer can, and the learner is shown a wrong one.",
        examples: [.graded(bad: #""solution": "let n = ▸two""#, good: #""solution": "let n = 2""#)],
        check: .withFlag("compile"))

    package static let starterPasses: Rule = Rule(
        name: "starter-passes", severity: .error,
        summary: "The code that the learner starts from already passes every check.",
        reason: "There is nothing to do, or the checks miss the point.",
        examples: [
            .graded(
                bad: #""starter": ▸"let n = 2", "solution": "let n = 2""#,
                good: #""starter": "let n = 0", "solution": "let n = 2""#)
        ],
        check: .withFlag("compile"))

    package static let listedAnswerFails: Rule = Rule(
        name: "listed-answer-fails", severity: .error,
        summary: "A listed answer of a `fill` exercise does not work in its blank.",
        reason:
            "Wrong code is marked right. It must pass the checks, or without any, compile as far as the other answers do.",
        examples: [
            .exercise(
                bad:
                    #""kind": "fill", "language": "swift", "template": "{{0}} n = 1\nn += 1", "blanks": [{"answers": ["var", ▸"let"]}]"#,
                good:
                    #""kind": "fill", "language": "swift", "template": "{{0}} n = 1\nn += 1", "blanks": [{"answers": ["var"]}]"#
            )
        ], check: .withFlag("compile"))

    package static let falseClaim: Rule = Rule(
        name: "false-claim", severity: .error,
        summary: "A `verify`, `data-check` or `data-output` does not hold.",
        reason: "The lesson teaches something that the compiler denies.",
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
        ], check: .withFlag("compile"))

    package static let brokenSnippet: Rule = Rule(
        name: "broken-snippet", severity: .warning,
        summary: "A Swift block without a claim has a mistake that its being a fragment does not explain.",
        reason:
            "Names from elsewhere, `...`, SwiftUI and errors that the text announces are let pass. `data-check` says what is meant.",
        examples: [
            .html(
                bad: #"<pre data-lang='swift'>let n: Int = ▸\"one\"</pre>"#,
                good: #"<pre data-lang='swift'>let n: Int = shelf.count</pre><pre data-lang='swift'>.padding()</pre>"#)
        ], check: .withFlag("compile"))
}

extension Example {
    fileprivate static func graded(bad: String, good: String) -> Example {
        let start: String = ##""kind": "swift", "checks": [{"id": "two", "test": "#expect(n == 2)"}], "##
        return .exercise(bad: start + bad, good: start + good)
    }
}
