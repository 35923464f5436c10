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
                let looks = texts.map { text in
                    file.html(at: text).map { $0.look(reading: $0.reading) } ?? ""
                }
                for (index, first) in looks.repeats {
                    guard let reading = file.reading(at: texts[index]), !reading.isEmpty else {
                        continue
                    }
                    // An id that is listed twice is a fault of its own.
                    guard texts[index].index != texts[first].index else { continue }
                    findings.add(
                        """
                        \(item.nameOfOption(index)) reads the same as \
                        \(item.nameOfOption(first)): \(reading.quoted)
                        """,
                        help: "Reword one of them, or remove it.",
                        at: texts[index])
                }
            }
        })
}
