import LessonLocale
import LessonModel
import LessonSyntax

/// Each kind of item as clean HTML, for a web page or the two sides of a card.
struct ItemMarkup {
    private static let answerLine: String =
        "<p class=\"line-to-write-on\">______________________________</p>"

    /// The language of our own words.
    private let language: Language
    private let isRightToLeft: Bool
    private let seed: UInt64?

    /// - Parameters:
    ///   - tag: The language that the items are written in.
    ///   - seed: Shuffles partners and steps, whose order on the page is no part of their task.
    init(in tag: LanguageTag, seed: UInt64? = nil) {
        self.seed = seed
        language = Language(tag) ?? .english
        isRightToLeft = tag.isRightToLeft
    }

    /// The prompt, and what the learner works with.
    func posing(_ item: Item) -> String {
        let material =
            switch item.task {
            case .singleChoice, .multiple: options(of: item)
            case .text, .number: Self.answerLine
            case .open: String(repeating: Self.answerLine, count: 5)
            case .match(let task):
                Markup.list(task.pairs.map { choice($0.left) }, tag: "ol")
                    + options(task.offeredTexts(seed: seed(for: item)))
            case .cloze(let task): choices(of: task)
            case .choice(let task):
                (task.multiple ? noteOfSeveral : "")
                    + options(task.options.map { task.optionText[$0]?.text ?? "" })
            case .order(let task):
                options(task.scrambled(seed: seed).map { task.itemText[$0] ?? "" })
                    + Self.answerLine
            case .spotBug(let task): Markup.code(Self.numberingLines(of: task.code))
            case .fill(let task): Markup.code(task.template.showingBlanks)
            case .swift(let task): Markup.code(task.starter)
            case .external(let task):
                Markup.code(task.subject ?? "")
                    + Markup.code(files: task.starterFiles(language: ""))
            case .unknown: ""
            }
        return Cleaner.clean(item.shownPrompt) + material
    }

    /// An option, a side of a pair or a step. It reads the same in the question and in the key.
    func choice(_ html: String) -> String { isolated(Cleaner.clean(html)) }

    private func seed(for item: Item) -> UInt64? { item.fixedLabels == nil ? seed : nil }

    /// A number has brackets, or the option "2" at place 3 would read as 3.2.
    private func marker(_ label: String) -> String {
        label.first?.isNumber == true ? "(\(label))" : isolated(label) + "."
    }

    private func isolated(_ html: String) -> String {
        isRightToLeft ? html.isolatedUnlessRightToLeft : html
    }

    private var noteOfSeveral: String { "<p>\(Phrase.markSeveral[language])</p>" }

    /// Options that name each other carry the labels by which they do.
    private func options(of item: Item) -> String {
        var note = ""
        if case .multiple = item.task { note = noteOfSeveral }
        guard let labels = OptionLabels(namedIn: item.options) else {
            return note + options(item.options.map(\.text))
        }
        let lines = item.options.enumerated().map { place, option in
            "<div>\(marker(labels.label(at: place))) \(choice(option.text))</div>"
        }
        return note + lines.joined()
    }

    private func choices(of task: ClozeTask) -> String {
        let rows = zip(1..., task.blanks).filter { !$1.options.isEmpty }.map { number, blank in
            "___\(number)___: "
                + blank.options.sorted().map { isolated($0.safeText) }.joined(separator: " / ")
        }
        return Markup.list(rows)
    }

    /// A question must have no problems, or its key may name no option.
    ///
    /// With `withLabels`, each right option has the letter that `posing` gives it.
    func solution(to item: Item, withLabels: Bool = false) -> String {
        let ownLabels = OptionLabels(namedIn: item.options)
        func label(_ place: Int?) -> String {
            guard withLabels, let place else { return "" }
            return "<b>\(marker(ownLabels?.label(at: place) ?? Self.letters(at: place)))</b> "
        }
        return switch item.task {
        case .singleChoice(let task): label(task.answer) + explained(task.options[task.answer])
        case .multiple(let task):
            Markup.list(item.task.keyedOptions.map { label($0) + explained(task.options[$0]) })
        case .text(let task): alternatives(task.accept)
        case .number(let task): "<bdi dir=\"ltr\">\(task.written)</bdi>"
        case .match(let task): Markup.list(rows(of: task, in: item, labelledBy: label))
        case .cloze(let task): Markup.list(task.blanks.map { alternatives($0.answers) }, tag: "ol")
        case .open(let sample): Cleaner.clean(sample)
        case .choice(let task): Markup.list(rows(of: task, labelledBy: label))
        case .order(let task): rightOrder(of: task, labelledBy: label)
        case .spotBug(let task):
            "<p>\(Phrase.bugLines(task.bugLines)[language])</p>\(Markup.code(task.solution))"
        case .fill(let task): Markup.list(task.blanks.map { alternatives($0.answers) }, tag: "ol")
        case .swift(let task): Markup.code(task.solution)
        case .external(let task): Markup.code(files: task.solutionFiles(language: ""))
        case .unknown: ""
        }
    }

    private func rows(of task: ChoiceTask, labelledBy label: (Int?) -> String) -> [String] {
        let places = task.options.firstPlaces
        return task.correct.compactMap { id in
            task.optionText[id].map { label(places[id]) + explained($0) }
        }
    }

    private func rows(of task: MatchTask, in item: Item, labelledBy label: (Int?) -> String)
        -> [String]
    {
        let places = task.offeredTexts(seed: seed(for: item)).firstPlaces
        return task.pairs.map { pair in
            let partner = "\(label(places[pair.right]))<b>\(choice(pair.right))</b>"
            return "\(choice(pair.left)): \(partner)"
        }
    }

    /// As a browser counts a list in letters: A to Z, and then AA.
    private static func letters(at place: Int) -> String {
        let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        let (lead, last) = place.quotientAndRemainder(dividingBy: alphabet.count)
        return (lead > 0 ? letters(at: lead - 1) : "") + String(alphabet[last])
    }

    private func options(_ texts: [String]) -> String {
        Markup.list(texts.map(choice), tag: "ol", style: "options")
    }

    private func explained(_ option: Option) -> String {
        "<b>\(choice(option.text))</b><br>\(Cleaner.clean(option.why))"
    }

    private func rightOrder(of task: OrderTask, labelledBy label: (Int?) -> String) -> String {
        let places = task.scrambled(seed: seed).firstPlaces
        let steps = task.items.map { label(places[$0]) + choice(task.itemText[$0] ?? "") }
        let note = task.hasConstraints ? "<p>\(Phrase.oneRightOrder[language])</p>" : ""
        return note + Markup.list(steps, tag: "ol")
    }

    private func alternatives(_ answers: [String]) -> String {
        answers.map { "<code>\($0.safeText)</code>" }.joined(separator: " / ")
    }

    static func numberingLines(of code: String) -> String {
        let lines = zip(1..., code.lines).map { number, line in
            let padding = number < 10 ? " " : ""
            return "\(padding)\(number)  \(line)"
        }
        return lines.joined(separator: "\n")
    }
}
