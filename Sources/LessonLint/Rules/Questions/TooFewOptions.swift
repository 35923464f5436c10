import LessonModel
import LessonSyntax

extension Rule {
    static let tooFewOptions: Rule = Rule(
        name: "too-few-options", severity: .error,
        summary: "A question or a `choice` exercise has fewer than two options.",
        reason: "There is nothing to choose.",
        examples: [
            .question(
                bad: #""options": ▸[{"text": "let"}], "answer": 0"#,
                good: #""options": [{"text": "let"}, {"text": "var"}], "answer": 0"#)
        ],
        check: .file { file, findings in
            var lists: [JSONNode] = file.questions.map { $0.node["options"] }
            if file.loaded.lesson?.exercise?.choice != nil, let root = file.loaded.document.root {
                lists.append(root["exercise"]["options"])
            }
            for list in lists where list.count < 2 {
                findings.add(
                    list.count == 0 ? "there are no options" : "there is only one option", help: "Give at least two.",
                    at: list)
            }
        })
}
