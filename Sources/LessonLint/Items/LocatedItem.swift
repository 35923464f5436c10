import LessonModel
import LessonShape
import LessonSyntax
import LessonWorkspace

/// A question or an exercise with its place in the file, and its problems worked out once.
final class LocatedItem: Sendable {
    let item: Item
    let task: Item.Task
    let node: JSONNode
    /// Why the quiz would skip it. Each is for some rule to report as an error.
    let problems: [Item.Problem]
    /// The values of the wrong type and all that hold them, by index.
    private let tainted: Set<Int>

    private init(_ item: Item, at node: JSONNode, tainted: Set<Int>) {
        self.item = item
        task = item.task
        self.node = node
        problems = item.problems
        self.tainted = tainted
    }

    /// The file's questions, and then its exercises.
    static func all(
        in file: LoadedFile, questions: [LocatedQuestion],
        exercises: [(exercise: Exercise, node: JSONNode)]
    ) -> [LocatedItem] {
        let tainted = file.shape?.tainted ?? []
        return questions.map { LocatedItem(Item($0.question), at: $0.node, tainted: tainted) }
            + exercises.map { LocatedItem(Item($0.exercise), at: $0.node, tainted: tainted) }
    }

    subscript(key: String) -> JSONNode { node[key] }

    /// Whether the key holds together as it was read, even if some other value is damaged.
    var hasSoundKey: Bool { problems.allSatisfy { $0 == .damaged } }

    /// Whether the value is there and of the right type throughout, so that a rule can rely on it.
    func isIntact(_ value: JSONNode) -> Bool { value.exists && !tainted.contains(value.index) }

    func isIntact(_ key: String) -> Bool { isIntact(node[key]) }

    /// The id of the earlier step, where `after` lists it.
    func node(of constraint: OrderTask.Constraint) -> JSONNode {
        node["after"][constraint.later][constraint.index]
    }
}

extension Rule.Check {
    /// Runs on each question and exercise.
    static func item(_ check: @escaping @Sendable (LocatedItem, inout Findings) -> Void) -> Self {
        .file { file, findings in
            for item in file.items { check(item, &findings) }
        }
    }

    /// Runs on each problem of each item. The model has found it, and the rule words and places it.
    static func problem(
        _ report: @escaping @Sendable (Item.Problem, LocatedItem, inout Findings) -> Void
    ) -> Self {
        .file { file, findings in
            for item in file.itemsWithProblems {
                for problem in item.problems { report(problem, item, &findings) }
            }
        }
    }
}
