import LessonLoading
import LessonModel
import LessonSyntax

extension Rule {
    static let staleCount: Rule = Rule(
        name: "stale-count", severity: .warning,
        summary: "`words` or `readMinutes` is not what the body gives.",
        reason: "The body has changed since they were counted.",
        examples: [.lesson(bad: #""words": ▸40, "readMinutes": ▸1"#, good: #""words": 1, "readMinutes": 3"#)],
        check: .lesson { lesson, findings in
            guard lesson.value.storedWords != nil || lesson.value.storedReadMinutes != nil, let body = lesson.file.body,
                body.html.faults.isEmpty
            else { return }
            let words: Int = body.html.wordCount
            let minutes: Int = Lesson.readMinutes(words: words, language: lesson.file.loaded.language)
            for (key, stored, actual) in [
                ("words", lesson.value.storedWords, words), ("readMinutes", lesson.value.storedReadMinutes, minutes),
            ] {
                guard let stored, stored != actual else { continue }
                findings.add(
                    "\"\(key)\" is \(stored), but the body gives \(actual)", help: "Set it to \(actual).",
                    at: lesson[key],
                    mend: .safe(.value(lesson[key]), String(actual)))
            }
        })
}
