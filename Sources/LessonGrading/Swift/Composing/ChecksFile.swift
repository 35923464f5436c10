import LessonModel
import LessonSyntax

/// An exercise's checks as Swift.
///
/// They are one file, so that they can use the test file's private helpers. It holds no `returns`.
struct ChecksFile {
    /// The name that it really has, and the one under which its `tests` are reported.
    static let name: String = "Checks.swift"
    static let testsName: String = "Tests.swift"
    static let renamingSuffix: String = "InTests"

    let assignment: Assignment
    /// The places of the checks that are left out, since they do not compile with the submission.
    var omitted: Set<Int> = []
    /// Whether the checks run on the main actor, as they must to reach code that is isolated to it.
    var isIsolated: Bool = false
    /// Whether to try the standard comparisons first, because the submission declares operators.
    var triesOperators: Bool = false
    /// Whether the submission has tests of its own, which must not run.
    var submissionHasTests: Bool = false
    /// The modules whose imports are taken out of the test file.
    var droppedImports: Set<String> = []
    /// The test file's top-level names that are changed, since the submission has them too.
    var renamed: Set<String> = []
    /// The same for the members that its extensions add.
    var renamedMembers: Set<String> = []
    /// The tokens of the test file's conformances that the submission has of its own.
    var droppedExtensions: Set<Range<Int>> = []
    /// All the code that the author wrote.
    let code: String
    let lexedCode: SwiftText
    /// `nil` if the author gave none.
    let solution: SwiftText?
    /// They are numbered on from the last of the assignment's checks.
    let xcTests: [XCTestMethod]
    let tests: SwiftText

    init(_ assignment: Assignment) {
        self.assignment = assignment
        code = assignment.codeOfChecks
        lexedCode = SwiftText(code)
        solution = assignment.solution.isBlank ? nil : SwiftText(assignment.solution)
        tests = SwiftText(assignment.tests)
        xcTests = XCTestMethod.all(in: tests)
    }

    static func name(ofCheck place: Int) -> String { "Check\(place).swift" }
    static func name(ofSetup place: Int) -> String { "Setup\(place).swift" }

    /// The place of the check that a compiler's message is about.
    func place(ofFile file: String?) -> Int? {
        assignment.checks.indices.first {
            [Self.name(ofCheck: $0), Self.name(ofSetup: $0)].contains(file)
        }
    }

    /// How many `@Test` functions the test file declares.
    var testCount: Int { tests.tokens.count { ["@Test", "@Testing"].contains($0.text) } }

    var hasFileTests: Bool { testCount > 0 || !xcTests.isEmpty }

    /// Whether anything is judged inside the program, by Swift Testing.
    var runsTests: Bool {
        hasFileTests || assignment.checks.contains { $0.test != nil }
    }

    /// Whether a result could depend on what `==` and its kin mean.
    var reliesOnComparisons: Bool {
        runsTests || ["==", "!=", " <", " >"].contains(where: code.includes)
    }

    /// The module that the test file expects the submission to be, as in a package.
    var testedModule: String? { testableImports.first?.module }

    private var testableImports: [SwiftText.Import] {
        tests.imports.filter { line in line.range.contains { tests[$0] == "@testable" } }
    }

    /// The function that returns the checks. No learner comes upon its name by chance.
    var entry: String { "lessonChecks_" + StableHash(of: [code]).hex }

    /// - Parameter privateNames: The test file's helpers that the submission must not see.
    func text(hiding privateNames: Set<String>) -> String {
        let adapted = adaptedTests(hiding: privateNames)
        var text = preamble + ProgramSources.located(adapted, in: Self.testsName) + "\n"
        for (place, kind) in included { text += function(for: kind, at: place) }
        return text
    }

    /// The line of the author's test file, for a place that a macro may have given in ours.
    func lineInTests(_ line: Int, of file: String) -> Int {
        file == Self.name ? line - preamble.lines.count - 1 : line
    }

    /// What stands before the author's test file.
    private var preamble: String {
        var text = "import \(Harness.module)\n" + ProgramSources.imports(for: code)
        if runsTests { text += "import Testing\n" }
        if usesXCTest { text += Harness.xcTestSource }
        if triesOperators { text += Self.operatorTrial }
        return text + entryFunction
    }

    /// The checks that are compiled, by their places.
    var included: [(place: Int, kind: Check.Kind)] {
        assignment.checks.enumerated().compactMap { place, check in
            guard !omitted.contains(place), let kind = try? check.kind.get() else { return nil }
            return (place, kind)
        }
    }

    private var usesXCTest: Bool {
        runsTests && lexedCode.tokens.contains { $0.text.hasPrefix("XCT") }
    }

    private func adaptedTests(hiding privateNames: Set<String>) -> String {
        // The code under test is in this very module.
        var dropped = testableImports.map(\.range)
        dropped += tests.imports.filter { droppedImports.contains($0.module) }.map(\.range)
        dropped += droppedExtensions
        let edits = dropped.map(tests.blanking) + tests.makingPrivate(privateNames)
        return tests.applying(edits + tests.expectationRepairs + renamings(in: tests))
    }

