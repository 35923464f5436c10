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
        let quoted = errors.map { $0.text.split(separator: "'").map(String.init) }
        let ownTypes = tests.types.filter { tests[$0.keyword] != "extension" }.map(\.name)
        let named = Set(quoted.joined()).intersection(submission.tokens.map(\.text))

        var sources = self
        sources.checks.renamedTypes.formUnion(named.intersection(ownTypes))
        for parts in quoted where parts.count > 3 && parts[0] == "redundant conformance of " {
            let extensions = tests.extensions(of: parts[1], conformingTo: parts[3])
            sources.checks.droppedExtensions.formUnion(extensions)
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

    fileprivate var asksForIsolation: Bool {
        ["main actor", "is 'async' but"].contains(where: text.includes)
    }
}

extension SwiftText {
    /// The tokens of each extension that adds this one protocol and no other.
    fileprivate func extensions(of type: String, conformingTo name: String) -> [Range<Int>] {
        let named = types.filter { $0.name == type && self[$0.keyword] == "extension" }
        return named.compactMap { found in
            let header = (found.keyword..<found.body.lowerBound - 1).map { self[$0] }
            guard header.last == name, !header.contains(",") else { return nil }
            return found.keyword..<found.body.upperBound + 1
        }
    }
}
