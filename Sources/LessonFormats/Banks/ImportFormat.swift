import LessonPlatform
import LessonSyntax

/// What a lesson can be read from.
///
/// A new format is a case here, and a file or a folder beside this one that adds its questions to
/// a `QuestionBank`. A file whose name ends in the case's name is taken for that format.
package enum ImportFormat: String, CaseIterable, Sendable {
    case markdown, gift, aiken, csv, tsv, json, moodle
    case markdownQuiz = "markdown-quiz"

    /// Adds the questions in `source` to `bank`.
    func read(
        _ source: SourceText, answers: AnswerStyle?, into bank: inout QuestionBank
    ) throws(BankError) {
        switch self {
        case .gift: bank.addGIFT(source.string)
        case .aiken: bank.addAiken(source.string)
        case .moodle: try bank.addMoodleXML(source)
        case .markdownQuiz: bank.add(MarkdownQuiz(source.string))
        case .csv, .tsv:
            let sheet = try Sheet(source.string)
            if let line = sheet.lineOfNotes {
                bank.note("the rows above the header are left out", at: line)
            }
            try bank.add(sheet.records, answers: answers)
        case .json: try bank.add(Record.records(inJSON: source), answers: answers)
        case .markdown:
            throw BankError(
                line: 1, message: "a draft is a whole lesson, not a question bank",
                help: "Open it as a lesson.")
        }
    }
}

extension ImportFormat {
    /// Tells the format from the content, and from the name only where the content does not.
    package init?(of source: SourceText, named name: String) {
        let text = source.string
        let lines = text.lines.map(\.trimmed).filter { !$0.isEmpty }
        let name = name.lowercased()
        if Self.opensAsJSON(lines) {
            self = .json
        } else if name.isNamedAsMarkdown {
            self = MarkdownQuiz(text).isQuiz ? .markdownQuiz : .markdown
        } else if Self.opensAsXML(lines) {
            self = .moodle
        } else if (try? Sheet(text)) != nil {
            // This comes before the look at a draft's opening, since a sheet may have a title.
            self = .csv
        } else if let first = lines.first, first == "---" || first.hasPrefix("# ") {
            self = MarkdownQuiz(text).isQuiz ? .markdownQuiz : .markdown
        } else if AikenQuestion.areAiken(lines) {
            self = .aiken
        } else if let named = Self.allCases.first(where: { name.hasSuffix("." + $0.rawValue) }) {
            self = named
        } else if MarkdownQuiz(text).isQuiz {
            self = .markdownQuiz
        } else if GIFTItem.isGIFT(text) || source.looksBinary || source.firstUndecodable != nil {
            // Any bank's reader explains what is wrong with a file that is no UTF-8 text.
            self = .gift
        } else {
            return nil
        }
    }

    private static func opensAsXML(_ lines: [String]) -> Bool {
        guard let first = lines.first, first.hasPrefix("<") else { return false }
        return first.hasPrefix("<?xml") || lines.prefix(20).contains { $0.includes("<quiz>") }
    }

    /// A bare `{` or `[` is not enough, since GIFT can start with either.
    private static func opensAsJSON(_ lines: [String]) -> Bool {
        let opening = lines.prefix(3).joined().filter { !$0.isWhitespace }
        return opening.hasPrefix("{\"") || opening.hasPrefix("[{") || opening == "[]"
    }
}
