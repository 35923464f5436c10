import LessonKit

// This target sees only what is public. It names every declaration that a release has offered,
// with its exact type, so it stops compiling where a client would. Add to it, and change nothing.

typealias Value = Sendable & Hashable
typealias CodableValue = Codable & Sendable & Hashable
typealias Name = RawRepresentable<String> & CodableValue

func reads<Root, Member>(_ path: KeyPath<Root, Member>, as type: Member.Type) {}
func writes<Root, Member>(_ path: WritableKeyPath<Root, Member>, as type: Member.Type) {}
func isValue(_ type: (some Value).Type) {}
func isCodable(_ type: (some CodableValue).Type) {}
func isName(_ names: [some Name]) {}
func hasTextID(_ type: (some Identifiable<String>).Type) {}
func isResult(_ type: (some Sendable & Equatable).Type) {}

func releasedLesson(_ lesson: Lesson, decoder: any Decoder, encoder: any Encoder) throws {
    isCodable(Lesson.self)
    hasTextID(Lesson.self)
    try Lesson(from: decoder).encode(to: encoder)
    isName([Lesson.Kind(rawValue: ""), .lesson, .intro, .wrapup])
    writes(\Lesson.id, as: String.self)
    writes(\Lesson.courseId, as: String.self)
    writes(\Lesson.lang, as: String.self)
    writes(\Lesson.title, as: String.self)
    writes(\Lesson.summary, as: String.self)
    writes(\Lesson.html, as: String.self)
    writes(\Lesson.takeaways, as: [String].self)
    writes(\Lesson.further, as: [Link].self)
    writes(\Lesson.quiz, as: [Question].self)
    writes(\Lesson.exercise, as: Exercise?.self)
    reads(\Lesson.kind, as: Lesson.Kind.self)
    reads(\Lesson.swiftVersion, as: Int.self)
    reads(\Lesson.toc, as: [TOCEntry].self)
    reads(\Lesson.words, as: Int.self)
    reads(\Lesson.readMinutes, as: Int.self)
    _ = lesson.plainText() as String
    _ = lesson.plainText(width:showingAnswers:) as (Int, Bool) -> String
    _ = lesson.score as ([Answer]) -> Score

    isCodable(Link.self)
    writes(\Link.title, as: String.self)
    writes(\Link.url, as: String.self)

    isCodable(TOCEntry.self)
    writes(\TOCEntry.id, as: String.self)
    writes(\TOCEntry.text, as: String.self)
    reads(\TOCEntry.level, as: Int.self)
}

func releasedQuestion(_ question: Question) {
    isCodable(Question.self)
    isName([Question.Claim(rawValue: ""), .output, .compileError, .crash])
    writes(\Question.id, as: String?.self)
    writes(\Question.q, as: String.self)
    writes(\Question.options, as: [Option].self)
    writes(\Question.answer, as: Int.self)
    writes(\Question.verify, as: Question.Claim?.self)
    _ = question.isRight as (Int) -> Bool

    isCodable(Option.self)
    writes(\Option.text, as: String.self)
    writes(\Option.why, as: String.self)
}

func releasedExercise() {
    isCodable(Exercise.self)
    isName([
        Exercise.Kind(rawValue: ""), .order, .spotBug, .fill, .choice, .swift, .web, .sql, .python,
    ])
    reads(\Exercise.kind, as: Exercise.Kind.self)
    writes(\Exercise.title, as: String.self)
    writes(\Exercise.prompt, as: String.self)
    writes(\Exercise.hints, as: [String].self)
    writes(\Exercise.explanation, as: String.self)
    writes(\Exercise.checkLabels, as: [String: String].self)
    reads(\Exercise.order, as: OrderTask?.self)
    reads(\Exercise.spotBug, as: SpotBugTask?.self)
    reads(\Exercise.fill, as: FillTask?.self)
    reads(\Exercise.choice, as: ChoiceTask?.self)
    reads(\Exercise.swift, as: SwiftTask?.self)

    isCodable(Check.self)
    hasTextID(Check.self)
    writes(\Check.id, as: String.self)
    writes(\Check.test, as: String?.self)
    writes(\Check.stdin, as: String?.self)
    writes(\Check.stdout, as: String?.self)
}

