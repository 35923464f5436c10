import LessonLocale
import LessonModel
import LessonSyntax

/// A question as another program's file has it. Every format's reader produces these.
struct BankQuestion: Sendable {
    /// An option, and the text that explains it.
    struct Choice: Sendable {
        let text: BankText
        var why: BankText = .empty
        var isRight: Bool = false
    }

    /// A pair to match. Without a left side, the right one is a distractor.
    struct Pair: Sendable {
        let left: BankText
        let right: BankText
    }

    /// A blank that is typed, or picked from its options.
    enum Blank: Sendable {
        case typed([String])
        case picked([Choice])
    }

    /// What the learner has to do, for each kind that a bank can carry into a lesson.
    enum Task: Sendable {
        case singleChoice([Choice])
        case multiple([Choice])
        case text(TextTask)
        case number(NumberTask)
        case match([Pair])
        /// The prompt has a `BankText.blankMark` for each blank.
        case cloze([Blank])
        case order([BankText])
        case open(sample: BankText)

        /// With several right options, all of them are asked for.
        static func picking(_ choices: [Choice]) -> Task {
            choices.count(where: \.isRight) > 1 ? .multiple(choices) : .singleChoice(choices)
        }
    }

    /// What a bank says of one answer that has no `why` of its own, such as a typed one.
    struct Comment: Sendable {
        let answer: BankText
        let feedback: BankText
        /// The number of the blank that it is about, where there are several.
        var blank: Int?
    }

    var id: String?
    var prompt: BankText
    var task: Task = .open(sample: .empty)
    var explanation: BankText = .empty
    /// They join the explanation.
    var comments: [Comment] = []
    var hints: [BankText] = []
    var tags: [String] = []
    var keepsOrder: Bool = false
    /// What had to change for a lesson to hold it.
    var changes: [String] = []

    /// The two options are in the language of the prompt, as far as its script tells.
    mutating func askTruth(_ isTrue: Bool, whenRight: BankText, whenWrong: BankText) {
        let words = Self.language(ofScriptIn: HTMLDocument(prompt.text).reading).words
        let options = [(true, words.trueOptions[0]), (false, words.falseOptions[0])]
        task = .singleChoice(
            options.map { value, word in
                Choice(
                    text: BankText(text: word.withCapital, format: .plain),
                    why: value == isTrue ? whenRight : whenWrong, isRight: value == isTrue)
            })
    }

    /// The one of ours in whose script most of the words are written.
    private static func language(ofScriptIn text: String) -> Language {
        func block(of word: some StringProtocol) -> UInt32? {
            word.unicodeScalars.first.map { $0.value >> 7 }
        }
        let blocks = text.split { !$0.isLetter }.map(block)
        return Language.allCases.last { language in
            let own = block(of: language.words.trueOptions[0])
            return blocks.count { $0 == own } * 2 > blocks.count
        } ?? .english
    }
}

/// Why a lesson cannot hold a question.
struct Unfit: Error {
    /// Completes "left out: ".
    let what: String

    init(_ what: String) {
        self.what = what
    }

    static func broken(_ cause: String) -> Unfit { Unfit("a broken question (\(cause))") }
}

extension String {
    var withCapital: String { prefix(1).uppercased() + dropFirst() }
}
