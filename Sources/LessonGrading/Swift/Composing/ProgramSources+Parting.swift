import LessonModel
import LessonSyntax

extension ProgramSources {
    /// The sources without the clashes that come from the tests and the code being one module.
    ///
    /// `nil` if there is no such clash.
    func partedFromTests(given errors: [CompilerMessage]) -> ProgramSources? {
        var sources = self
        let namesakes = namesakes(in: errors)
        sources.checks.privateNames.formUnion(namesakes.subtracting(checks.tests.ownTypes))
        sources.checks.renamedTypes.formUnion(namesakes.intersection(checks.renamableTypes))
        if testsAreModuleApart {
            // There, they would not hide a type that the code takes from a library either.
            sources.checks.renamedTypes.formUnion(
                checks.renamableTypes.intersection(submission.tokens.map(\.text)))
            for (type, name) in errors.compactMap(\.redundantConformance) {
                sources.checks.droppedExtensions.formUnion(
                    checks.tests.extensions(of: type, thatOnlyAdd: name))
            }
        }
        let isSame =
            sources.checks.privateNames == checks.privateNames
            && sources.checks.renamedTypes == checks.renamedTypes
            && sources.checks.droppedExtensions == checks.droppedExtensions
        return isSame ? nil : sources
    }

    /// Whether they were written for a package, and so offer the code nothing.
    private var testsAreModuleApart: Bool {
        testedModule != nil && checks.assignment.checks.isEmpty
    }

    /// The names in these errors that the code and the tests have both chosen by chance.
    private func namesakes(in errors: [CompilerMessage]) -> Set<String> {
        let clashing = errors.filter(\.isClashOfNames).flatMap(\.quotedNames)
        let shared = Set(clashing)
            .intersection(checks.tests.topLevelNames)
            .intersection(submission.code.topLevelNames)
        if testsAreModuleApart { return shared }
        // A helper may be meant for the code to use, and only a solution shows which are.
        let solution = checks.assignment.solution
        return solution.isBlank ? [] : shared.subtracting(SwiftText(solution).globalNames)
    }
}

extension ChecksFile {
    /// The test file's types, but for those that are spelt where we could not rename them.
    fileprivate var renamableTypes: Set<String> {
        let strings = SwiftText(code).tokens.filter { $0.kind == .string && $0.text.includes("(") }
        let texts = strings.map(\.text) + assignment.checks.compactMap(\.returns)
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
    fileprivate var topLevelNames: [String] { topLevelItems.flatMap(\.names) }

    fileprivate var ownTypes: Set<String> {
        let nominal = types.filter { self[$0.keyword] != "extension" }.map(\.name)
        let aliases = outermost(in: tokens.indices).filter { self[$0] == "typealias" }
        return Set(nominal + aliases.map { self[$0 + 1] })
    }

    /// What it declares at its top level, and all that it may take from another file.
    fileprivate var globalNames: Set<String> {
        let mentions = tokens.indices.filter { self[$0 - 1] != "." || self[$0 - 2] == "." }
        let locals = mentions.filter { ["let", "var", "for"].contains(self[$0 - 1]) }
        return Set(mentions.flatMap { Self.words(in: self[$0]) })
            .subtracting((locals + parameters).map { self[$0] })
            .union(topLevelNames)
    }

    /// The tokens that name or label a parameter of a function.
    private var parameters: [Int] {
        let functions = tokens.indices.filter { self[$0] == "func" }
        return functions.flatMap { keyword -> [Int] in
            guard let start = (keyword..<tokens.count).first(where: { self[$0] == "(" }),
                let end = partner(of: start)
            else { return [] }
            return (start..<end).filter { self[$0 + 1] == ":" || self[$0 + 2] == ":" }
        }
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
