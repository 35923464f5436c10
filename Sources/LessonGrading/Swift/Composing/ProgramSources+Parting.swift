import LessonModel
import LessonSyntax

extension ProgramSources {
    /// The sources without the clashes that come from the tests and the code being one module.
    ///
    /// `nil` if there is no such clash.
    func partedFromTests(given errors: [CompilerMessage]) -> ProgramSources? {
        var sources = self
        let clashing = errors.clashingNames
        let renamable = RenamableNames(in: checks)
        sources.checks.renamed.formUnion(
            renamable.types.union(renamable.values).intersection(namesakes.unneeded)
                .intersection(clashing))
        sources.checks.renamedMembers.formUnion(renamable.staticMembers.intersection(clashing))
        if testsAreModuleApart {
            // There, the tests' types would hide none that the code declares or imports.
            sources.checks.renamed.formUnion(
                renamable.types.intersection(submission.tokens.map(\.text)))
            for (type, name) in errors.compactMap(\.redundantConformance) {
                sources.checks.droppedExtensions.formUnion(
                    checks.tests.extensions(of: type, thatOnlyAdd: name))
            }
        }
        let isSame =
            sources.checks.renamed == checks.renamed
            && sources.checks.renamedMembers == checks.renamedMembers
            && sources.checks.droppedExtensions == checks.droppedExtensions
        return isSame ? nil : sources
    }

    /// The sources with less made private. `nil` if nothing is.
    var withNamesakesWidened: ProgramSources? {
        guard !namesakes.privateToTests.isEmpty else { return nil }
        var sources = self
        sources.namesakes.widen()
        return sources
    }

    /// The sources, given that the solution needs no helper. `nil` if these errors would stay.
    func withDoubtsCleared(given errors: [CompilerMessage]) -> ProgramSources? {
        let cleared = namesakes.doubtful.intersection(errors.clashingNames)
        guard !cleared.isEmpty else { return nil }
        var sources = self
        sources.namesakes = Namesakes(of: submission, and: checks, cleared: cleared)
        return sources
    }

    /// Whether they were written for a package, and so offer the code nothing.
    private var testsAreModuleApart: Bool {
        testedModule != nil && checks.assignment.checks.isEmpty
    }
}

extension [CompilerMessage] {
    fileprivate var clashingNames: Set<String> {
        Set(filter(\.isClashOfNames).flatMap(\.quotedNames))
    }
}

extension CompilerMessage {
    fileprivate var redundantConformance: (type: String, name: String)? {
        let names = quotedNames
        guard text.hasPrefix("redundant conformance of '"), names.count > 1 else { return nil }
        return (type: names[0], name: names[1])
    }
}

extension SwiftText {
    /// The tokens of each extension that adds this protocol, and nothing that is called directly.
    fileprivate func extensions(of type: String, thatOnlyAdd name: String) -> [Range<Int>] {
        let named = types.filter { $0.name == type && self[$0.keyword] == "extension" }
        return named.compactMap { found in
            let header = (found.keyword..<found.body.lowerBound - 1).map { self[$0] }
            guard header.last == name, !header.contains(",") else { return nil }
            // An assertion compares through the conformance, but an `==` calls the extension's own.
            let isIdle = name == "Equatable" && !compares(outside: found.body)
            return found.body.isEmpty || isIdle ? found.keyword..<found.body.upperBound + 1 : nil
        }
    }

    private func compares(outside range: Range<Int>) -> Bool {
        tokens.indices.contains { self[$0] + self[$0 + 1] == "==" && !range.contains($0) }
    }
}
