import LessonModel
import LessonSyntax

/// Writes Moodle XML, with a category for each file.
struct MoodleExporter: QuestionExporter {
    let lacks: [QuestionDetail] = [
        .codeLanguage, .partnerMarkup, .otherRightOrders, .fill, .spotBug, .numberAmongWords,
        .caseInPartOfBlank,
        .evenWeights,
    ]
    private var markup: MoodleMarkup = .init()

    func entry(for written: Question, at index: Int, in set: QuestionSet) throws(Unfit)
        -> XMLElement
    {
        var writer = self
        writer.markup.isRightToLeft = set.language.isRightToLeft
        return try writer.element(
            for: written.asCommonKind, named: written.id ?? "\(set.id)-\(index + 1)")
    }

    private func element(for question: Question, named name: String) throws(Unfit) -> XMLElement {
        let (type, key) = try key(of: question)
        var parts = [
            text("name", name),
            XMLElement("questiontext", ["format": "html"], children: [text(prompt(of: question))]),
            html("generalfeedback", question.explanation),
            XMLElement("idnumber", text: question.id ?? ""),
        ]
        parts += key
        parts += question.hints.map { html("hint", $0) }
        if !question.tags.isEmpty {
            parts.append(XMLElement("tags", children: question.tags.map { text("tag", $0) }))
        }
        return XMLElement("question", ["type": type.rawValue], children: parts)
    }

    func text(of groups: [EntryGroup<XMLElement>]) -> String {
        let questions = groups.flatMap { group in
            let path = text("category", "$course$/top/\(group.set.category)")
            let type = MoodleType.category.rawValue
            return [XMLElement("question", ["type": type], children: [path])] + group.entries
        }
        return XMLElement("quiz", children: questions).document
    }

    private func prompt(of question: Question) -> String {
        let reader = ClozeTask.Reader.moodle(markup, shuffles: question.shuffle != false)
        return question.cloze?.embedding(in: question.q, for: reader) ?? markup.text(question.q)
    }

    /// The type, and the elements that belong to it.
    private func key(of question: Question) throws(Unfit) -> (MoodleType, [XMLElement]) {
        switch question.task {
        case .singleChoice(let task):
            let weights = task.options.indices.map { task.isRight($0) ? "100" : "0" }
            return (.multipleChoice, options(of: question, weights: weights, isSingle: true))
        case .multiple(let task):
            let weights = try task.weights()
            return (.multipleChoice, options(of: question, weights: weights, isSingle: false))
        case .text(let task):
            let answers = task.moodleEntries.map { typed($0.asMoodleEntry) }
            return (.shortAnswer, [flag("usecase", task.caseCounts)] + answers)
        case .number(let task):
            let tolerance = XMLElement("tolerance", text: task.tolerance.shortest)
            return (.numerical, [typed(task.value.shortest, with: [tolerance])])
        case .match(let task):
            try task.requireShortPartners()
            let lefts = task.pairs.map(\.left) + task.distractors.map { _ in "" }
            let pairs = zip(lefts, task.partners).map { left, right in
                html(
                    "subquestion", markup.choice(left), with: [text("answer", right.asMoodleLabel)])
            }
            return (.matching, [flag("shuffleanswers", true)] + pairs)
        case .cloze:
            return (.cloze, [])
        case .order(let task):
            // Moodle knows a step by its text, and would not give full marks for any order.
            guard Set(task.items.map { task.itemText[$0]?.trimmed }).count == task.items.count
            else {
                throw Unfit("an order with two steps that read the same")
            }
            let steps = zip(1..., task.items).map { place, id in
                answer(Option(text: task.itemText[id] ?? ""), weight: String(place))
            }
            // This grading counts the steps that have to move, as ours does. Without the last
            // element, Moodle makes up hints.
            let settings = [
                XMLElement("selecttype", text: "ALL"),
                XMLElement("gradingtype", text: "LONGEST_ORDERED_SUBSET"),
                flag("shownumcorrect", true),
            ]
            return (.ordering, settings + steps)
        case .open(let sample):
            return (
                .essay, [XMLElement("responseformat", text: "editor"), html("graderinfo", sample)]
            )
        case .choice, .spotBug, .fill, .swift, .external, .unknown:
            throw .kind(of: question)
        }
    }

    private func options(of question: Question, weights: [String], isSingle: Bool) -> [XMLElement] {
        let isNumbered = OptionLabels(namedIn: question.options) == .numbers
        return [
            XMLElement("single", text: String(isSingle)),
            flag("shuffleanswers", !question.hasFixedOrder),
            XMLElement("answernumbering", text: isNumbered ? "123" : "ABCD"),
        ] + zip(question.options, weights).map(answer)
    }

    private func answer(_ option: Option, weight: String) -> XMLElement {
        XMLElement(
            "answer", ["fraction": weight, "format": "html"],
            children: [text(markup.text(markup.choice(option.text))), html("feedback", option.why)])
    }

    private func typed(_ entry: String, with others: [XMLElement] = []) -> XMLElement {
        XMLElement(
            "answer", ["fraction": "100", "format": "plain_text"],
            children: [text(entry), html("feedback", "")] + others)
    }

    private func flag(_ name: String, _ isSet: Bool) -> XMLElement {
        XMLElement(name, text: isSet ? "1" : "0")
    }

    private func html(_ name: String, _ html: String, with others: [XMLElement] = []) -> XMLElement
    {
        XMLElement(name, ["format": "html"], children: [text(markup.text(html))] + others)
    }

    private func text(_ name: String, _ value: String) -> XMLElement {
        XMLElement(name, children: [text(value)])
    }

    private func text(_ value: String) -> XMLElement { XMLElement("text", text: value) }
}
