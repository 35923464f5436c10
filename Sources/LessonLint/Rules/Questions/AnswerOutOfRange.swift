import LessonModel
import LessonSyntax

extension Rule {
    static let answerOutOfRange: Rule = Rule(
        name: "answer-out-of-range", severity: .error,
        summary: "A question's `answer` is negative or past its last option.",
        reason: "Every answer is marked wrong.",
        examples: [
            .question(
                bad: #""options": [{"text": "let"}, {"text": "var"}], "answer": ▸2"#,
                good: #""options": [{"text": "let"}, {"text": "var"}], "answer": 1"#)
        ],
        check: .question { question, findings in
            let (answer, count): (Int, Int) = (question.value.answer, question.value.options.count)
            guard answer < 0 || (answer >= count && count > 0) else { return }
            var help: String =
                count > 1 ? "Use an index from 0 to \(count - 1)." : "Use the right option's index, from 0."
            if let marked = question.value.options.firstIndex(where: \.isMarkedCorrect) {
                help += " The `why` of options[\(marked)] says that it is correct."
            }
            let fault: String =
                answer < 0
                ? "is negative"
                : "is past the last of \(count.counting("option"))" + (answer == count ? ": indices start at 0" : "")
            findings.add("answer \(answer) \(fault)", help: help, at: question["answer"])
        })
}
