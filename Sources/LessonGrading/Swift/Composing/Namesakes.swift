import LessonModel

/// The top-level names that the code and the test file have both chosen by chance.
struct Namesakes {
    /// Those that the solution does without. Any other may be a helper for the code to use.
    private(set) var unneeded: Set<String> = []
    /// Those of functions and variables that the test file can keep to itself.
    private(set) var privateToTests: Set<String> = []
    /// Those of them that the code is tried with in one file only.
    private(set) var privateToCode: Set<String> = []
    /// The rest of them, which the checks can see but must never call in place of their own.
    private(set) var disfavoredInCode: Set<String> = []
    /// Those that the solution spells and does not declare. It may or may not need them.
    private(set) var doubtful: Set<String> = []

    /// - Parameter cleared: Doubtful names that the solution is known to do without.
    init(of submission: SwiftSubmission, and checks: ChecksFile, cleared: Set<String> = []) {
        let shared = checks.tests.topLevelNames.intersection(submission.code.topLevelNames)
        guard !shared.isEmpty else { return }
        guard !checks.assignment.solution.isBlank else {
            // One that asserts is surely the tests' own. With the same parameters it still clashes.
            privateToTests = shared.intersection(checks.tests.assertingHelpers)
                .subtracting(checks.tests.possibleWrappers)
            disfavoredInCode = privateToTests
            return
        }
        let solution = SwiftText(checks.assignment.solution)
        unneeded = shared.subtracting(solution.namesInUse).union(cleared)
        doubtful = shared.subtracting(unneeded).subtracting(solution.topLevelNames)
        // `Shelf.total` means the code's, and would find the test file's own.
        let modules = checks.tests.imports.map(\.module) + [BuildPlan.moduleName, "main"]
        privateToTests = unneeded.subtracting(
            SwiftText(checks.code).names(qualifiedBy: Set(modules)))
        // Another file that cannot see a function may call one of the system's in its place.
        let functions = submission.code.topLevelItems.filter { $0.kind == .function }
        disfavoredInCode = privateToTests.intersection(functions.flatMap(\.names))
            .intersection(submission.namesInSeveralFiles)
        privateToCode = privateToTests.subtracting(disfavoredInCode)
    }

    /// Stops hiding the code's names. Once that is done, it stops hiding the test file's.
    mutating func widen() {
        disfavoredInCode = privateToTests
        if privateToCode.isEmpty { privateToTests = [] }
        privateToCode = []
    }
}

extension SwiftSubmission {
    fileprivate var namesInSeveralFiles: Set<String> {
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
    fileprivate var topLevelNames: Set<String> { Set(topLevelItems.flatMap(\.names)) }

    fileprivate var assertingHelpers: [String] {
        let helpers = topLevelItems.filter { item in
            let words = item.range.map { self[$0] }
            let asserts = words.contains {
                ["#expect", "#require", "Issue"].contains($0) || $0.hasPrefix("XCT")
            }
            return item.kind == .function && asserts && !words.contains("@Test")
        }
        return helpers.flatMap(\.names)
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
            let members = Set(self.names(after: ["let", "var", "func"], among: places))
            for index in bodies.joined() { names[index] = names[index].subtracting(members) }
        }
        return Set(names.joined())
    }
}