    private func renamings(in code: SwiftText) -> [SwiftText.Edit] {
        let places = code.tokens.indices.filter { index in
            renamedMembers.contains(code[index])
                || (renamed.contains(code[index]) && !code.isMember(index))
        }
        return places.map {
            SwiftText.Edit(
                range: code.tokens[$0].range, replacement: code[$0] + Self.renamingSuffix)
        }
    }

    private func withRenamings(_ text: String) -> String {
        let code = SwiftText(text)
        return code.applying(renamings(in: code))
    }

    private func nameInProgram(_ type: String) -> String {
        let outermost = type.prefix { $0 != "." }
        guard renamed.contains(String(outermost)) else { return type }
        return outermost + Self.renamingSuffix + type.dropFirst(outermost.count)
    }

    /// Its variables have our prefix, so that they hide none of the author's test cases.
    private var entryFunction: String {
        var lines = [
            "func \(entry)() -> LessonHarness.LessonChecks {",
            "var lessonChecks = LessonHarness.LessonChecks()",
        ]
        // A closure or a dictionary here would cost the compiler another async function for each.
        if !valueEntries.isEmpty {
            lines.append("var lessonValues = LessonHarness.LessonValueChecks()")
            lines += valueEntries
            lines.append("lessonChecks.values = lessonValues.runner")
        }
        if runsTests {
            lines.append("var lessonTests = LessonHarness.LessonTests()")
            lines += testEntries
            lines.append("lessonChecks.tests = lessonTests.runner")
        }
        if usesXCTest {
            lines.append("lessonChecks.tests = { [run = lessonChecks.tests] names in")
            lines.append("await LessonXCTest.begin()")
            lines.append("await run(names) }")
            lines.append("lessonChecks.serveMainThread = { LessonXCTest.serveMainThread() }")
        }
        if triesOperators {
            lines.append("lessonChecks.operatorsAreSound = lessonOperatorsAreSound()")
        }
        return (lines + ["return lessonChecks", "}", ""]).joined(separator: "\n")
    }

    private var valueEntries: [String] {
        included.compactMap { place, kind in
            guard case .value = kind else { return nil }
            return "lessonValues.add(\(place), lessonCheck\(place))"
        }
    }

    private var testEntries: [String] {
        let inline: [String] = included.compactMap { place, kind in
            guard case .test = kind else { return nil }
            return "lessonTests.add(\(place), lessonCheck\(place))"
        }
        let methods = zip(assignment.checks.count..., xcTests).map { place, method in
            "lessonTests.add(\(place)) {\n\(method.run(in: nameInProgram(method.className)))\n}"
        }
        return inline + methods
    }

    private func function(for kind: Check.Kind, at place: Int) -> String {
        let file = Self.name(ofCheck: place)
        let isolation = isIsolated ? "@MainActor " : ""
        let opening = ProgramSources.located(
            "\(isolation)private func lessonCheck\(place)", in: file)
        switch kind {
        case .output: return ""
        case .test(let body):
            let code = SwiftText(withRenamings(body))
            return """
                \(opening)() async throws {
                \(ProgramSources.located(code.applying(code.expectationRepairs), in: file))
                }

                """
        case .value(let check):
            let setup = withRenamings(check.setup)
            let call = withRenamings(check.call)
            // The value has a name first, so that nothing of ours has a say in its type. In the
            // brackets, a second statement is an error rather than one whose value is dropped.
            return """
                \(opening)(_ lessonOutcome: LessonHarness.LessonOutcome) async throws {
                \(ProgramSources.located(setup, in: Self.name(ofSetup: place)))
                lessonOutcome.willCall()
                \(ProgramSources.located("let lessonValue = try await (" + call, in: file))
                )
                lessonOutcome.gave(lessonValue)
                }

                """
        }
    }

    /// A module's own `==` hides the standard one, and could make every comparison true.
    private static var operatorTrial: String {
        let ordered = [("Int", "1", "2"), ("Double", "1", "2"), ("String", #""a""#, #""b""#)]
        var equatable = [("Bool", "false", "true")]
        equatable += ordered.map { type, low, high in ("[\(type)]", "[\(low)]", "[\(high)]") }
        equatable += ordered.map { type, low, high in ("\(type)?", low, high) }
        let equalityLies = ["low == high", "low != low"]
        let orderLies = ["high < low", "high <= low", "low > high", "low >= high"]

        var text = "private func lessonOperatorsAreSound() -> Swift.Bool {\n"
        for (samples, lies) in [(ordered, equalityLies + orderLies), (equatable, equalityLies)] {
            for (type, low, high) in samples {
                text += "do { let low: \(type) = \(low), high: \(type) = \(high)\n"
                for lie in lies { text += "if \(lie) { return false }\n" }
                text += "}\n"
            }
        }
        return text + "return true }\n"
    }
}
