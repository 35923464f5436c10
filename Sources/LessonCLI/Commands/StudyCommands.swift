import LessonTerminalUI

extension Command {
    static let learn: Command = .init(
        name: "learn", operands: "[PATH]", operandCount: 0...1,
        summary: "Goes on with a course: read, answer, code.",
        details: """
            PATH is a folder of lessons, a lesson file or the id of a bundled lesson. Without it, \
            the bundled course is used. `lesson` alone does the same.
            """,
        ownFlags: [.lesson, .checkpoint, .final] + Flag.asking
    ) { arguments, console throws(CommandFailure) in
        try StudyRun(arguments, console).learn()
        return .fine
    }

    static let quiz: Command = .init(
        name: "quiz", operands: "[PATH]", operandCount: 0...1,
        summary: "Asks a lesson's questions, then its exercise.",
        details: """
            PATH is a lesson file, a folder or the id of a bundled lesson. Without it, the bundled \
            course is used. In a folder, the first lesson that you have not passed is taken. In \
            the plain dialogue, `hint`, `skip` and `quit` work at every prompt.
            """,
        ownFlags: [.lesson, .checkpoint, .final, .sample, .tag, .shuffleQuestions, .quizFormat]
            + Flag.asking
    ) { arguments, console throws(CommandFailure) in
        try StudyRun(arguments, console).quiz()
        return .fine
    }

    static let review: Command = .init(
        name: "review", operands: "[PATH]", operandCount: 0...1,
        summary: "Asks again what is due, just before you would forget it.",
        details: """
            PATH is a folder of lessons or a lesson file. Without it, the bundled course is used. \
            The schedule is FSRS-6.
            """,
        ownFlags: [reviewLimit, .dailyLimit, .quizFormat] + Flag.asking
    ) { arguments, console throws(CommandFailure) in
        try StudyRun(arguments, console).review(atMost: arguments.number(reviewLimit))
        return .fine
    }

    private static let reviewLimit: Flag = .init(
        "limit", .number(1...100_000),
        help: "Asks at most N items, those longest due first, whatever the daily limit.")
}
