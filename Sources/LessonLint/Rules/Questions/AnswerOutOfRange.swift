import LessonModel
import LessonSyntax

extension Rule {
    static let answerOutOfRange: Rule = .init(
        name: "answer-out-of-range",
        severity: .error,
        summary:
            "A question's `answer`, or one in its `correct`, is negative or past its last option.",
        reason: "Every answer is marked wrong.",
        examples: [
            .question(
                bad: #""options": [{"text": "let"}, {"text": "var"}], "answer": ▸2"#,
                good: #""options": [{"text": "let"}, {"text": "var"}], "answer": 1"#),
            .multiple(bad: #""correct": [1, ▸3]"#, good: #""correct": [0, 1]"#),
        ],
        check: .problem { problem, item, findings in
            func report(_ answer: Int, count: Int, marked: Int?, at node: JSONNode) {
                var fault =
                    answer < 0 ? "is negative" : "is past the last of \(count.counting("option"))"
                if answer == count { fault += ": indices start at 0" }
                var help = "Use the right option's index, from 0."
                if count > 1 { help = "Use an index from 0 to \(count - 1)." }
                if let marked {
                    help += " The `why` of options[\(marked)] says that it is correct."
                }
                findings.add("answer \(answer) \(fault)", help: help, at: node)
            }
            if case .answerOutOfRange(let answer, let count, let marked) = problem {
                report(answer, count: count, marked: marked, at: item["answer"])
            }
            if case .correctOutOfRange(let answer, let index, let count) = problem {
                report(answer, count: count, marked: nil, at: item["correct"][index])
            }
        })
}
