import LessonSyntax
import LessonText

/// A heading that gives a draft its structure. It is read in any of our languages, and in any case.
package enum Part: CaseIterable, Sendable {
    case takeaways, further, quiz, exercise
    case section, final, glossary
    case steps, options, bug, blanks, starter, solution, checks, tests, hints, explanation

    package var name: Phrase {
        switch self {
        case .takeaways: .takeaways
        case .further: .furtherReading
        case .quiz: .quiz
        case .exercise: .exercise
        case .section: Phrase("Section", ar: "قسم", hi: "खंड")
        case .final: .final
        case .glossary: .glossary
        case .steps: Phrase("Steps", ar: "الخطوات", hi: "चरण")
        case .options: Phrase("Options", ar: "الخيارات", hi: "विकल्प")
        case .bug: Phrase("Bug", ar: "الخطأ", hi: "गलती")
        case .blanks: Phrase("Blanks", ar: "الفراغات", hi: "खाली जगहें")
        case .starter: .starter
        case .solution: .solution
        case .checks: .checks
        case .tests: Phrase("Tests", ar: "الاختبارات", hi: "टेस्ट")
        case .hints: .hints
        case .explanation: .explanation
        }
    }

    static let ofLesson: [Part] = [.takeaways, .further, .quiz, .exercise]
    static let ofCourse: [Part] = [.section, .final, .glossary]
    static let ofExercise: [Part] = [
        .steps, .options, .bug, .blanks, .starter, .solution, .checks, .tests, .hints, .explanation,
    ]

    var spellings: [String] { Language.allCases.map { name[$0] } }
    var takesTitle: Bool { self == .exercise || self == .section }
}

package enum Callout: String, CaseIterable, Sendable {
    case tip, note, mistake, why

    /// The name that GitHub shows as a callout.
    package var alert: String { self == .mistake ? "WARNING" : self == .why ? "IMPORTANT" : rawValue.uppercased() }

    package var title: Phrase {
        switch self {
        case .tip: Phrase("Tip", ar: "نصيحة", hi: "सुझाव")
        case .note: Phrase("Note", ar: "ملاحظة", hi: "ध्यान दें")
        case .mistake: Phrase("Common mistake", ar: "خطأ شائع", hi: "आम ग़लती")
        case .why: Phrase("Why", ar: "لماذا", hi: "क्यों")
        }
    }
}
