import LessonSyntax

/// The types of Moodle's questions that a lesson can hold, by their names in its XML.
enum MoodleType: String {
    case category, description, essay, matching, numerical, cloze, ordering
    case multipleChoice = "multichoice"
    case trueFalse = "truefalse"
    case shortAnswer = "shortanswer"
    case selectMissingWords = "gapselect"
    case dragIntoText = "ddwtos"

    /// Older names, and those of plugins with the same layout.
    private static let aliases: [String: MoodleType] = [
        "match": .matching, "ddmatch": .matching, "multianswer": .cloze,
        "oumultiresponse": .multipleChoice, "multichoiceset": .multipleChoice,
    ]

    init?(named name: String) {
        guard let type = MoodleType(rawValue: name) ?? Self.aliases[name] else { return nil }
        self = type
    }
}

/// A `<question>` of Moodle XML.
struct MoodleQuestion {
    let type: MoodleType?
    let prompt: BankText
    private let element: XMLTree
    private let typeName: String

    init(_ element: XMLTree) {
        self.element = element
        typeName = element.attributes["type"] ?? ""
        type = MoodleType(named: typeName)
        prompt = element["questiontext"]?.bankText(inheriting: .moodle) ?? .empty
    }

    func read() throws(Unfit) -> BankQuestion {
        guard element["image"]?.value.isBlank != false else {
            throw Unfit("a question with an image or other media")
        }
        let fractions = element.all("answer").compactMap { $0.attributes["fraction"] }
        if let unclear = fractions.first(where: { !$0.isBlank && Double(weight: $0) == nil }) {
            throw .broken("the fraction \(unclear.quoted) is no number")
        }
        let names = ["idnumber", "name"].compactMap { element[$0]?.value }
        var question = BankQuestion(id: names.distinct.first, prompt: prompt)
        question.explanation = text(of: element["generalfeedback"])
        question.hints = element.all("hint").map(text)
        question.tags = element["tags"]?.all("tag").map(\.value) ?? []

        switch type {
        case .multipleChoice:
            question.keepsOrder = flag("shuffleanswers") == false
            if flag("single") ?? (typeName == MoodleType.multipleChoice.rawValue) {
                try question.askToPickOne(of: answers)
            } else {
                try question.askToPickSeveral(of: answers)
            }
        case .trueFalse: try readTruth(into: &question)
        case .shortAnswer: try question.askToType(answers, caseCounts: flag("usecase") == true)
        case .numerical: try readNumber(into: &question)
        case .matching: question.task = .match(pairs)
        case .cloze: try question.askEmbeddedAnswers(ofMoodle: true)
        case .selectMissingWords, .dragIntoText: try readMissingWords(into: &question)
        case .ordering: question.task = .order(answers.map(\.text))
        case .essay: question.task = .open(sample: text(of: element["graderinfo"]))
        case .category, .description, nil: throw Unfit("a question of the type \(typeName.quoted)")
        }
        return question
    }

    private func text(of part: XMLTree?) -> BankText {
        part?.bankText(inheriting: prompt.format) ?? .empty
    }

    private func flag(_ name: String) -> Bool? {
        element[name].map { ["1", "true"].contains($0.value.lowercased()) }
    }

    private var answers: [WeightedAnswer] {
        element.all("answer").map { answer in
            WeightedAnswer(
                text: text(of: answer),
                weight: answer.attributes["fraction"].flatMap(Double.init(weight:)) ?? 0,
                feedback: text(of: answer["feedback"]))
        }
    }

    private var pairs: [BankQuestion.Pair] {
        element.all("subquestion").map { pair in
            let answer = pair["answer"]
            let isMarkup = answer?.attributes["format"] != nil
            return BankQuestion.Pair(
                left: text(of: pair),
                right: isMarkup ? text(of: answer) : .label(answer?.value ?? ""))
        }
    }

