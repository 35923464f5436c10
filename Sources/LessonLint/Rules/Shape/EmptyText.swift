import LessonModel
import LessonSyntax
import LessonWorkspace

extension Rule {
    static let emptyText: Rule = .init(
        name: "empty-text",
        severity: .error,
        summary: "An id, a question, an option or an item is empty.",
        reason: "A learner cannot answer what they cannot see.",
        examples: [
            .question(
                bad: #""options": [{"text": "let"}, {"text": ▸"<code></code>"}], "answer": 0"#,
                good: #""options": [{"text": "let"}, {"text": "<code>var</code>"}], "answer": 0"#)
        ],
        check: .file(findEmptyTexts))
}

private func findEmptyTexts(in file: LintFile, findings: inout Findings) {
    guard let root = file.root else { return }
    if file.loaded.lesson?.id.isBlank == true {
        findings.add("the lesson's id is empty", help: "Give it the file's name.", at: root["id"])
    }
    for item in file.items {
        for text in item.textsToRead where file.html(at: text)?.showsNothing == true {
            findings.add(
                "\(text.placeName) shows no text",
                help: "Write it, or remove what it belongs to.",
                at: text)
        }
        for case .blankSide(let side, let index) in item.problems {
            let text = item["pairs"][index][side.rawValue]
            guard file.html(at: text)?.showsNothing == false else { continue }
            findings.add(
                "this side is a picture without a description, so it cannot be matched",
                help: "Describe the picture, or add text.",
                at: text)
        }
        for case .unreadableAnswer(let index) in item.problems {
            let text = item.optionNodes[index]["text"]
            guard file.html(at: text)?.showsNothing == false else { continue }
            findings.add(
                "the right option is a picture without a description, so it cannot be scored",
                help: "Describe the picture, or add text.",
                at: text)
        }
    }
}