func releasedTasks(choice: ChoiceTask, order: OrderTask, spotBug: SpotBugTask, fill: FillTask) {
    isValue(ChoiceTask.self)
    writes(\ChoiceTask.options, as: [String].self)
    writes(\ChoiceTask.correct, as: [String].self)
    writes(\ChoiceTask.optionText, as: [String: Option].self)
    reads(\ChoiceTask.multiple, as: Bool.self)
    _ = choice.isRight(Set(["a"])) as Bool

    isValue(OrderTask.self)
    writes(\OrderTask.items, as: [String].self)
    writes(\OrderTask.itemText, as: [String: String].self)
    writes(\OrderTask.after, as: [String: [String]].self)
    _ = order.credit(for: ["a"]) as Double

    isValue(SpotBugTask.self)
    writes(\SpotBugTask.language, as: String.self)
    writes(\SpotBugTask.code, as: String.self)
    writes(\SpotBugTask.bugLines, as: [Int].self)
    writes(\SpotBugTask.solution, as: String.self)
    writes(\SpotBugTask.checks, as: [Check].self)
    _ = spotBug.isRight(1...2) as Bool

    isValue(FillTask.self)
    writes(\FillTask.language, as: String.self)
    writes(\FillTask.template, as: String.self)
    writes(\FillTask.blanks, as: [FillTask.Blank].self)
    writes(\FillTask.checks, as: [Check].self)
    _ = fill.isRight as ([String]) -> Bool
    isCodable(FillTask.Blank.self)
    writes(\FillTask.Blank.answers, as: [String].self)

    isValue(SwiftTask.self)
    writes(\SwiftTask.starter, as: String.self)
    writes(\SwiftTask.solution, as: String.self)
    writes(\SwiftTask.checks, as: [Check].self)
    writes(\SwiftTask.tests, as: String.self)
    writes(\SwiftTask.limits, as: SwiftTask.Limits?.self)
    isCodable(SwiftTask.Limits.self)
    writes(\SwiftTask.Limits.seconds, as: Double?.self)
    writes(\SwiftTask.Limits.megabytes, as: Int?.self)
}

func releasedCourse() {
    isCodable(Course.self)
    writes(\Course.title, as: String.self)
    writes(\Course.sections, as: [Course.Section].self)
    writes(\Course.checkpoints, as: [String: [Question]].self)
    writes(\Course.final, as: [Question].self)
    writes(\Course.glossary, as: [Course.Term].self)

    isCodable(Course.Section.self)
    hasTextID(Course.Section.self)
    writes(\Course.Section.id, as: String.self)
    writes(\Course.Section.title, as: String.self)
    writes(\Course.Section.lessons, as: [String].self)

    isCodable(Course.Term.self)
    hasTextID(Course.Term.self)
    writes(\Course.Term.id, as: String.self)
    writes(\Course.Term.term, as: String.self)
    writes(\Course.Term.definition, as: String.self)
    writes(\Course.Term.lesson, as: String.self)
}

func releasedScoring() -> [Answer] {
    isResult(Score.self)
    reads(\Score.items, as: [Score.Item].self)
    reads(\Score.points, as: Double.self)
    reads(\Score.total, as: Int.self)
    reads(\Score.isPassed, as: Bool.self)

    isResult(Score.Item.self)
    reads(\Score.Item.kind, as: String.self)
    reads(\Score.Item.points, as: Double.self)
    reads(\Score.Item.isCorrect, as: Bool.self)

    isResult(Answer.self)
    return [.skipped, .option(0), .options([0]), .order(["a"]), .lines([1]), .blanks(["a"])]
}
