import LessonModel
import LessonSyntax

/// The top-level names that the code and the test file have both chosen by chance.
struct Namesakes {
    /// Those that the solution does without. Any other may be a helper for the code to use.
    private(set) var unneeded: Set<String> = []
    /// Those of functions and variables that the test file can keep to itself.
    private(set) var privateToTests: Set<String> = []
    /// Those of them that the code is tried with in one file only.
    private(set) var privateToCode: Set<String> = []
    /// Those of them whose helper asserts. A check that called the code's would assert nothing.
    private var asserting: Set<String> = []
    /// Those that the solution spells and does not declare. It may or may not need them.
    private(set) var doubtful: Set<String> = []

    /// The code's functions that the checks can see, but must never call in place of their own.
    ///
    /// No others are, since an `abs` of the code's would then lose to the standard library's too.
    var disfavoredInCode: Set<String> { asserting.subtracting(privateToCode) }

    /// - Parameter cleared: Doubtful names that the solution is known to do without.
    init(of submission: SwiftSubmission, and checks: ChecksFile, cleared: Set<String> = []) {
        let shared = checks.tests.topLevelNames.intersection(submission.code.topLevelNames)
        guard !shared.isEmpty else { return }
        guard let solution = checks.solution else {
            // One that asserts is surely the tests' own. With the same parameters it still clashes.
            privateToTests = shared.intersection(checks.tests.assertingHelpers)
                .subtracting(checks.tests.possibleWrappers)
            asserting = privateToTests
            return
        }
        unneeded = shared.subtracting(solution.namesInUse).union(cleared)
        doubtful = shared.subtracting(unneeded).subtracting(solution.topLevelNames)
        // `Shelf.total` means the code's, and would find the test file's own.
        let modules = checks.tests.imports.map(\.module) + [BuildPlan.moduleName, "main"]
        privateToTests = unneeded.subtracting(checks.lexedCode.names(qualifiedBy: Set(modules)))
        asserting = privateToTests.intersection(checks.tests.assertingHelpers)
        // Another file that cannot see a function may call one of the system's in its place.
        let functions = submission.code.topLevelItems.filter { $0.kind == .function }
        let widelyUsed = submission.namesInSeveralFiles.intersection(functions.flatMap(\.names))
        privateToCode = privateToTests.subtracting(widelyUsed)
    }

    /// Stops hiding the code's names. Once that is done, it stops hiding the test file's.
    mutating func widen() {
        if privateToCode.isEmpty { privateToTests = [] }
        privateToCode = []
    }
}

extension SwiftSubmission {
    var namesInSeveralFiles: Set<String> {
        guard !otherParts.isEmpty else { return [] }
        var firstParts: [String: Int] = [:]
        var names: Set<String> = []
        for index in tokens.indices {
            let part = partIndex(ofToken: index)
            for name in code.unqualifiedNames(at: index) {
                if firstParts[name, default: part] != part { names.insert(name) }
                firstParts[name] = part
            }
        }
        return names
    }
}

extension SwiftText {
    /// The top-level functions that assert, by themselves or through one another.
    fileprivate var assertingHelpers: Set<String> {
        var callers: [String: [String]] = [:]
        for item in topLevelItems where item.kind == .function {
            let words = Set(item.range.map { self[$0] })
            guard !words.contains("@Test") else { continue }
            for word in words { callers[word, default: []] += item.names }
        }
        var unread = callers.keys.filter {
            ["#expect", "#require", "Issue"].contains($0) || $0.hasPrefix("XCT")
        }
        var helpers: Set<String> = []
        while let word = unread.popLast() {
            unread += (callers[word] ?? []).filter { helpers.insert($0).inserted }
        }
        return helpers
    }

    fileprivate func names(qualifiedBy modules: Set<String>) -> [String] {
        let qualified = tokens.indices.filter { index in
            let isInterpolated =
                tokens[index].kind == .string && !modules.isDisjoint(with: names(at: index))
            return isInterpolated || (modules.contains(self[index - 2]) && self[index - 1] == ".")
        }
        return qualified.flatMap(names)
    }

    /// All that it spells, but where that can only mean a parameter or a member.
    fileprivate var namesInUse: Set<String> {
        var names = tokens.indices.map(unqualifiedNames)
        for keyword in tokens.indices where self[keyword] == "func" {
            guard let body = body(ofFunctionAt: keyword) else { continue }
            let signature = keyword..<body.lowerBound
            let labelled = signature.filter { self[$0 + 1] == ":" }
            let parameters = Set(labelled.map { self[$0] })
            for index in labelled + body { names[index].subtract(parameters) }
        }
        for bodies in Dictionary(grouping: types, by: \.name).values.map({ $0.map(\.body) }) {
            let places = bodies.flatMap(outermost)
            let members = Set(self.names(after: SwiftKeywords.values, among: places))
            for index in bodies.joined() { names[index] = names[index].subtracting(members) }
        }
        return Set(names.joined())
    }
}
