import LessonModel
import LessonSyntax

extension ObjectShape {
    /// A question with one right option, which is what one without a known `kind` is.
    package static let question: ObjectShape = .init(
        name: "question",
        fields: questionFields(
            own: [
                Field("options", .list(.object(option)), .required, "At least two."),
                Field("answer", .integer, .required, "The index of the right option, from 0."),
            ], extraRole: .tolerant))

    /// Every other kind, in the order of the reference page.
    package static let questions: [(kind: Question.Kind, shape: ObjectShape)] =
        ownFieldsByKind.map { kind, own in
            let fields = questionFields(own: own, extraRole: .optional)
            return (kind, ObjectShape(name: "\(kind.rawValue) question", fields: fields))
        }

    package static let pair: ObjectShape = .init(
        name: "pair",
        fields: [
            Field("left", .inline, .required, "What is to be given a partner."),
            Field("right", .inline, .required, "Its partner."),
        ])

    package static let clozeBlank: ObjectShape = .init(
        name: "cloze blank",
        fields: blank.fields + [
            Field(
                "options", .list(.text), .scoring, "Entries to pick from, the right one included.")
        ])

    private static let ownFieldsByKind: [(kind: Question.Kind, fields: [Field])] = [
        (.multiple, multipleFields),
        (.text, textFields),
        (.number, numberFields),
        (.match, matchFields),
        (.cloze, [Field("blanks", .list(.object(clozeBlank)), .required, "One for each in `q`.")]),
        (.order, asQuestion(orderFields)),
        (.spotBug, asQuestion(spotBugFields)),
        (.fill, asQuestion(fillFields)),
        (.open, [Field("sample", .block, "A good answer, shown after the learner's.")]),
    ]

    private static let multipleFields: [Field] = [
        Field("options", .list(.object(option)), .required, "At least two."),
        Field("correct", .list(.integer), .required, "The indices of the right options, from 0."),
    ]

    private static let textFields: [Field] = [
        Field("accept", .list(.text), .required, "The entries that are right."),
        Field("language", .text, .scoring, "The language, if the entry is code."),
        Field(
            "caseSensitive", .boolean, .scoring,
            "Whether case counts. Without it, the language decides."),
    ]

    private static let numberFields: [Field] = [
        Field("value", .number, .required, "The right answer."),
        Field("tolerance", .nonNegativeNumber, .scoring, "How far off an answer may be."),
    ]

    private static let matchFields: [Field] = [
        Field("pairs", .list(.object(pair)), .required, "What belongs together."),
        Field("distractors", .list(.inline), .scoring, "Right sides that belong to nothing."),
    ]

    private static func asQuestion(_ exerciseFields: [Field]) -> [Field] {
        [titleField] + exerciseFields + [checkLabelsField]
    }

    /// `extraRole` is that of the keys which a question of any kind may add.
    private static func questionFields(own: [Field], extraRole: Field.Role) -> [Field] {
        let kinds = ownFieldsByKind.map(\.kind.rawValue)
        let leading = [
            Field("id", .text, "Pins the question's identity for saved progress."),
            Field("kind", .word(kinds), extraRole, "Without it, one option is right."),
            Field("q", .block, .required, "The question."),
        ]
        let trailing = [
            Field(
                "verify", .word(["output", "compile-error", "crash"]),
                "A claim about the question's Swift block."),
            Field("hints", .list(.inline), extraRole, "Given one at a time."),
            Field("explanation", .block, extraRole, "Shown after any answer."),
            Field("tags", .list(.text), extraRole, "Words by which `quiz --tag` picks it."),
            Field("shuffle", .boolean, extraRole, "`false` keeps the options in their order."),
            ignoreField,
        ]
        return leading + own + trailing
    }

    /// The shape for the kind that a question with these keys is asked as.
    private static func question(kind: String?, having hasKey: (String) -> Bool) -> ObjectShape {
        guard let asked = kind.flatMap({ Question.Kind(rawValue: $0).asked(having: hasKey) })
        else { return question }
        return questions.first { $0.kind == asked }?.shape ?? question
    }

    package static func question(_ node: JSONNode) -> ObjectShape {
        question(kind: node["kind"].string) { node[$0].exists }
    }

    package static func question(_ value: JSONValue) -> ObjectShape {
        question(kind: value["kind"]?.string) { value[$0] != nil }
    }
}
