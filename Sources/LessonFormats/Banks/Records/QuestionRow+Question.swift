import LessonLocale
import LessonModel
import LessonSyntax

extension QuestionRow {
    /// What the column `kind` may say.
    enum Kind: String {
        case multiple, text, number, match, cloze, order, open
    }

    /// Whether its answer names some of its options.
    var isPicked: Bool { kind == .multiple || (kind == nil && !options.isEmpty) }

    /// `rightOptions` are the numbers of the options that the key names.
    func question(rightOptions: Set<Int>) throws(Unfit) -> BankQuestion {
        guard cells[.image] == nil else { throw Unfit("a question with an image") }
        if let fault { throw .broken(fault) }
        var question = BankQuestion(id: cells[.id]?.trimmed, prompt: text(of: .question))
        question.explanation = text(of: .explanation)
        question.hints = cells.keys.compactMap(\.hintNumber).sorted().map { text(of: .hint($0)) }
        question.tags = tags
        if isPicked, let first = options.min(), options.max() != first + options.count - 1 {
            question.changes.append("an option is empty, so those after it get other labels")
        }

        try noteUnreadCells(in: &question)

        switch kind {
        case nil where options.isEmpty: try askWithoutOptions(&question)
        case nil: question.task = .picking(try choices(right: rightOptions))
        case .multiple: question.task = .multiple(try choices(right: rightOptions))
        case .text:
            let texts = typedAnswers + options.compactMap { cells[.option($0)] }
            question.task = .text(TextTask(accept: texts.distinct))
        case .number:
            question.task = .number(try numberTask())
            // As in Moodle, though it may be meant as a time or a ratio.
            if key.includes(":") {
                question.changes.append("\(key.quoted) is read as a number and its tolerance")
            }
        case .match:
            let numbers = Set(options + cells.keys.compactMap(\.partnerNumber)).sorted()
            question.task = .match(
                numbers.map { .init(left: text(of: .option($0)), right: text(of: .partner($0))) })
        case .cloze: try question.askEmbeddedAnswers()
        case .order: question.task = .order(options.map { text(of: .option($0)) })
        case .open: question.task = .open(sample: text(of: .answer))
        }
        return question
    }

    /// A filled cell that the row's kind has no use for is named. An unread key leaves the row out.
    private func noteUnreadCells(in question: inout BankQuestion) throws(Unfit) {
        if let kind, kind == .order || kind == .match, cells[.answer] != nil, !isKeyInOrder {
            throw .broken(
                "the columns' order is the key of the kind `\(kind.rawValue)`, so it takes no answer"
            )
        }
        let unread = cells.keys.compactMap(nameIfUnread)
        question.changes += Set(unread).sorted().map { "the question has no place for \($0)" }
    }

    /// Whether the answer only repeats the order of the columns, as `A, B, C` does.
    private var isKeyInOrder: Bool {
        ListedKey.labels(in: key).map { Column($0)?.optionNumber } == options
    }

    private func nameIfUnread(_ column: Column) -> String? {
        switch column {
        case .answer: kind == .cloze ? "an answer beside the embedded ones" : nil
        case .option: [.number, .cloze, .open].contains(kind) ? "options" : nil
        case .distractor: isPicked ? nil : "wrong answers"
        case .why: isPicked ? nil : "an option's reason"
        case .partner: kind == .match ? nil : "partners"
        case .tolerance:
            isToleranceRead ? nil : "the tolerance \(cells[column, default: ""].quoted)"
        case .question, .explanation, .id, .format, .image, .kind, .tags, .hint: nil
        }
    }

    /// A dash or a word such as "exact" is no tolerance.
    private var isToleranceRead: Bool {
        let mayBeNumber = kind == .number || (kind == nil && !isPicked)
        return mayBeNumber && cells[.tolerance]?.contains(where: \.isNumber) == true
    }

