import LessonModel
import LessonSyntax

/// What each kind of item has for the rules to look at. The rules themselves name no kind, so a new
/// one is checked as soon as it is added here.
extension LocatedItem {
    /// Ids in a list, whose texts stand in an object beside it.
    struct IDList {
        let ids: [String]
        let idKey: String
        let textKey: String
        /// The ids under the key `correct`.
        var correct: [String] = []
    }

    var idList: IDList? {
        switch task {
        case .order(let task):
            IDList(ids: task.items, idKey: "items", textKey: "itemText")
        case .choice(let task):
            IDList(
                ids: task.options, idKey: "options", textKey: "optionText", correct: task.correct)
        case .singleChoice, .multiple, .text, .number, .match, .cloze, .open:
            nil
        case .spotBug, .fill, .swift, .external, .unknown:
            nil
        }
    }

    /// The code in which the learner picks lines.
    var bugSearch: SpotBugTask? {
        switch task {
        case .spotBug(let task): task
        case .singleChoice, .multiple, .text, .number, .match, .cloze, .open: nil
        case .choice, .order, .fill, .swift, .external, .unknown: nil
        }
    }

    /// Whether the key `checks` means anything here.
    var mayHaveChecks: Bool {
        switch task {
        case .choice, .order, .spotBug, .fill, .swift, .external, .unknown: true
        case .singleChoice, .multiple, .text, .number, .match, .cloze, .open: false
        }
    }

    /// The source of tests that may have labels, or empty. It is `nil` where labels mean nothing.
    var testFile: String? {
        switch task {
        case .swift(let task): task.tests
        case .choice, .order, .spotBug, .fill, .external: ""
        case .singleChoice, .multiple, .text, .number, .match, .cloze, .open, .unknown: nil
        }
    }

    /// The object of each option, in the order shown.
    var optionNodes: [JSONNode] {
        switch task {
        case .singleChoice, .multiple: node["options"].values
        case .text, .number, .match, .cloze, .open: []
        case .choice(let task): task.options.map { node["optionText"][$0] }
        case .order, .spotBug, .fill, .swift, .external, .unknown: []
        }
    }

    /// What a message calls one of the `optionNodes`.
    func nameOfOption(_ index: Int) -> String {
        idList.map { "option " + $0.ids[index].quoted } ?? "options[\(index)]"
    }

    /// The key of the question or the task.
    var promptKey: String { item.isQuestion ? "q" : "prompt" }

    /// The key of the text in which the blanks stand.
    var templateKey: String {
        if case .cloze = task { "q" } else { "template" }
    }

    /// The HTML without which the learner cannot answer.
    var textsToRead: [JSONNode] {
        let own =
            switch task {
            case .singleChoice, .multiple: node["options"].values(under: "text")
            case .choice: node["optionText"].values(under: "text")
            case .order: node["itemText"].values
            case .match:
                node["pairs"].values.flatMap { [$0["left"], $0["right"]] }
                    + node["distractors"].values
            case .text, .number, .cloze, .open: [JSONNode]()
            case .spotBug, .fill, .swift, .external, .unknown: [JSONNode]()
            }
        return item.isQuestion ? [node["q"]] + own : own
    }

    /// The HTML that may speak of options which a shuffle moves.
    var textsAboutOptions: [JSONNode] {
        let options = optionNodes
        guard !options.isEmpty else { return [] }
        var texts = node["hints"].values
        texts.reserveCapacity(texts.count + 1 + 2 * options.count)
        texts.append(node["explanation"])
        for option in options {
            texts.append(option["text"])
            texts.append(option["why"])
        }
        return texts
    }
}
