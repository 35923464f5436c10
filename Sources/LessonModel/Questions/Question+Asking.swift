import LessonSyntax

extension Question {
    /// Its task, with what the rest of the question says of how entries are compared.
    var askedTask: Item.Task {
        switch task {
        case .text(var text) where verify == .output:
            // A program prints one case and not the other.
            text.caseSensitive = text.caseSensitive ?? true
            text.isOutput = true
            return .text(text)
        case .cloze(var cloze) where q.includes("<pre"):
            for element in HTMLDocument(q).codeElements {
                for placeholder in element.code.placeholders
                where cloze.blanks.indices.contains(placeholder.blank) {
                    cloze.blanks[placeholder.blank].language = element.language ?? ""
                }
            }
            return .cloze(cloze)
        default:
            return task
        }
    }
}
