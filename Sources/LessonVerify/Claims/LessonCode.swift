import LessonLint
import LessonModel
import LessonSyntax
import LessonWorkspace

/// All the Swift in one file that the compiler can say something about.
struct LessonCode: Sendable {
    let swiftVersion: Int
    private(set) var blocks: [SwiftBlock] = []
    /// The fillings of each `fill` that has no checks.
    private(set) var fills: [[Filling]] = []
    private(set) var exams: [Exam] = []
    /// The exercise's file of tests.
    private(set) var tests: PlacedCode?
    private(set) var trial: MutationTrial?

    /// An exercise's code builds on the body, and has no block of HTML to take a number from.
    private static let exerciseAside: Int = -1

    init(_ file: LintFile) {
        let stated = file.loaded.lesson?.swiftVersion ?? file.loaded.course?.storedSwiftVersion
        swiftVersion = stated == 6 ? 6 : 5
        guard file.loaded.isUsable, let root = file.root else { return }
        blocks = SwiftBlock.all(in: file)
        if let exercise = file.loaded.lesson?.exercise { add(exercise, at: root["exercise"]) }
        for (question, node) in file.questions {
            if let exercise = Item(question).asExercise { add(exercise, at: node) }
        }
    }

    /// One for each block, and then one for each filling.
    var inquiries: [Inquiry] {
        blocks.map(\.inquiry)
            + fills.joined().map {
                Inquiry(
                    code: $0.code, depth: .compile, mayBeFragment: true, isBuiltUpon: false,
                    aside: Self.exerciseAside)
            }
    }

    /// An exercise claims, by being one, that its solution works and that its starter does not.
    private mutating func add(_ exercise: Exercise, at node: JSONNode) {
        let assignment = Assignment(exercise, swiftVersion: swiftVersion)
        let isSwift = node["language"].string?.lowercased() == "swift"
        if let task = exercise.fill, task.problems.isEmpty {
            let fillings = Filling.all(of: task, at: node)
            if let assignment {
                exams += fillings.map {
                    Exam(code: $0.code, assignment: assignment, subject: .filling($0))
                }
            } else if isSwift {
                fills.append(fillings)
            }
            return
        }

        let solution = PlacedCode(text: node["solution"].string ?? "", node: node["solution"])
        guard let assignment else {
            if exercise.spotBug != nil, isSwift, !solution.text.isBlank {
                blocks.append(SwiftBlock(code: solution, aside: Self.exerciseAside))
            }
            return
        }
        tests = PlacedCode(text: assignment.tests, node: node["tests"])
        let starter = node[exercise.spotBug == nil ? "starter" : "code"]
        let place = Place.value(starter.exists ? starter : node)
        exams.append(
            Exam(code: starter.string ?? "", assignment: assignment, subject: .starter(place)))
        guard !solution.text.isBlank else { return }
        exams.append(
            Exam(code: solution.text, assignment: assignment, subject: .solution(solution)))
        trial = MutationTrial(
            of: solution, against: assignment, excuses: Array(node["equivalentChanges"].values))
    }
}
