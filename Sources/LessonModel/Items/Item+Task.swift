extension Item.Task {
    /// Whether answers to this kind of task earn points.
    package var isScored: Bool {
        switch self {
        case .singleChoice, .multiple, .text, .number, .match, .cloze: true
        case .choice, .order, .spotBug, .fill, .swift: true
        case .open, .external, .unknown: false
        }
    }

    /// The options to pick from, in the file's order.
    package var options: [Option] {
        switch self {
        case .singleChoice(let task): task.options
        case .multiple(let task): task.options
        case .choice(let task): task.options.compactMap { task.optionText[$0] }
        case .text, .number, .match, .cloze, .open: []
        case .order, .spotBug, .fill, .swift, .external, .unknown: []
        }
    }

    /// The indices of the options that the key names.
    package var keyedOptions: [Int] {
        switch self {
        case .singleChoice(let task): [task.answer]
        case .multiple(let task): Set(task.correct).sorted()
        case .choice(let task): task.keyedOptions
        case .text, .number, .match, .cloze, .open: []
        case .order, .spotBug, .fill, .swift, .external, .unknown: []
        }
    }

    /// The checks that LessonKit can run.
    package var checks: [Check] {
        switch self {
        case .spotBug(let task): task.checks
        case .fill(let task): task.checks
        case .swift(let task): task.checks
        case .singleChoice, .multiple, .text, .number, .match, .cloze, .open: []
        case .choice, .order, .external, .unknown: []
        }
    }

    /// The ids of all the listed checks, whether or not LessonKit can run them.
    var checkIDs: [String] {
        if case .external(let task) = self { task.checkIDs } else { checks.map(\.id) }
    }

    /// Reads the keys that belong to a question's kind.
    init(question kind: Question.Kind?, from fields: inout FieldReader<some FieldSource>) throws {
        guard let kind else {
            let options: [Option] = try fields.required("options")
            self = .singleChoice(.init(options: options, answer: try fields.required("answer")))
            return
        }
        switch kind {
        case .multiple:
            let options: [Option] = try fields.required("options")
            self = .multiple(.init(options: options, correct: try fields.required("correct")))
        case .text: self = .text(try TextTask(&fields))
        case .number: self = .number(try NumberTask(&fields))
        case .match: self = .match(try MatchTask(&fields))
        case .cloze: self = .cloze(ClozeTask(blanks: try fields.required("blanks")))
        case .open: self = .open(sample: try fields.orEmpty("sample"))
        default: try self.init(Exercise.Kind(rawValue: kind.rawValue), from: &fields)
        }
    }

    /// Reads the keys that belong to an exercise's kind.
    init(_ kind: Exercise.Kind, from fields: inout FieldReader<some FieldSource>) throws {
        switch kind {
        case .order: self = .order(try OrderTask(&fields))
        case .spotBug: self = .spotBug(try SpotBugTask(&fields))
        case .fill: self = .fill(try FillTask(&fields))
        case .choice: self = .choice(try ChoiceTask(&fields))
        case .swift: self = .swift(try SwiftTask(&fields))
        case .web: self = .external(try ExternalTask(&fields, language: nil))
        case .sql: self = .external(try ExternalTask(&fields, language: .sql))
        case .python: self = .external(try ExternalTask(&fields, language: .python))
        default: self = .unknown
        }
    }

    /// Writes the keys that belong to the kind.
    func write(to fields: inout FieldWriter) throws {
        switch self {
        case .singleChoice(let task):
            try fields.write("options", task.options)
            try fields.write("answer", task.answer)
        case .multiple(let task):
            try fields.write("options", task.options)
            try fields.write("correct", task.correct)
        case .text(let task): try task.write(to: &fields)
        case .number(let task): try task.write(to: &fields)
        case .match(let task): try task.write(to: &fields)
        case .cloze(let task): try fields.write("blanks", task.blanks)
        case .open(let sample): try fields.write("sample", unlessEmpty: sample)
        case .order(let task): try task.write(to: &fields)
        case .spotBug(let task): try task.write(to: &fields)
        case .fill(let task): try task.write(to: &fields)
        case .choice(let task): try task.write(to: &fields)
        case .swift(let task): try task.write(to: &fields)
        case .external(let task): try task.write(to: &fields)
        // An unknown kind's keys are among the extras.
        case .unknown: break
        }
    }
}
