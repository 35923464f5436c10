import LessonSyntax

/// What a test's failure may spell that neither the learner nor the author wrote.
struct AddedNames {
    /// `nil` if a type has the module's name, and so is what a message means by it.
    private let module: String?
    private let renamed: [String]

    init(of sources: ProgramSources) {
        let moduleName = sources.module
        let isShadowed = sources.submission.declarations.contains { $0.name == moduleName }
        module = isShadowed ? nil : moduleName
        renamed = sources.checks.renamed.union(sources.checks.renamedMembers).sorted()
    }

    func removed(from failure: String) -> String {
        var text = failure
        if let module { text = text.replacing(bytes: module + ".", with: "") }
        for name in renamed {
            text = text.replacing(bytes: name + ChecksFile.renamingSuffix, with: name)
        }
        return text
    }
}
