import LessonLocale
import LessonModel
import LessonSyntax

/// Why a whole question bank cannot be read.
package struct BankError: Error, Sendable {
    package let line: Int
    package let message: String
    package let help: String
}

/// The questions of another program's file, and a record of all that was not carried over.
package struct QuestionBank: Sendable {
    /// Says why a question is unfit for a lesson, or `nil` if it is fit.
    package typealias Vetting = @Sendable (JSONValue) -> String?

    /// Something that was changed or left out.
    package struct Remark: Sendable, Equatable {
        package let line: Int
        package let message: String
        /// Whether a whole question is missing from the lesson.
        package let isLoss: Bool
    }

    package private(set) var questions: [JSONValue] = []
    /// In the order of their lines.
    package private(set) var remarks: [Remark] = []
    /// Without one, the first category that has a question names the lesson.
    var title: String = ""
    /// The names of the current category and of those around it, which become tags.
    var category: [String] = []
    /// The lesson's body, as blocks of HTML.
    private var passages: [String] = []
    private var usedIDs: Set<String> = []
    private var notedOnce: Set<String> = []
    private var notedGuesses: Set<TextConverter.Guess> = []
    private let unstatedText: TextFormat?
    private let format: ImportFormat
    private let vet: Vetting

    /// Reads `source` as `format`.
    ///
    /// - Parameter answers: What a spreadsheet's answers are. Without it, they must be clear.
    /// - Parameter text: The format of the texts that state none. Without it, their look decides.
    /// - Throws: If the file is not UTF-8 text, has no questions in that format's layout, or has an
    ///   answer that could name either of two options.
    package init(
        _ source: SourceText, as format: ImportFormat, answers: AnswerStyle? = nil,
        text: TextFormat? = nil, vet: @escaping Vetting
    ) throws(BankError) {
        unstatedText = text
        self.format = format
        self.vet = vet
        try Self.requireText(source)
        try format.read(source, answers: answers, into: &self)
        remarks.sort { $0.line < $1.line }
    }

    private static func requireText(_ source: SourceText) throws(BankError) {
        guard source.firstUndecodable != nil || source.looksBinary else { return }
        let binary = "the file is binary, as a workbook or a document is"
        throw BankError(
            line: source.placeOfUndecodable?.line ?? 1,
            message: source.looksBinary ? binary : "the file is in another encoding than UTF-8",
            help: "Save it as UTF-8 text. In a spreadsheet, that is \"CSV UTF-8\".")
    }

    /// A sentence on how many questions were read, and how many were carried over.
    package var summary: String {
        let read = questions.count + remarks.count(where: \.isLoss)
        return
            "Read \(read.counting("question")) as \(format.rawValue), and wrote \(questions.count)."
    }

    /// The lesson that holds the questions. Without a `language`, their script may tell it.
    package func lesson(id: String, language: LanguageTag?) -> JSONValue {
        let prompts = questions.map { $0.text("q") }.joined()
        let tag = language ?? Language(writing: prompts)?.tag
        return .members([
            "id": .string(id),
            "lang": tag.map { .string($0.text) },
            "title": title.isEmpty ? nil : .string(title),
            "html": .string(passages.joined(separator: "\n")),
            "quiz": .array(questions),
        ])
    }
}

// What a format's reader calls.
extension QuestionBank {
    /// Adds the question that `read` gives, or a remark on why a lesson cannot hold it.
    mutating func add(at line: Int, reading read: () throws(Unfit) -> BankQuestion) {
        do {
            try add(read(), at: line)
        } catch {
            leaveOut(error, at: line)
        }
    }

    mutating func leaveOut(_ unfit: Unfit, at line: Int) {
        remarks.append(Remark(line: line, message: "left out: \(unfit.what)", isLoss: true))
    }

    private mutating func add(_ read: BankQuestion, at line: Int) throws(Unfit) {
        var question = read
        var converter = newConverter
        question.tags = (category + question.tags).map { converter.name($0) }.distinct
        question.id = question.id.map { converter.name($0) }
        // Progress is saved by id, so only the first question of a name keeps it.
        if let id = question.id, id.isBlank || !usedIDs.insert(id).inserted {
            question.id = nil
        }
        let json = try question.json(using: &converter)
        if let objection = vet(json) { throw .broken(objection) }

        questions.append(json)
        if title.isEmpty { title = category.last?.withoutControls ?? "" }
        for change in question.changes {
            converter.note(change)
        }
        noteChanges(of: converter, at: line)
    }

    /// Adds text that asks nothing to the lesson's body.
    mutating func addPassage(_ text: BankText, at line: Int) {
        var converter = newConverter
        let html = converter.block(text)
        guard !html.isEmpty || converter.hasLostMedia else { return }
        passages.append(html)
        let loss = converter.hasLostMedia ? ", without its image" : ""
        note("text without answers goes into the lesson's body\(loss)", at: line)
        noteChanges(of: converter, at: line)
    }

    /// Takes one of Moodle's paths, such as `$course$/top/Cells`, in which `//` is a slash.
    mutating func enterCategory(_ path: String) {
        let slash = "\0"
        var names = path.replacing(bytes: "//", with: slash).split(separator: "/").map {
            $0.trimmed.replacing(bytes: slash, with: "/").decodingEntities
        }[...]
        if let context = names.first, context.hasPrefix("$"), context.hasSuffix("$") {
            names.removeFirst()
        }
        if names.first == "top" { names.removeFirst() }
        category = Array(names)
    }

    mutating func note(_ message: String, at line: Int) {
        remarks.append(Remark(line: line, message: message, isLoss: false))
    }

    /// For what holds for the whole file.
    mutating func noteOnce(_ message: String, at line: Int) {
        if notedOnce.insert(message).inserted { note(message, at: line) }
    }

    private var newConverter: TextConverter {
        TextConverter(unstated: unstatedText, keepsPictures: format == .markdownQuiz)
    }

    private mutating func noteChanges(of converter: TextConverter, at line: Int) {
        for guess in TextConverter.Guess.allCases {
            guard let text = converter.guesses[guess], notedGuesses.insert(guess).inserted else {
                continue
            }
            note(guess.remark(on: text), at: line)
        }
        for change in converter.changes {
            note(change, at: line)
        }
    }
}
