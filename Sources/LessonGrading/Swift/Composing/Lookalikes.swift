import LessonModel

/// What the code declares by chance, and the checks would use in place of what their author meant.
///
/// Only a solution can show what that is, so without one there are none.
struct Lookalikes {
    /// Its functions and variables with the name of a library's that the checks use, such as `max`.
    private(set) var libraryNames: Set<String> = []
    /// Its members with the name of one that the test file adds to a type, such as `isSorted`.
    private(set) var members: Set<String> = []

    var isEmpty: Bool { libraryNames.isEmpty && members.isEmpty }

    init() {}

    init(in submission: SwiftSubmission, for checks: ChecksFile) {
        guard !checks.assignment.solution.isBlank else { return }
        let code = submission.code
        let values = code.topLevelItems.filter { [.function, .variable].contains($0.kind) }
        libraryNames = Set(values.flatMap(\.names))
            .subtracting(SwiftText(checks.assignment.solution).topLevelNames)
        if !libraryNames.isEmpty {
            libraryNames.formIntersection(SwiftText(checks.code).namesFromElsewhere)
            libraryNames.subtract(checks.tests.topLevelNames)
            // Another file that cannot see it would get the library's too.
            libraryNames.subtract(submission.namesInSeveralFiles)
        }

        let places = code.types.flatMap { code.outermost(in: $0.body) }
        members = Set(code.names(after: SwiftText.valueKeywords, among: places))
            .intersection(checks.tests.namesOnlyInExtensions)
        if !members.isEmpty { members.formIntersection(RenamableNames(in: checks).members) }
    }
}

extension SwiftText {
    /// The names that it uses, but for labels and its own variables.
    fileprivate var namesFromElsewhere: Set<String> {
        let uses = tokens.indices.filter { self[$0 + 1] != ":" }.flatMap(unqualifiedNames)
        return Set(uses).subtracting(names(after: ["let", "var"], among: tokens.indices))
    }

    /// A new name for any other would also change a test's id, or how a value is encoded.
    fileprivate var namesOnlyInExtensions: Set<String> {
        let added = Set(plainExtensions.flatMap { outermost(in: $0.body) })
        let others = tokens.indices.filter { !added.contains($0) }
        return Set(names(after: Self.valueKeywords, among: added))
            .subtracting(names(after: Self.valueKeywords.union(["case"]), among: others))
            .filter { !$0.hasPrefix("test") }
    }
}
