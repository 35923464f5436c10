import LessonModel
import LessonSyntax

extension Rule {
    static let duplicateOption: Rule = .init(
        name: "duplicate-option",
        severity: .error,
        summary: "Two options read the same.",
        reason: "A learner cannot tell them apart, and on a site only one of them counts as right.",
        examples: [
            .question(
                bad: #""options": [{"text": "let"}, {"text": ▸"<code>let</code>"}], "answer": 0"#,
                good: #""options": [{"text": "let"}, {"text": "<code>var</code>"}], "answer": 0"#)
        ],
        check: .file { file, findings in
            for item in file.items {
                let texts = item.optionNodes.map { $0["text"] }
                let readings = texts.map { file.reading(at: $0) ?? "" }
                let looks = zip(texts, readings).map {
                    file.markup(at: $0)?.html.look(reading: $1) ?? ""
                }
                for (index, first) in looks.repeats where !readings[index].isEmpty {
                    // An id that is listed twice is a fault of its own.
                    guard texts[index].index != texts[first].index else { continue }
                    findings.add(
                        """
                        \(item.nameOfOption(index)) reads the same as \
                        \(item.nameOfOption(first)): \(readings[index].quoted)
                        """,
                        help: "Reword one of them, or remove it.",
                        at: texts[index])
                }
            }
        })
}
