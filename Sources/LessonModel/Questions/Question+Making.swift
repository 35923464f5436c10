// Each kind's way to make a question, and to get at its key. `q` is HTML.
extension Question {
    /// Creates a question with several right options, which `correct` names by index from 0.
    public static func multiple(q: String, options: [Option], correct: [Int]) -> Question {
        Question(.multiple, .multiple(MultipleChoiceTask(options: options, correct: correct)), q: q)
    }

    /// Creates a question whose answer is typed.
    public static func text(_ task: TextTask, q: String) -> Question {
        Question(.text, .text(task), q: q)
    }

    /// Creates a question whose answer is a number.
    public static func number(_ task: NumberTask, q: String) -> Question {
        Question(.number, .number(task), q: q)
    }

    /// Creates a question with pairs to match.
    public static func match(_ task: MatchTask, q: String) -> Question {
        Question(.match, .match(task), q: q)
    }

    /// Creates a text with blanks, which stand in `q` as `{{0}}`, `{{1}}` and so on.
    public static func cloze(_ task: ClozeTask, q: String) -> Question {
        Question(.cloze, .cloze(task), q: q)
    }

    /// Creates a question with steps to put in order.
    public static func order(_ task: OrderTask, q: String) -> Question {
        Question(.order, .order(task), q: q)
    }

    /// Creates a question with lines at fault to find.
    public static func spotBug(_ task: SpotBugTask, q: String) -> Question {
        Question(.spotBug, .spotBug(task), q: q)
    }

    /// Creates a question with blanks in code.
    public static func fill(_ task: FillTask, q: String) -> Question {
        Question(.fill, .fill(task), q: q)
    }

    /// Creates a question that is not scored. `sample` is a good answer, as HTML.
    public static func open(q: String, sample: String) -> Question {
        Question(.open, .open(sample: sample), q: q)
    }

    public var text: TextTask? {
        if case .text(let task) = task { task } else { nil }
    }

    public var number: NumberTask? {
        if case .number(let task) = task { task } else { nil }
    }

    public var match: MatchTask? {
        if case .match(let task) = task { task } else { nil }
    }

    public var cloze: ClozeTask? {
        if case .cloze(let task) = task { task } else { nil }
    }

    public var order: OrderTask? { asExercise?.order }
    public var spotBug: SpotBugTask? { asExercise?.spotBug }
    public var fill: FillTask? { asExercise?.fill }

    /// An open question's good answer, as HTML.
    public var sample: String? {
        if case .open(let sample) = task { sample } else { nil }
    }
}
