import LessonModel

extension ObjectShape {
    /// An exercise of one kind.
    package typealias KindShape = (kind: Exercise.Kind, shape: ObjectShape)

    /// Every known kind, in the order of the reference page.
    package static let exercises: [KindShape] = fieldsByKind.map { kind, own, otherKeys in
        let fields = leadingFields + own + trailingFields
        return (
            kind,
            ObjectShape(name: "\(kind.rawValue) exercise", fields: fields, otherKeys: otherKeys)
        )
    }

    private static let fieldsByKind:
        [(kind: Exercise.Kind, fields: [Field], otherKeys: OtherKeys)] = [
            (.order, orderFields, .reported),
            (.spotBug, spotBugFields, .reported),
            (.fill, fillFields, .reported),
            (.choice, choiceFields, .reported),
            (.swift, swiftFields, .reported),
            (.web, externalFields + webFields, .allowed),
            (.sql, externalFields + sqlFields, .reportedIfMisspelt),
            (.python, externalFields + pythonFields, .reportedIfMisspelt),
        ]

    static let orderFields: [Field] = [
        Field("items", .list(.text), .required, "Ids, in a right order."),
        Field("itemText", .map(.inline), .required, "Each item's text, by id."),
        Field(
            "after", .map(.list(.text)), .scoring, "For an id, the ids that it must follow."
        ),
    ]

    static let spotBugFields: [Field] = [
        languageField,
        Field("code", .text, .required, "The code with the bug."),
        Field("bugLines", .list(.integer), .required, "The lines at fault, from 1."),
        Field("solution", .text, "The mended code. It changes each of `bugLines`."),
        Field(
            "checks", .list(.object(check)), .scoring,
            "With these, the learner goes on to mend the code."),
        equivalentChangesField,
    ]

    static let fillFields: [Field] = [
        languageField,
        Field(
            "template", .text, .required,
            "Code with `{{0}}`, `{{1}}` and so on for the blanks."),
        Field("blanks", .list(.object(blank)), .required, "One for each placeholder."),
        Field(
            "checks", .list(.object(check)), .scoring,
            "An unlisted entry is right if the code passes these."),
    ]

    private static let choiceFields: [Field] = [
        Field("options", .list(.text), .required, "Ids, in the order shown."),
        Field("correct", .list(.text), .required, "The ids of the right options."),
        Field("multiple", .boolean, .scoring, "Whether several options may be picked."),
        Field("optionText", .map(.object(option)), .required, "Each option, by id."),
    ]

    private static let swiftFields: [Field] = [
        Field("starter", .text, "The code that the learner starts from."),
        Field("solution", .text, "Code that passes every check."),
        Field("checks", .list(.object(check)), .scoring, "What the code must do."),
        Field(
            "tests", .text, .scoring,
            "A Swift Testing or XCTest file with helpers. Each test is one more check."),
        Field("limits", .object(limits), limitsMeaning),
        equivalentChangesField,
    ]

    /// What every kind has, and all that is known of an unknown one.
    package static let anyExercise: ObjectShape = .init(
        name: "exercise", fields: leadingFields + trailingFields, otherKeys: .allowed)

    package static let blank: ObjectShape = .init(
        name: "blank",
        fields: [Field("answers", .list(.text), .required, "The entries that are right.")])

    package static let check: ObjectShape = .init(
        name: "check",
        fields: [
            Field("id", .text, .required, "Names the check in `checkLabels` and in results."),
            Field("setup", .text, .scoring, "Statements that run before `call`."),
            Field("call", .text, .scoring, "An expression, which may throw and await."),
            Field("returns", .text, .scoring, "The value that `call` must give, such as `[1, 2]`."),
            Field(
                "tolerance", .nonNegativeNumber, .scoring,
                "How far a floating-point number may be from the one in `returns`."),
            Field("test", .text, .scoring, "The body of an `async throws` Swift Testing test."),
            Field("stdin", .text, .scoring, "The program's input, beside `stdout`."),
            Field("stdout", .text, .scoring, "What the program must print."),
            Field(
                "points", .nonNegativeNumber, .scoring, "What passing earns. It is 1 without this."),
            Field(
                "hidden", .boolean, .scoring,
                "Whether a learner sees only the label, and whether the check passed."),
        ])

    package static let limits: ObjectShape = .init(
        name: "limits object",
        fields: [
            Field("seconds", .positiveNumber, "CPU time for each check."),
            Field("megabytes", .positiveInteger, "Memory for each run."),
        ])

    private static let leadingFields: [Field] = [
        Field(
            "kind", .word(fieldsByKind.map(\.kind.rawValue)), .required, "What the learner does."),
        Field("id", .text, .tolerant, "Names it within the lesson. A step of practice needs one."),
        titleField,
        Field("prompt", .block, .required, "The task."),
    ]

    private static let trailingFields: [Field] = [
        checkLabelsField,
        Field("hints", .list(.inline), "Given one at a time."),
        Field("explanation", .block, "Shown after the answer."),
        ignoreField,
    ]

    static let titleField: Field = .init("title", .text, "The exercise's name.")

    static let checkLabelsField: Field = .init(
        "checkLabels", .map(.inline), "What each check asks, by check id.")

    private static let languageField: Field = .init(
        "language", .text, .scoring, "The code's language, such as `swift`.")

    private static let equivalentChangesField: Field = .init(
        "equivalentChanges", .list(.text),
        "Changes to the solution that mean the same, which `--mutants` lets pass.")

    private static let externalFields: [Field] = [
        Field("starter", .textOrFiles, "The code that the learner starts from."),
        Field("solution", .textOrFiles, "Code that solves the task."),
    ]

    private static let foreignChecksField: Field = .init(
        "checks", .list(.anything), "They are kept, and not run.")

    private static let externalLimitsField: Field = .init(
        "limits", .object(tolerantLimits), .tolerant, limitsMeaning)

    /// Older files may have a `limits` of another program's here, which must stay no error.
    private static let tolerantLimits: ObjectShape = .init(
        name: limits.name,
        fields: limits.fields.map { Field($0.name, $0.shape, .tolerant, $0.meaning) },
        otherKeys: .reportedIfMisspelt)

    private static let limitsMeaning: String = "Time and memory, within the grader's ceilings."

    private static let webFields: [Field] = [
        foreignChecksField,
        Field("subject", .text, .tolerant, "The code that the learner writes tests for."),
    ]

    private static let sqlFields: [Field] = [
        foreignChecksField,
        Field("database", .text, .tolerant, "A SQLite file or a script in the `data` folder."),
        Field("orderMatters", .boolean, .tolerant, "Whether the order of the rows counts."),
        Field(
            "expectedRows", .list(.list(.anything)), .tolerant,
            "In a student's copy, in place of `solution`: the columns' names, and then the rows."),
        externalLimitsField,
    ]

    private static let pythonFields: [Field] = [
        Field("checks", .list(.anything), "Each has an `id`, and a `test` or a `stdout`."),
        Field("files", .list(.text), .tolerant, "Files of the `data` folder that the code reads."),
        externalLimitsField,
    ]
}
