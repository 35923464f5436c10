import LessonModel
import LessonSyntax

extension Rule {
    static let tooFewItems: Rule = Rule(
        name: "too-few-items", severity: .error,
        summary: "An `order` exercise has fewer than two items that read differently.",
        reason: "There is nothing to put in order.",
        examples: [
            .exercise(
                bad: #""kind": "order", "items": ▸["a"], "itemText": {"a": "Build"}"#,
                good: #""kind": "order", "items": ["a", "b"], "itemText": {"a": "Build", "b": "Run"}"#)
        ],
        check: .exercise { exercise, findings in
            guard let task = exercise.value.order else { return }
            func reading(_ id: String) -> String { exercise.file.reading(at: exercise["itemText"][id]) ?? id }
            if task.items.count < 2 {
                findings.add(
                    "an ordering needs at least two items, and this has \(task.items.count)", help: "Add more steps.",
                    at: exercise["items"])
            } else if task.items[0] != task.items[1], case let first = reading(task.items[0]),
                task.items.dropFirst().allSatisfy({ reading($0) == first })
            {
                findings.add("all the items read the same", help: "Give each step its own text.", at: exercise["items"])
            }
        })
}
