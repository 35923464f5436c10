import LessonLocale
import LessonModel

extension Grade.CheckResult {
    /// What a check says of a call that gave another value than it should.
    static func message(call: String, expected: String, actual: String, in language: Language)
        -> String
    {
        """
        \(Phrase.called[language]) \(call)
        \(Phrase.expectedValue[language]) \(expected)
        \(Phrase.actualValue[language]) \(actual)
        """
    }
}
