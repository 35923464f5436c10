import LessonSyntax

extension ProgramSources {
    /// The sources to try next, if these errors may come from how we have put them together.
    func adapted(to errors: [CompilerMessage], ofChecksAlone: Bool) -> ProgramSources? {
        var sources = self
        let outside = errors.filter { $0.file != SwiftSubmission.fileName }
        let module = outside.lazy.compactMap(\.moduleThatTestsLack).first
        if let module, canDoWithout(module) {
            guard sources.checks.droppedImports.insert(module).inserted else { return nil }
        } else if let module, testedModule == nil {
            // A test file's own import can only be of the submission.
            sources.testedModule = module
        } else if !checks.isIsolated, outside.contains(where: \.asksForIsolation) {
            sources.checks.isIsolated = true
        } else if !opensPrivate, ofChecksAlone, !submission.openings.isEmpty {
            sources.opensPrivate = true
        } else if hasLazyGlobals, !errors.isEmpty {
            // Only a script may await at its top level, or have a plain `var` there in Swift 6.
            sources.hasLazyGlobals = false
        } else {
            return nil
        }
        return sources
    }

    private func canDoWithout(_ module: String) -> Bool {
        SwiftText.foreignModules.contains(module)
            || (testedModule != nil && submission.isOwnTarget(module))
    }

    /// The sources without those clashes that a package's tests escape by being a module apart.
    ///
    /// `nil` if there is no such clash.
    func partedFromTests(given errors: [CompilerMessage]) -> ProgramSources? {
        guard testedModule != nil, checks.assignment.checks.isEmpty else { return nil }
        let tests = checks.tests
        var sources = self
        sources.checks.renamedTypes = tests.renamableTypes.intersection(
            submission.tokens.map(\.text))
        for (type, name) in errors.compactMap(\.redundantConformance) {
            sources.checks.droppedExtensions.formUnion(
                tests.extensions(of: type, thatOnlyAdd: name))
        }
        let isSame =
            sources.checks.renamedTypes == checks.renamedTypes
            && sources.checks.droppedExtensions == checks.droppedExtensions
        return isSame ? nil : sources
    }
}

extension CompilerMessage {
    fileprivate var moduleThatTestsLack: String? {
        guard file == ChecksFile.testsName, text.hasPrefix("no such module '") else { return nil }
        return text.split(separator: "'").last.map(String.init)
    }

    fileprivate var redundantConformance: (type: String, name: String)? {
        let quoted = text.split(separator: "'").map(String.init)
        guard text.hasPrefix("redundant conformance of '"), quoted.count > 3 else { return nil }
        return (type: quoted[1], name: quoted[3])
    }

    fileprivate var asksForIsolation: Bool {
        ["main actor", "is 'async' but"].contains(where: text.includes)
    }
}

extension SwiftText {
    /// Its own types, but for those that a string may interpolate, where we could not rename them.
    fileprivate var renamableTypes: Set<String> {
        var own = types.filter { self[$0.keyword] != "extension" }.map(\.name)
        own += outermost(in: tokens.indices).filter { self[$0] == "typealias" }.map { self[$0 + 1] }
        let strings = tokens.filter { $0.kind == .string && $0.text.includes("(") }
        return Set(own).subtracting(strings.flatMap { Self.words(in: $0.text) })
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
