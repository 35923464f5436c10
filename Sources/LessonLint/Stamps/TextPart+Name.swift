import LessonSyntax

extension TextPart {
    /// What a message calls it, such as "hint 1 of question 2".
    var name: String {
        if let block {
            return "the \(block.noun) \(text.abridged().quoted)"
        }
        let steps = pointer.split(separator: "/").map(String.init)
        var names: [String] = []
        for (index, step) in steps.enumerated() where Int(step) == nil {
            guard step != "q", step != "text", !Self.keyedByID.contains(step) else { continue }
            if index > 0, Self.keyedByID.contains(steps[index - 1]) {
                let number = steps.dropFirst(index + 1).first.flatMap { Int($0) }
                let owner = "\(Self.nouns[steps[index - 1]] ?? "") \(step.quoted)"
                names.append(number.map { "question \($0 + 1) of \(owner)" } ?? owner)
                continue
            }
            let noun = Self.nouns[step] ?? step
            let number = steps.dropFirst(index + 1).first.flatMap { Int($0) }
            names.append(number.map { "\(noun) \($0 + 1)" } ?? "the \(noun)")
        }
        return names.reversed().joined(separator: " of ")
    }

    private static let keyedByID: Set<String> = [
        "optionText", "itemText", "checkLabels", "checkpoints",
    ]
    private static let nouns: [String: String] = [
        "quiz": "question", "options": "option", "hints": "hint", "takeaways": "takeaway",
        "practice": "practice step", "further": "link", "final": "final question",
        "glossary": "glossary entry", "sections": "section", "pairs": "pair", "html": "body",
        "optionText": "option", "itemText": "step", "checkLabels": "the label",
        "checkpoints": "checkpoint", "accept": "answer", "blanks": "blank",
        "distractors": "distractor",
    ]
}
