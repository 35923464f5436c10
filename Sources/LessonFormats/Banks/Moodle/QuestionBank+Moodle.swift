import LessonSyntax

extension QuestionBank {
    mutating func addMoodleXML(_ source: SourceText) throws(BankError) {
        let root = try XMLReader.root(of: source)
        guard root.name == "quiz" else {
            throw BankError(
                line: root.line, message: "the XML holds a <\(root.name)>, not a <quiz>",
                help: "In Moodle's question bank, export as \"Moodle XML format\".")
        }
        for element in root.children {
            guard element.name == "question" else {
                note("a <\(element.name)> is no question, and is passed over", at: element.line)
                continue
            }
            let question = MoodleQuestion(element)
            switch question.type {
            case .category:
                enterCategory(element["category"]?.value ?? "")
                noteDescription(ofCategory: element)
            case .description:
                addPassage(question.prompt, at: element.line)
            default:
                noteWhatNoQuestionHolds(in: element)
                add(at: element.line) { () throws(Unfit) in try question.read() }
            }
        }
    }

    private mutating func noteDescription(ofCategory category: XMLTree) {
        let reading = HTMLDocument(category["info"]?.value ?? "").reading.abridged(to: 60)
        guard !reading.isEmpty else { return }
        note("the category's description is left out: \(reading.quoted)", at: category.line)
    }

    private mutating func noteWhatNoQuestionHolds(in question: XMLTree) {
        let outcomes = ["correctfeedback", "partiallycorrectfeedback", "incorrectfeedback"]
        for text in outcomes.compactMap({ question[$0]?.value }) {
            let reading = HTMLDocument(text).reading.abridged(to: 60)
            guard !reading.isEmpty else { continue }
            // Moodle puts the same three sentences into every question.
            noteOnce(
                "the feedback for any right, partly right or wrong response is left out: \(reading.quoted)",
                at: question.line)
        }
        if question["responsetemplate"]?.value.isBlank == false {
            note("the template for the response is left out", at: question.line)
        }
        if let mark = question["defaultgrade"].flatMap({ Double($0.value) }), mark != 1 {
            noteOnce("each question is worth 1, whatever its default mark", at: question.line)
        }
    }
}
