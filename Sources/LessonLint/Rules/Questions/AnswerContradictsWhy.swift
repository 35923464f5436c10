import LessonModel
import LessonSyntax

extension Rule {
    static let answerContradictsWhy: Rule = Rule(
        name: "answer-contradicts-why", severity: .error,
        summary: "The key names one option, while another's `why` starts with \"Correct.\"",
        reason: "The key is probably wrong, so the right answer is marked wrong. `صحيح.` and `सही।` are markers too.",
        examples: [
            .question(
                bad: #""options": [{"text": "let", "why": "Correct."}, {"text": "var"}], "answer": ▸1"#,
                good: #""options": [{"text": "let", "why": "Correct."}, {"text": "var"}], "answer": 0"#)
        ],
        check: .file { file, findings in
            for (question, node) in file.questions {
                guard let marked = question.optionContradictingAnswer else { continue }
                findings.add(
                    "answer is \(question.answer), but the `why` of options[\(marked)] says that it is the correct one",
                    help: "Set \"answer\" to \(marked) (indices start at 0), or mend the two explanations.",
                    at: node["answer"])
            }
            guard let marked = file.loaded.lesson?.exercise?.choice?.optionContradictingAnswer,
                let correct = file.loaded.document.root?["exercise"]["correct"]
            else { return }
            findings.add(
                "\(marked.quoted) is not listed, but its `why` says that it is correct",
                help: "List it in \"correct\", or mend the explanations.", at: correct)
        })
}
