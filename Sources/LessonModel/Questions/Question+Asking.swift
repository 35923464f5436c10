import LessonLocale
import LessonSyntax

extension Question {
    /// Its task, with what the rest of the question says of how entries are compared.
    func askedTask(decimalSign: DecimalSign) -> Item.Task {
        switch task {
        case .text(var text) where verify == .output:
            // A program prints one case and not the other.
            text.caseSensitive = text.caseSensitive ?? true
            text.isOutput = true
            return .text(text)
        case .number(var number) where verify != .output:
            number.decimalSign = decimalSign
            return .number(number)
        case .cloze(var cloze):
            if decimalSign != .point {
                for index in cloze.blanks.indices { cloze.blanks[index].decimalSign = decimalSign }
            }
            for element in q.includes("<pre") ? HTMLDocument(q).codeElements : [] {
                cloze.placeBlanks(inCode: element.code, language: element.language ?? "")
            }
            return .cloze(cloze)
        default:
            return task
        }
    }
}

extension ClozeTask {
    fileprivate mutating func placeBlanks(inCode code: String, language: String) {
        let quotes = code.quotesAroundBlanks(language: language) {
            blanks.dropFirst($0).first?.answers.first ?? ""
        }
        for placeholder in code.placeholders where blanks.indices.contains(placeholder.blank) {
            blanks[placeholder.blank].language = language
            blanks[placeholder.blank].quote = quotes[placeholder.blank]
        }
    }
}
