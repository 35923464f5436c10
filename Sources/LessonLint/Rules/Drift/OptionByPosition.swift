import LessonModel
import LessonSyntax

extension Rule {
    static let optionByPosition: Rule = .init(
        name: "option-by-position",
        severity: .warning,
        summary: "An option or an explanation speaks of another option by its position.",
        reason: """
            Options are shuffled, so "option B" is another one each time. It is fine in a \
            question that keeps its order: one with `"shuffle": false`, or with an option such as \
            "A and B" or "none of the above".
            """,
        examples: [
            .byPosition(bad: "Like ▸option B, but slower.", good: "Like a loop, but slower."),
            .byPosition(bad: "▸Both A and B do it.", good: "Both do it."),
            .byPosition(bad: "مثل ▸الخيار الثاني.", good: "مثل الحلقة."),
            .byPosition(bad: "▸पहले विकल्प जैसा।", good: "लूप जैसा।"),
        ],
        check: .file(findReferencesToOptions))
}

private func findReferencesToOptions(in file: LintFile, findings: inout Findings) {
    for item in file.items {
        lazy var isShuffled = item.item.fixedLabels == nil
        for text in item.textsAboutOptions {
            guard let html = file.html(at: text) else { continue }
            let ranges = OptionReference.ranges(in: html)
            guard !ranges.isEmpty, isShuffled else { continue }
            for range in ranges where !item.item.names(html.source.slice(range)) {
                findings.add(
                    "\(html.source.slice(range).quoted) names an option by its position",
                    help: "Say what that option says.",
                    at: .inside(text, range))
            }
        }
    }
}

extension Item {
    /// Whether the words are the question's own, as in one on the blood groups A and B.
    fileprivate func names(_ reference: String) -> Bool {
        let asked = HTMLDocument(prompt).reading
        if asked.lowercased().includes(reference.lowercased()) { return true }
        // Unlike "both A and B", "option B" can mean nothing else. A capital A starts many a sentence.
        let words = reference.split(separator: " ")
        guard words.count > 2, let label = words.last, label.count == 1, label != "A",
            label.first?.isLetter == true
        else { return false }
        return asked.split { !$0.isLetter }.contains(label)
            || options.contains { $0.reading == label }
    }
}

extension Example {
    fileprivate static func byPosition(bad: String, good: String) -> Example {
        func members(_ why: String) -> String {
            #""options": [{"text": "map"}, {"text": "reduce", "why": "\#(why)"}], "answer": 0"#
        }
        return .question(bad: members(bad), good: members(good))
    }
}
