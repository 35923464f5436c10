import LessonModel
import LessonSyntax

extension Rule {
    static let countOutsideStyle: Rule = .init(
        name: "count-outside-style",
        severity: .warning,
        isOnByDefault: false,
        summary: """
            There are fewer or more questions, options, takeaways, hints or words than the house \
            style allows.
            """,
        reason: """
            The options `questions`, `options`, `takeaways`, `hints` and `words` each take a `min` \
            and a `max`. So do `checkpoints` and `final`, for the questions of each.
            """,
        examples: [
            .lesson(bad: #""takeaways": ▸["One"]"#, good: #""takeaways": ["One", "Two"]"#).with(
                settings: #""options": {"takeaways": {"min": 2}}"#)
        ],
        check: .file(checkCounts))
}

private func checkCounts(in file: LintFile, findings: inout Findings) {
    guard let root = file.root else { return }
    func check(_ counted: HouseStyle.Counted, count: Int, at node: JSONNode) {
        guard let allowed = file.style.counts[counted], !allowed.contains(count) else { return }
        let isTooFew = count < allowed.lowerBound
        let bound = isTooFew ? "at least \(allowed.lowerBound)" : "at most \(allowed.upperBound)"
        let noun = counted == .checkpoints || counted == .final ? .questions : counted
        findings.add(
            "the number of \(noun.rawValue) is \(count)",
            help: "The house style asks for \(bound).",
            at: node.exists ? node : root)
    }

    for located in file.questions {
        let question = located.question
        guard question.kind == nil || question.kind == .multiple else { continue }
        check(.options, count: question.options.count, at: located["options"])
    }
    if let course = file.loaded.course {
        for checkpoint in root["checkpoints"].values {
            check(.checkpoints, count: checkpoint.count, at: checkpoint)
        }
        check(.final, count: course.final.count, at: root["final"])
    }
    guard let lesson = file.loaded.lesson else { return }
    check(.questions, count: lesson.quiz.count, at: root["quiz"])
    check(.takeaways, count: lesson.takeaways.count, at: root["takeaways"])
    if let body = file.body {
        check(.words, count: body.html.wordCount, at: root["html"])
    }
    if let exercise = lesson.exercise {
        check(.hints, count: exercise.hints.count, at: root["exercise"]["hints"])
    }
}
