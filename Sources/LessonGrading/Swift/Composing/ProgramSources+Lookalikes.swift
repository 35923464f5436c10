import LessonModel
import LessonSyntax

// A lookalike is what the code declares by chance, and the checks would use in place of what their
// author meant. Only a solution can show what that is.
extension ProgramSources {
    /// The sources in which the checks see no lookalike. `nil` if there is none.
    var withLookalikesApart: ProgramSources? {
        guard let solution = checks.solution else { return nil }
        var sources = self
        sources.privateLookalikes = lookalikesOfLibraries(beyond: solution)
        sources.checks.renamedMembers = lookalikesOfMembers
        let hasNone = sources.privateLookalikes.isEmpty && sources.checks.renamedMembers.isEmpty
        return hasNone ? nil : sources
    }

    /// The code's functions and variables with a name that the checks take from a library, as `max`.
    private func lookalikesOfLibraries(beyond solution: SwiftText) -> Set<String> {
        let extra = Set(submission.code.valueItems.flatMap(\.names))
            .subtracting(solution.topLevelNames)
        guard !extra.isEmpty else { return [] }
        return extra.intersection(checks.lexedCode.namesFromElsewhere)
            .subtracting(checks.tests.topLevelNames)
            // Another file that cannot see it would get the library's too.
            .subtracting(submission.namesInSeveralFiles)
    }

    /// What the code adds to a library's type under a name that the test file adds too, as `isSorted`.
    private var lookalikesOfMembers: Set<String> {
        let shared = submission.code.namesAddedToOtherTypes.intersection(
            checks.tests.namesOfAddedHelpers)
        return shared.isEmpty ? [] : shared.intersection(RenamableNames(in: checks).members)
    }
}

extension SwiftText {
    /// The names that it calls, and those that it uses and does not declare as variables.
    fileprivate var namesFromElsewhere: Set<String> {
        let called = tokens.indices.filter { self[$0 + 1] == "(" }.flatMap(unqualifiedNames)
        // A colon follows a label.
        let used = tokens.indices.filter { self[$0 + 1] != ":" }.flatMap(unqualifiedNames)
        let variables = names(after: ["let", "var"], among: tokens.indices)
        return Set(used).subtracting(variables).union(called)
    }

    /// The members that it adds to types which it does not declare. An operator has no name.
    fileprivate var namesAddedToOtherTypes: Set<String> {
        let own = Set(types.filter { self[$0.keyword] != "extension" }.map(\.name))
        let places = types.filter { !own.contains($0.name) }.flatMap { outermost(in: $0.body) }
        let named = places.filter { $0 + 1 < tokens.count && tokens[$0 + 1].kind == .word }
        return Set(names(after: SwiftKeywords.values, among: named))
    }

    /// The members of its plain extensions, unless a test or another member has that name too.
    ///
    /// A new name for such a one would change the test's id, or how a value is encoded.
    fileprivate var namesOfAddedHelpers: Set<String> {
        let added = Set(placesInPlainExtensions)
        let places = outermost(in: tokens.indices) + types.flatMap { outermost(in: $0.body) }
        let others = places.filter { !added.contains($0) }
        return Set(names(after: SwiftKeywords.values, among: added))
            .subtracting(names(after: SwiftKeywords.values.union(["case"]), among: others))
    }
}
