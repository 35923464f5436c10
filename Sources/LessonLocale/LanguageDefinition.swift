/// All that is particular to one language.
protocol LanguageDefinition: Sendable {
    var isRightToLeft: Bool { get }

    /// How fast a lesson's prose is read.
    var wordsPerMinute: Int { get }

    /// What the usual keyboard types on each of the keys of `English.keyboard`, in that order.
    var keyboard: String { get }

    /// The letters by which an imported text that names no language is taken to be in this one,
    /// or nil if none is.
    var tellingLetters: ClosedRange<Unicode.Scalar>? { get }

    /// The words that LessonKit understands.
    var words: Words { get }

    /// What LessonKit says.
    func text(of phrase: Phrase) -> String

    /// What the grader says.
    func text(of remark: Remark) -> String

    /// What a teacher would say of a compiler's error.
    func advice(on mistake: Mistake) -> String
}

extension LanguageDefinition {
    func text(of heading: Phrase, titled title: String) -> String {
        text(of: heading) + (title.allSatisfy(\.isWhitespace) ? "" : ": " + title)
    }
}
