import LessonModel
import LessonSyntax

/// What the test file declares and could call something else, with no change to what it checks.
struct RenamableNames {
    let types: Set<String>
    /// Its top-level functions and variables. A test is not among them, since its name is its id.
    let values: Set<String>
    /// What its extensions add. One may overload a member of the system's, and then fail to compile.
    let members: Set<String>
    /// Those of them that are static, and so can hardly do that.
    let staticMembers: Set<String>

    init(in checks: ChecksFile) {
        let fixed = checks.namesInText.union(checks.tests.possibleWrappers)
        types = checks.tests.ownTypes.subtracting(fixed)

        // Inside an extension, a bare name may mean a member that the code is to declare.
        let solution = checks.solution ?? SwiftText("")
        let ofSolution = solution.names(
            after: SwiftKeywords.declarations, among: solution.tokens.indices)
        values = checks.tests.ownValues.subtracting(fixed).subtracting(ofSolution)

        // Only a solution shows that a member is not meant for the code to use.
        let places = checks.solution == nil ? [] : checks.tests.placesInPlainExtensions
        let statics = places.filter { checks.tests[$0 - 1] == "static" }
        members = Set(checks.tests.names(after: SwiftKeywords.values, among: places))
            .subtracting(fixed)
            .subtracting(solution.tokens.indices.flatMap(solution.names))
        staticMembers = members.intersection(
            checks.tests.names(after: SwiftKeywords.values, among: statics))
    }
}

extension ChecksFile {
    /// The names that are spelt where we could not change them.
    fileprivate var namesInText: Set<String> {
        let strings = lexedCode.tokens.filter { $0.kind == .string }.map(\.text)
        // An interpolation, a described value or a bare name, as against a test's title.
        let spellings = strings.filter { $0.includes("(") || !$0.includes(" ") }
        let texts = spellings + assignment.checks.compactMap(\.returns)
        return Set(texts.flatMap(SwiftText.words))
    }
}

extension SwiftText {
    fileprivate var ownTypes: Set<String> {
        let nominal = types.filter { self[$0.keyword] != "extension" }.map(\.name)
        let aliases = outermost(in: tokens.indices).filter { self[$0] == "typealias" }
        return Set(nominal + aliases.map { self[$0 + 1] })
    }

    fileprivate var ownValues: Set<String> {
        Set(valueItems.filter { !holdsTest(in: $0.range) }.flatMap(\.names))
    }

    /// The outermost tokens of the extensions that add no test, and no protocol that would ask for a
    /// member by its name.
    var placesInPlainExtensions: [Int] {
        let plain = types.filter { type in
            let header = outermost(in: type.keyword..<type.body.lowerBound).map { self[$0] }
            return header.first == "extension" && !holdsTest(in: type.body)
                && !header.prefix { $0 != "where" }.contains(":")
        }
        return plain.flatMap { outermost(in: $0.body) }
    }

    private func holdsTest(in range: Range<Int>) -> Bool {
        range.contains { self[$0].hasPrefix("@Test") }
    }
}
