import LessonLint
import LessonModel
import LessonSyntax
import LessonWorkspace

/// All the code in one file that running it can say something about.
struct LessonCode: Sendable {
    let swiftVersion: Int
    private let folder: String
    private(set) var blocks: [SwiftBlock] = []
    /// The fillings of each `fill` that has no checks.
    private(set) var fills: [[Filling]] = []
    private(set) var exams: [Exam] = []
    /// The blocks in other languages than Swift whose claims nothing here can try.
    private(set) var unprovableClaims: [Place] = []
    /// The checks of a `fill` or a `spot-bug` in another language than Swift, which nothing runs.
    private(set) var idleChecks: [Place] = []
    /// The solutions that are several files, of which none is known to be the one to run.
    private(set) var unreadSolutions: [Place] = []
    /// The exercises' solutions that can be graded.
    private(set) var solutions: [Solution] = []

    /// What follows from the grade of a solution.
    struct Solution: Sendable {
        /// Its place among the `exams`.
        let exam: Int
        /// The exercise's file of tests.
        let tests: PlacedCode
        /// `nil` where there is no solution, and the exam is the starter's.
        var trial: MutationTrial?
    }

    /// Each exercise's code builds on the body alone. It has no block of HTML to take a number
    /// from, so it gets one below zero.
    private static func aside(of exercise: JSONNode) -> Int { -1 - exercise.index }

    /// Nothing builds on a filling, so all of them can share an aside.
    private static let fillingAside: Int = -1

    init(_ file: LintFile) {
        let stated = file.loaded.lesson?.swiftVersion ?? file.loaded.course?.storedSwiftVersion
        swiftVersion = Assignment.languageMode(stated: stated)
        folder = file.loaded.input.parent
        guard file.loaded.isUsable else { return }
        blocks = SwiftBlock.all(in: file)
        addExamples(of: file)
        for (exercise, node) in file.exercises { add(exercise, at: node) }
        for located in file.questions {
            if let exercise = Item(located.question).asExercise { add(exercise, at: located.node) }
        }
    }

    /// One for each block, and then one for each filling.
    var inquiries: [Inquiry] {
        blocks.map(\.inquiry)
            + fills.joined().map {
                Inquiry(
                    code: $0.code, depth: .compile, mayBeFragment: true, isBuiltUpon: false,
                    aside: Self.fillingAside)
            }
    }

    var needsSwift: Bool {
        !blocks.isEmpty || !fills.isEmpty || exams.contains { $0.assignment.language == .swift }
    }

    /// A block of Python or SQL that is marked to run claims that it does.
    private mutating func addExamples(of file: LintFile) {
        guard let body = file.root.flatMap({ file.markup(at: $0["html"]) }) else { return }
        let elements = Dictionary(grouping: body.html.codeElements, by: \.offset)
        for example in CodeExample.all(in: body.html)
        where example.language != .swift && example.claim != .skip {
            let place = body.place(example.offset..<example.offset + "<pre".count)
            // A table of rows can be written in many ways.
            let output = example.language == .python ? example.claimedOutput : nil
            guard let language = example.language, example.claim != .syntax else {
                if example.claim != nil { unprovableClaims.append(place) }
                continue
            }
            if output != example.claimedOutput { unprovableClaims.append(place) }
            let assignment = Assignment(
                runningWithSwiftVersion: swiftVersion, in: language, lessonFolder: folder)
            let code = PlacedCode(
                text: example.code, node: body.node, element: elements[example.offset]?.first)
            let claim = output.map { ($0, code.place(ofAttribute: "data-output")) }
            let subject: Exam.Subject =
                example.isMeantToFail ? .badExample(place) : .example(place, output: claim)
            exams.append(Exam(code: example.code, assignment: assignment, subject: subject))
        }
    }

    /// An exercise claims, by being one, that its solution works and that its starter does not.
    private mutating func add(_ exercise: Exercise, at node: JSONNode) {
        let assignment = Assignment(exercise, swiftVersion: swiftVersion, lessonFolder: folder)
        let isSwift = node["language"].string?.lowercased() == "swift"
        if let language = exercise.fill?.language ?? exercise.spotBug?.language,
            GradedLanguage(named: language) == nil, node["checks"].count > 0
        {
            idleChecks.append(.value(node["checks"]))
        }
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

        let written = node["solution"].onlyFile
        let solution = PlacedCode(text: written.string ?? "", node: written)
        guard let assignment else {
            if exercise.spotBug != nil, isSwift, !solution.text.isBlank {
                blocks.append(SwiftBlock(code: solution, aside: Self.aside(of: node)))
            }
            return
        }
        if written.kind == .object { unreadSolutions.append(.value(written)) }
        let starter = node[exercise.spotBug == nil ? "starter" : "code"].onlyFile
        let place = Place.value(starter.exists ? starter : node)
        exams.append(
            Exam(code: starter.string ?? "", assignment: assignment, subject: .starter(place)))
        var trial: MutationTrial?
        if !solution.text.isBlank {
            let subject = Exam.Subject.solution(solution, checks: node["checks"])
            exams.append(Exam(code: solution.text, assignment: assignment, subject: subject))
            let excuses = Array(node["equivalentChanges"].values)
            if assignment.language == .swift {
                trial = MutationTrial(of: solution, against: assignment, excuses: excuses)
            }
        }
        let tests = PlacedCode(text: assignment.tests, node: node["tests"])
        solutions.append(Solution(exam: exams.count - 1, tests: tests, trial: trial))
        if assignment.language == .sql, assignment.data.orderMatters, !solution.text.isBlank {
            addReversed(solution, of: assignment)
        }
    }

    /// SQLite reverses only a query that has no `ORDER BY`, so a tie within one is not found.
    private mutating func addReversed(_ solution: PlacedCode, of assignment: Assignment) {
        let tokens = CodeToken.tokens(of: solution.text, language: .sql)
        guard !tokens.contains(where: { $0.text.lowercased() == "order" }) else { return }
        let code = "PRAGMA reverse_unordered_selects = ON;\n" + solution.text
        exams.append(
            Exam(code: code, assignment: assignment, subject: .reversedSolution(solution.whole)))
    }
}

extension JSONNode {
    /// The code in an object that has one file, and otherwise the value itself.
    fileprivate var onlyFile: JSONNode {
        kind == .object && count == 1 ? values.last ?? self : self
    }
}
