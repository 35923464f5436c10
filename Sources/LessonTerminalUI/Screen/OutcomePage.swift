import LessonLocale
import LessonModel
import LessonPlatform
import LessonRendering
import LessonStudy

/// The page that says how a challenge went: its question, and under that the feedback.
struct OutcomePage {
    /// The room for two listings side by side.
    let codeWidth: Int
    /// What ended the challenge.
    let effects: [QuizEffect]
    /// The grade that decided it, if one did.
    let grade: Grade?
    /// The name and the text of the learner's file, if they worked in one.
    let work: (name: String, code: String)?

    /// The place of the item that it is about.
    var index: Int? {
        switch effects.first {
        case .judged(let judgement): judgement.item
        case .noted(let item, _), .explain(let item, _): item
        default: nil
        }
    }

    /// The focus is on the feedback, since the question may fill the screen.
    func page(text: QuizText, teaching: @escaping Teaching) -> Page {
        var page = text.page(ofItem: index, body: [.blank])
        if let index, work == nil { page.body += text.statement(of: text.items[index]) + [.blank] }
        page.add(feedback(text: text, teaching: teaching).spaced, isFocused: true)
        for case .finished(let score) in effects { page.status = text.summary(of: score) }
        return page
    }

    private func feedback(text: QuizText, teaching: @escaping Teaching) -> [[Line]] {
        var paragraphs = effects.map { effect in
            if case .finished(let score) = effect {
                text.misses(in: score)
            } else {
                text.lines(for: effect)
            }
        }
        guard let grade else { return paragraphs }
        let layout = text.layout
        let name = work?.name ?? text.attempt.name + ".swift"
        let report = GradeText(
            layout: layout, file: name, grade: grade, teaching: teaching)
        if let work, grade.verdict == .passed {
            // The verdict on the code says that it is right, and only once.
            if case .judged = effects.first { paragraphs.removeFirst() }
            var wide = layout
            wide.width = codeWidth
            let comparison = index.map {
                wide.comparison(of: work.code, withSolutionOf: text.items[$0])
            }
            return [layout.fitting([report.verdict]), comparison ?? []] + paragraphs
        }
        if work == nil {
            paragraphs.insert(layout.fitting(report.lines), at: min(1, paragraphs.count))
        }
        return paragraphs
    }
}
