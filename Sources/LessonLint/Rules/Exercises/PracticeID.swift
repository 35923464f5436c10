import LessonModel
import LessonSyntax

extension Rule {
    static let practiceID: Rule = .init(
        name: "practice-id",
        severity: .error,
        summary: "A step of practice has no id, or shares it with another exercise.",
        reason: "A learner's file and progress are kept under it.",
        examples: [
            practiceExample(bad: #"▸{"kind": "sql""#, good: #"{"id": "b", "kind": "sql""#),
            practiceExample(
                bad: #"{"id": ▸"a", "kind": "sql""#, good: #"{"id": "b", "kind": "sql""#),
        ],
        check: .file { file, findings in
            guard let lesson = file.loaded.lesson, !lesson.practice.isEmpty else { return }
            // The scored exercise may go without an id, so it has the first claim to its name.
            var taken = Set(lesson.namedExercises.filter(\.isScored).map(\.name))
            for (step, node) in file.exercises.prefix(lesson.practice.count) {
                guard let id = step.id, !id.isBlank else {
                    findings.add(
                        "this step of practice has no id",
                        help:
                            "Give it one as text. In Markdown, write <!-- id: name --> after its heading.",
                        at: node)
                    continue
                }
                guard !taken.insert(id).inserted else { continue }
                findings.add(
                    "another exercise of the lesson is named \(id.quoted) too",
                    help: "Give each its own id.", at: node["id"])
            }
        })

    /// Each text is the start of a second step, after one with the id `a`.
    private static func practiceExample(bad: String, good: String) -> Example {
        func steps(_ second: String) -> String {
            #""practice": [{"id": "a", "kind": "sql", \#(rest)}, \#(second), \#(rest)}]"#
        }
        return .lesson(bad: steps(bad), good: steps(good))
    }
}

/// What a step needs beside its id and its kind.
private let rest: String = #""prompt": "Count.", "solution": "SELECT 1""#
