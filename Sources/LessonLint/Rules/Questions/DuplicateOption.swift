import LessonModel
import LessonSyntax

extension Rule {
    static let duplicateOption: Rule = Rule(
        name: "duplicate-option", severity: .error,
        summary: "Two options read the same.",
        reason: "A learner cannot tell them apart, and on a site only one of them counts as right.",
        examples: [
            .question(
                bad: #""options": [{"text": "let"}, {"text": ▸"<code>let</code>"}], "answer": 0"#,
                good: #""options": [{"text": "let"}, {"text": "<code>var</code>"}], "answer": 0"#)
        ],
        check: .file { file, findings in
            func compare(_ texts: [JSONNode], named name: (Int) -> String) {
                let readings: [String] = texts.map { file.reading(at: $0) ?? "" }
                for (index, first) in readings.repeats
                where !readings[index].isEmpty && texts[index].index != texts[first].index {
                    findings.add(
                        "\(name(index)) reads the same as \(name(first)): \(readings[index].quoted)",
                        help: "Reword one of them, or remove it.", at: texts[index])
                }
            }
            for (_, node) in file.questions { compare(node["options"].values.map { $0["text"] }) { "options[\($0)]" } }
            guard let task = file.loaded.lesson?.exercise?.choice, let exercise = file.loaded.document.root?["exercise"]
            else { return }
            compare(task.options.map { exercise["optionText"][$0]["text"] }) { "option " + task.options[$0].quoted }
        })
}