    private func numberTask() throws(Unfit) -> NumberTask {
        guard let cell = cells[.tolerance], isToleranceRead else {
            return try NumberTask(written: key)
        }
        let tolerance = String(cell.drop(while: "±+/- ".contains))
        guard TypedNumber(tolerance).value != nil else {
            throw .broken("the tolerance \(cell.quoted) is not one clear number")
        }
        return try NumberTask(written: "\(key):\(tolerance)")
    }

    private var tags: [String] {
        let cell = cells[.tags, default: ""]
        // A tag that holds a comma can only stand on a line of its own.
        let signs = cell.contains(where: \.isNewline) ? "" : ";" + Language.allWords.commas.joined()
        return cell.split { $0.isNewline || signs.contains($0) }.map(\.trimmed)
    }

    private func choices(right: Set<Int>) throws(Unfit) -> [BankQuestion.Choice] {
        guard !right.isEmpty else {
            throw .broken(
                key.isEmpty ? "it has no answer" : "the answer \(key.quoted) names no option")
        }
        return options.map {
            .init(text: text(of: .option($0)), why: text(of: .why($0)), isRight: right.contains($0))
        }
    }

    /// The answer alone tells the kind: true or false, a number, or a text to type.
    private func askWithoutOptions(_ question: inout BankQuestion) throws(Unfit) {
        guard !key.isEmpty else { throw .broken("it has no options and no answer") }
        // Such a key most likely names an option whose column was not recognised.
        let isLabel = ListedKey.labels(in: key).allSatisfy {
            $0.wholeNumber != nil || LetteredLine.number(ofLetter: $0) != nil
        }
        // A name with a slash is that of a member of a list's element.
        let unknown = unknownColumns.filter { !$0.includes("/") }
        let mayHaveOptions = unknown.count > 1 || unknown.contains(where: Column.listsOptions)
        guard !isLabel || !mayHaveOptions else { throw .broken("it has no options") }
        let isTrue = Language.allWords.trueOptions.contains(key.lowercased())
        if typedAnswers.count > 1 {
            question.task = .text(TextTask(accept: typedAnswers.distinct))
        } else if let words = Self.yesAndNo(including: key.lowercased()) {
            question.task = .singleChoice(
                words.map { word in
                    let text = BankText(text: word.withCapital, format: .plain)
                    return BankQuestion.Choice(text: text, isRight: word == key.lowercased())
                })
        } else if isTrue || Language.allWords.falseOptions.contains(key.lowercased()) {
            question.askTruth(isTrue, whenRight: .empty, whenWrong: .empty)
        } else if let number = TypedNumber(key).value, number.shortest == key {
            question.task = .number(try numberTask())
        } else {
            if TypedNumber(key).value != nil {
                question.changes.append(
                    "\(key.quoted) must be typed just so; for a number, give it the kind `number`")
            }
            question.task = .text(TextTask(accept: spellingsOfKey(in: &question)))
        }
    }

    private static func yesAndNo(including word: String) -> [String]? {
        Language.allCases.map(\.words.yesAndNo).first { $0.contains(word) }
    }

    /// A bank that escapes its questions for HTML does so with its answers too. A question about
    /// HTML itself asks for one entity, or for tags.
    private func spellingsOfKey(in question: inout BankQuestion) -> [String] {
        let decoded = key.decodingEntities
        let isAboutHTML =
            decoded.count == 1 || !HTMLDocument(decoded).elements { _ in true }.isEmpty
            || question.prompt.text.includes(decoded)
        guard decoded != key, !isAboutHTML, cells[.format] == nil else { return [key] }
        question.changes.append("\(decoded.quoted) is accepted beside \(key.quoted)")
        return [decoded, key]
    }

    private func text(of column: Column) -> BankText {
        let format = BankText.Format(rawValue: cells[.format, default: ""].trimmed.lowercased())
        return BankText(text: cells[column, default: ""], format: format ?? .moodle)
    }
}
