import LessonModel
import LessonSyntax
import LessonWorkspace

extension LoadedFile {
    /// Whether it would lose more than its quiz if an imported lesson took its place.
    package func hasMoreThanQuestions(beside imported: JSONValue) -> Bool {
        guard isLesson || isCourse, let root = document.root else { return false }
        return JSONValue(root).members.contains { member in
            member.key != "quiz" && !member.value.isEmpty && imported[member.key] != member.value
        }
    }
}
