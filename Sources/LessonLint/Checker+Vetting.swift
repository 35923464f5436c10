import LessonSyntax
import LessonWorkspace

extension Checker {
    /// Why a question from a bank is unfit for a lesson, or `nil` if it is fit.
    ///
    /// An importer asks this, so that what it writes passes `lesson check`.
    package static func objection(toQuestion question: JSONValue) -> String? {
        let lesson = JSONValue.members([
            "id": .string("a"),
            "html": .string(""),
            "quiz": .array([question]),
        ])
        let file = LoadedFile(Input(name: "a.json", bytes: Array(lesson.compact.utf8)))
        let diagnostics = Checker().check(file)
        return diagnostics.first { $0.severity == .error || $0.rule == "empty-text" }?.message
    }
}