    /// Older files name the two answers in their own language, with "true" first.
    private func readTruth(into question: inout BankQuestion) throws(Unfit) {
        let answers = answers
        guard let right = answers.firstIndex(where: \.isRight), answers.count(where: \.isRight) == 1
        else { throw .broken("one of true and false must be right") }
        let word = Bool(answers[right].text.text.lowercased())
        // Which of two other words means "true" could only be guessed, so they stay as they are.
        if word == nil, answers.count > 1, !answers.contains(where: \.text.text.isBlank) {
            return try question.askToPickOne(of: answers)
        }
        question.askTruth(
            word ?? (right == 0), whenRight: answers[right].feedback,
            whenWrong: answers.first { !$0.isRight }?.feedback ?? .empty)
    }

    private func readNumber(into question: inout BankQuestion) throws(Unfit) {
        var answers = answers
        for (index, answer) in element.all("answer").enumerated() {
            guard let tolerance = answer["tolerance"]?.value, !tolerance.isEmpty,
                Double(tolerance) != 0
            else { continue }
            answers[index].text.text += ":\(tolerance)"
        }
        if let unit = element["units"]?["unit"]?["unit_name"]?.value, !unit.isEmpty {
            question.changes.append("the number is asked for without its unit \(unit.quoted)")
        }
        try question.askForNumber(answers)
    }

    /// `[[2]]` is a gap whose answer is the second choice, among the choices of that one's group.
    private func readMissingWords(into question: inout BankQuestion) throws(Unfit) {
        let choices = element.all("selectoption") + element.all("dragbox")
        let groups = Dictionary(grouping: choices.indices) { choices[$0].group }
        let source = prompt.text
        var blanks: [BankQuestion.Blank] = []
        var marked = ""
        var offset = 0
        for opening in source.ranges(ofBytes: "[[") {
            let rest = source.utf8.dropFirst(opening.upperBound)
            let digits = rest.prefix(while: \.isDigit)
            guard rest[digits.endIndex...].starts(with: "]]".utf8),
                let number = Int(String(decoding: digits, as: UTF8.self))
            else { continue }
            guard choices.indices.contains(number - 1) else {
                throw .broken("the gap [[\(number)]] names no choice")
            }
            let offered = groups[choices[number - 1].group] ?? []
            blanks.append(blank(answeredBy: number - 1, offering: offered, of: choices))
            marked += source.slice(offset..<opening.lowerBound) + BankText.blankMark
            offset = opening.upperBound + digits.count + 2
        }
        question.prompt.text = marked + source.slice(offset..<source.utf8.count)
        question.task = .cloze(blanks)
    }

    private func blank(answeredBy answer: Int, offering offered: [Int], of choices: [XMLTree])
        -> BankQuestion.Blank
    {
        .picked(
            offered.map { index in
                let value = choices[index].value
                let isMarkup = type == .dragIntoText
                return BankQuestion.Choice(
                    text: isMarkup ? BankText(text: value, format: .html) : .label(value),
                    isRight: index == answer)
            })
    }
}

extension XMLTree {
    private static let formats: [String: BankText.Format] = [
        "html": .html, "plain_text": .plain, "markdown": .markdown, "moodle_auto_format": .moodle,
    ]

    /// Of a choice: those of one group are offered together.
    fileprivate var group: String? { self["group"]?.value }

    /// What its `<text>` holds, or without one what it holds itself.
    var value: String {
        guard let inner = self["text"] else { return text.trimmed }
        // Files that are written by hand have HTML that is not escaped.
        let isMarkup = !inner.children.isEmpty
        return (isMarkup ? String(decoding: inner.content, as: UTF8.self) : inner.text).trimmed
    }

    fileprivate func bankText(inheriting format: BankText.Format) -> BankText {
        BankText(
            text: value.lines.joined(separator: "\n"),
            format: attributes["format"].flatMap { Self.formats[$0] } ?? format)
    }
}
