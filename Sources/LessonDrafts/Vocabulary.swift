import LessonLocale
import LessonSyntax

/// A heading that gives a draft its structure. It is read in any of our languages and any case.
package enum Part: CaseIterable, Sendable {
    case takeaways, further, practice, quiz, exercise
    case section, checkpoint, final, glossary
    case steps, options, bug, blanks, starter, solution, checks, tests, hints, explanation
    case answers, number, pairs, sample

    package var name: Phrase {
        switch self {
        case .takeaways: .takeaways
        case .further: .furtherReading
        case .practice: .practice
        case .quiz: .quiz
        case .exercise: .exercise
        case .section: .section
        case .checkpoint: .checkpointHeading
        case .final: .final
        case .glossary: .glossary
        case .steps: .steps
        case .options: .options
        case .bug: .bug
        case .blanks: .blanks
        case .starter: .starter
        case .solution: .solution
        case .checks: .checks
        case .tests: .tests
        case .hints: .hints
        case .explanation: .explanation
        case .answers: .answers
        case .number: .number
        case .pairs: .pairs
        case .sample: .sample
        }
    }

    package static let ofLesson: [Part] = [.takeaways, .further, .practice, .quiz, .exercise]
    package static let ofCourse: [Part] = [.section, .checkpoint, .final, .glossary]
    package static let ofExercise: [Part] = [
        .steps, .options, .bug, .blanks, .starter, .solution, .checks, .tests, .hints, .explanation,
    ]
    package static let ofQuestion: [Part] = [
        .answers, .number, .pairs, .sample, .steps, .bug, .blanks, .solution, .checks, .hints,
        .explanation,
    ]

    var spellings: [String] {
        // With one answer, the singular is what an author writes.
        let names = self == .answers ? [name, .answerHeading, .rightAnswer] : [name]
        return names.flatMap { name in Language.allCases.map { name[$0] } }
    }

    var takesTitle: Bool { self == .exercise || mayRepeat }

    var mayRepeat: Bool { self == .practice || self == .section || self == .checkpoint }

    /// The id of this part on the page around a lesson.
    var pageID: String? {
        let ids: [Part: String] = [
            .takeaways: "takeaways", .further: "further", .quiz: "quiz", .exercise: "exercise",
        ]
        return ids[self]
    }
}

/// A box beside the prose. Its raw value ends the name of its class in HTML.
package enum Callout: String, CaseIterable, Sendable {
    case tip, note, mistake, why

    /// The name that GitHub shows as a callout.
    package var alert: String {
        switch self {
        case .tip: "TIP"
        case .note: "NOTE"
        case .mistake: "WARNING"
        case .why: "IMPORTANT"
        }
    }

    package var title: Phrase {
        switch self {
        case .tip: .tip
        case .note: .note
        case .mistake: .commonMistake
        case .why: .why
        }
    }
}
