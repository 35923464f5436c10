import LessonModel

extension ObjectShape {
    package static let exercises: [(kind: Exercise.Kind, shape: ObjectShape)] = [
        exercise(
            .order,
            [
                Field("items", .list(.text), .required, "Ids, in a right order."),
                Field("itemText", .map(.inline), .required, "Each item's text, by id."),
                Field("after", .map(.list(.text)), .scoring, "For an id, the ids that it must follow."),
            ]),
        exercise(
            .spotBug,
            [
                languageField,
                Field("code", .text, .required, "The code with the bug."),
                Field("bugLines", .list(.integer), .required, "The lines at fault, from 1."),
                Field("solution", .text, "The mended code. It changes each of `bugLines`."),
                Field("checks", .list(.object(check)), .scoring, "With these, the learner goes on to mend the code."),
            ]),
        exercise(
            .fill,
            [
                languageField,
                Field("template", .text, .required, "Code with `{{0}}`, `{{1}}` and so on for the blanks."),
                Field("blanks", .list(.object(blank)), .required, "One for each placeholder."),
                Field(
                    "checks", .list(.object(check)), .scoring, "An unlisted entry is right if the code passes these."),
            ]),
        exercise(
            .choice,
            [
                Field("options", .list(.text), .required, "Ids, in the order shown."),
                Field("correct", .list(.text), .required, "The ids of the right options."),
                Field("multiple", .boolean, .scoring, "Whether several options may be picked."),
                Field("optionText", .map(.object(option)), .required, "Each option, by id."),
            ]),
        exercise(
            .swift,
            [
                Field("starter", .text, "The code that the learner starts from."),
                Field("solution", .text, "Code that passes every check."),
                Field("checks", .list(.object(check)), .scoring, "What the code must do."),
                Field("tests", .text, .scoring, "A Swift Testing file with helpers. Each `@Test` is one more check."),
                Field("limits", .object(limits), "Time and memory, within the grader's ceilings."),
            ]),
        exercise(.web, externalFields, isOpen: true),
        exercise(.sql, externalFields, isOpen: true),
        exercise(.python, externalFields, isOpen: true),
    ]

    /// What every kind has, and all that is known of an unknown one.
    package static let anyExercise: ObjectShape = ObjectShape(
        name: "exercise", fields: leadingFields + trailingFields, isOpen: true)

    package static let blank: ObjectShape = ObjectShape(
        name: "blank", fields: [Field("answers", .list(.text), .required, "The entries that are right.")])

    package static let check: ObjectShape = ObjectShape(
        name: "check",
        fields: [
            Field("id", .text, .required, "Names the check in `checkLabels` and in results."),
            Field("test", .text, .scoring, "The body of an `async throws` Swift Testing test."),
            Field("stdin", .text, .scoring, "The program's input, beside `stdout`."),
            Field("stdout", .text, .scoring, "What the program must print, in place of `test`."),
        ])

    package static let limits: ObjectShape = ObjectShape(
        name: "limits object",
        fields: [
            Field("seconds", .positiveNumber, "CPU time for each run."),
            Field("megabytes", .positiveInteger, "Memory for each run."),
        ])

    private static let leadingFields: [Field] = [
        Field(
            "kind", .word(["order", "spot-bug", "fill", "choice", "swift", "web", "sql", "python"]), .required,
            "What the learner does."),
        Field("title", .text, "The exercise's name."),
        Field("prompt", .block, .required, "The task."),
    ]

    private static let trailingFields: [Field] = [
        Field("checkLabels", .map(.inline), "What each check asks, by check id."),
        Field("hints", .list(.inline), "Given one at a time."),
        Field("explanation", .block, "Shown after the answer."),
    ]

    private static let languageField: Field = Field(
        "language", .text, .scoring, "The code's language, such as `swift`.")

    private static let externalFields: [Field] = [
        Field("starter", .textOrFiles, "The code that the learner starts from."),
        Field("solution", .textOrFiles, "Code that solves the task."),
        Field("checks", .list(.anything), "Kept, and not run."),
    ]

    private static func exercise(
        _ kind: Exercise.Kind, _ fields: [Field], isOpen: Bool = false
    ) -> (kind: Exercise.Kind, shape: ObjectShape) {
        (
            kind,
            ObjectShape(
                name: "\(kind.rawValue) exercise", fields: leadingFields + fields + trailingFields, isOpen: isOpen)
        )
    }
}
