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
        } else if hasLazyGlobals, !errors.isEmpty,
            TopLevelFlow(submission).canBeScript(inSwift: checks.assignment.swiftVersion)
        {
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
}

extension CompilerMessage {
    fileprivate var moduleThatTestsLack: String? {
        guard file == ChecksFile.testsName, text.hasPrefix("no such module '") else { return nil }
        return quotedNames.last
    }

    fileprivate var asksForIsolation: Bool {
        ["main actor", "is 'async' but"].contains(where: text.includes)
    }
}
