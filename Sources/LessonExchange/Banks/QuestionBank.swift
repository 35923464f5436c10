import LessonLint
import LessonLoading
import LessonModel
import LessonSyntax

/// Questions that were read from another program's file, and a record of all that was not carried over.
package struct QuestionBank: Sendable {
    package enum Format: String, CaseIterable, Sendable {
        case markdown, gift, aiken, csv, tsv, json
    }

    /// Why the whole file cannot be read.
    package struct Failure: Error, Sendable {
        package let line: Int
        package let message: String
        package let help: String
    }

    package struct Remark: Sendable, Equatable {
        package let line: Int
        package let message: String
        /// Whether a whole question is missing from the lesson.
        package let isLoss: Bool
    }

    struct Choice: Sendable {
        let text: BankText
        var why: [BankText] = []
    }

    package private(set) var questions: [JSONValue] = []
    package private(set) var remarks: [Remark] = []
    var title: String = ""
    /// The lesson's body.
    var passages: [String] = []
    private var ids: Set<String> = []

    package var countRead: Int { questions.count + remarks.count(where: \.isLoss) }

    package init(_ source: SourceText, as format: Format, answers: AnswerStyle? = nil) throws(Failure) {
        if let offset = source.firstUndecodable ?? (source.looksBinary ? 0 : nil) {
            var finder: PositionFinder = PositionFinder(source.bytes)
            throw Failure(
                line: finder.position(at: offset).line,
                message: source.looksBinary
                    ? "the file is binary, as a workbook or a document is" : "these bytes are not UTF-8",
                help: "Save it as UTF-8 text. In a spreadsheet, that is \"CSV UTF-8\".")
        }
        switch format {
        case .gift, .markdown: for item in GIFTItem.items(in: source.string) { add(item) }
        case .aiken: addAiken(source.string)
        case .csv, .tsv: try add(try Sheet(source.string).records, answers: answers)
        case .json: try add(try Record.records(inJSON: source), answers: answers)
        }
    }

    mutating func leaveOut(_ what: String, at line: Int) {
        remarks.append(Remark(line: line, message: "left out: \(what)", isLoss: true))
    }
    mutating func note(_ message: String, at line: Int) {
        remarks.append(Remark(line: line, message: message, isLoss: false))
    }

    mutating func add(_ text: BankText, choices: [Choice], answer: Int, id: String?, at line: Int) {
        guard !([text] + choices.flatMap { [$0.text] + $0.why }).contains(where: \.hasMedia) else {
            return leaveOut("a question with an image or other media", at: line)
        }
        if let name = ([text] + choices.flatMap { [$0.text] + $0.why }).lazy.compactMap(\.removedElement).first {
            note("a <\(name)> is taken out with its text; if it is meant as text, state the format `plain`", at: line)
        }
        let options: [JSONValue] = choices.map { choice in
            let why: String = choice.why.map(\.inline).filter { !$0.isEmpty }.joined(separator: " ")
            return .members(["text": .string(choice.text.inline), "why": why.isEmpty ? nil : .string(why)])
        }
        let id: String? = id.flatMap { !$0.isBlank && ids.insert($0).inserted ? $0 : nil }
        let question: JSONValue = .members([
            "id": id.map(JSONValue.string), "q": .string(text.block), "options": .array(options),
            "answer": .integer(answer),
        ])
        let trial: JSONValue = .members(["id": .string("a"), "html": .string(""), "quiz": .array([question])])
        let faults: [Diagnostic] = Checker().check(LoadedFile(Input(name: "a.json", bytes: Array(trial.compact.utf8))))
        if let fault = faults.first(where: { $0.severity == .error || $0.rule == "empty-text" }) {
            return leaveOut("a broken question (\(fault.message))", at: line)
        }
        questions.append(question)
    }

    package func lesson(id: String, language: LanguageTag?) -> JSONValue {
        let arabicLetters: Int = questions.map { $0.text("q") }.joined().unicodeScalars.reduce(0) {
            $0 + ((0x621...0x64A).contains($1.value) ? 2 : $1.isASCII && $1.isLetterOrNumber ? -1 : 0)
        }
        return .members([
            "id": .string(id), "lang": (language?.text ?? (arabicLetters > 0 ? "ar" : nil)).map(JSONValue.string),
            "title": title.isEmpty ? nil : .string(title),
            "html": .string(passages.joined(separator: "\n")), "quiz": .array(questions),
        ])
    }
}

extension QuestionBank.Format {
    /// Tells the format from the content, and from the name only where the content does not.
    package init?(of source: SourceText, named name: String) {
        let lines: [String] = source.string.lines.map(\.trimmed).filter { !$0.isEmpty }
        let opening: String = lines.prefix(3).joined().filter { !$0.isWhitespace }
        if opening.hasPrefix("{\"") || opening.hasPrefix("[{") || opening == "[]" {
            self = .json
        } else if (lines.first == "---" || lines.first?.hasPrefix("# ") == true) && (try? Sheet(source.string)) == nil
            || name.lowercased().hasSuffix(".md")
        {
            self = .markdown
        } else if (try? Sheet(source.string)) != nil {
            self = .csv
        } else if lines.contains(where: { AikenLine($0).isAnswer }), lines.contains(where: { AikenLine($0).isOption }) {
            self = .aiken
        } else if let named = Self.allCases.first(where: { name.lowercased().hasSuffix("." + $0.rawValue) }) {
            self = named
        } else if GIFTItem.items(in: source.string).contains(where: { $0.kind != .description && $0.kind != .broken })
            || source.looksBinary
        {
            self = .gift
        } else {
            return nil
        }
    }
}
