import LessonLoading
import LessonModel
import LessonSyntax

extension Rule {
    static let emptyText: Rule = Rule(
        name: "empty-text", severity: .error,
        summary: "An id, a question, an option or an item is empty.",
        reason: "A learner cannot answer what they cannot see.",
        examples: [
            .question(
                bad: #""options": [{"text": "let"}, {"text": ▸"<code></code>"}], "answer": 0"#,
                good: #""options": [{"text": "let"}, {"text": "<code>var</code>"}], "answer": 0"#)
        ],
        check: .file { file, findings in
            guard let root = file.loaded.document.root else { return }
            if file.loaded.lesson?.id.isBlank == true {
                findings.add("the lesson's id is empty", help: "Give it the file's name.", at: root["id"])
            }
            let exercise: JSONNode = root["exercise"]
            var needed: [JSONNode] = exercise["itemText"].values + exercise["optionText"].values.map { $0["text"] }
            for (_, node) in file.questions { needed += [node["q"]] + node["options"].values.map { $0["text"] } }
            for node in needed where file.markup(at: node)?.html.showsNothing == true {
                findings.add(
                    "\(node.placeName) shows no text", help: "Write it, or remove what it belongs to.", at: node)
            }
        })
}
