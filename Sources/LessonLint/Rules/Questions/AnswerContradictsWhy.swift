import LessonModel
import LessonSyntax

extension Rule {
    static let answerContradictsWhy: Rule = .init(
        name: "answer-contradicts-why",
        severity: .error,
        summary: "The key names one option, while another's `why` starts with \"Correct.\"",
        reason: """
            The key is probably wrong, so the right answer is marked wrong. `صحيح.` and `सही।` \
            are markers too.
            """,
        examples: [
            .question(
                bad: #"""
                    "options": [{"text": "let", "why": "Correct."}, {"text": "var"}], "answer": ▸1
                    """#,
                good: #"""
                    "options": [{"text": "let", "why": "Correct."}, {"text": "var"}], "answer": 0
                    """#
            )
        ],
        check: .problem { problem, item, findings in
            if case .answerContradictsWhy(let answer, let marked) = problem {
                findings.add(
                    """
                    answer is \(answer), but the `why` of options[\(marked)] says that it is the \
                    correct one
                    """,
                    help: """
                        Set "answer" to \(marked) (indices start at 0), or mend the two \
                        explanations.
                        """,
                    at: item["answer"])
            }
            if case .markedNotKeyed(let index) = problem {
                findings.add(
                    "options[\(index)] is not listed, but its `why` says that it is correct",
                    help:
                        "List \(index) in \"correct\" (indices start at 0), or mend the explanations.",
                    at: item["correct"])
            }
            if case .correctContradictsWhy(let marked) = problem {
                findings.add(
                    "\(marked.quoted) is not listed, but its `why` says that it is correct",
                    help: "List it in \"correct\", or mend the explanations.",
                    at: item["correct"])
            }
        })
}
