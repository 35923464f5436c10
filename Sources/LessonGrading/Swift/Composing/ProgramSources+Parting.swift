import LessonModel
import LessonSyntax

extension ProgramSources {
    /// The sources without the clashes that come from the tests and the code being one module.
    ///
    /// `nil` if there is no such clash.
    func partedFromTests(given errors: [CompilerMessage]) -> ProgramSources? {
        var sources = self
        let clashing = namesakes.unneeded.intersection(
            errors.filter(\.isClashOfNames).flatMap(\.quotedNames))
        sources.checks.renamedTypes.formUnion(checks.renamableTypes.intersection(clashing))
        if testsAreModuleApart {
            // There, the tests' types would hide none that the code declares or imports.
            sources.checks.renamedTypes.formUnion(
                checks.renamableTypes.intersection(submission.tokens.map(\.text)))
            for (type, name) in errors.compactMap(\.redundantConformance) {
                sources.checks.droppedExtensions.formUnion(
                    checks.tests.extensions(of: type, thatOnlyAdd: name))
            }
        }
        let isSame =
            sources.checks.renamedTypes == checks.renamedTypes
            && sources.checks.droppedExtensions == checks.droppedExtensions
        return isSame ? nil : sources
    }

    /// The sources with each helper as visible as it was written. `nil` if they all are.
    var withNamesakesShared: ProgramSources? {
        guard !namesakes.privateToTests.isEmpty else { return nil }
        var sources = self
        sources.namesakes.share()
        sources.checks.privateNames = []
        return sources
    }

    /// Whether they were written for a package, and so offer the code nothing.
    private var testsAreModuleApart: Bool {
        testedModule != nil && checks.assignment.checks.isEmpty
    }
}

extension ChecksFile {
    /// The test file's types, but for those that are spelt where we could not rename them.
    fileprivate var renamableTypes: Set<String> {
        let strings = SwiftText(code).tokens.filter { $0.kind == .string }.map(\.text)
        // An interpolation, a described value or a bare name, as against a test's title.
        let spellings = strings.filter { $0.includes("(") || !$0.includes(" ") }
        let texts = spellings + assignment.checks.compactMap(\.returns)
        return tests.ownTypes.subtracting(texts.flatMap(SwiftText.words))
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
    fileprivate var ownTypes: Set<String> {
        let nominal = types.filter { self[$0.keyword] != "extension" }.map(\.name)
        let aliases = outermost(in: tokens.indices).filter { self[$0] == "typealias" }
        return Set(nominal + aliases.map { self[$0 + 1] })
    }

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
