import LessonDrafts
import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// A check that is kept up to date while files are edited. It finds what `Workspace.check` would,
/// and reads again only what has changed.
package struct LiveCheck: Sendable {
    /// A lesson or a course, as far as a link to it needs.
    package struct Listing: Sendable {
        package let input: Input
        package let id: String
        package let courseID: String
        /// In lowercase.
        package let language: String
        package let isLesson: Bool
        package let member: Lineage.Member
    }

    /// One file, and what its own rules found.
    private struct Entry: Sendable {
        var subject: Checker.Subject
        /// `nil` for unsaved text.
        let status: Files.Status?
        /// `nil` for other JSON.
        var checked: Checker.CheckedFile?
        var isCurrent: Bool = false
    }

    package private(set) var files: FileTree = .disk
    private let folders: [String]
    /// The paths that have unsaved text, of which some may lie outside the folders.
    private var openPaths: Set<String> = []
    private var check: Result<WorkspaceCheck, CheckFailure>?
    private var entries: [Entry] = []
    /// By `key(of:)`.
    private var indices: [String: Int] = [:]
    private var conclusions: [SiteChecker.Conclusion] = []

    package init(folders: [String]) {
        self.folders = folders
    }

    package var listings: [Listing] {
        entries.compactMap(\.checked?.summary).map {
            Listing(
                input: $0.input, id: $0.id, courseID: $0.courseID, language: $0.language,
                isLesson: $0.isLesson, member: $0.member)
        }
    }

    /// `nil` for a file that is none of ours.
    package func subject(at path: String) -> Checker.Subject? {
        let current = files.input(at: path)
        var subject = indices[current.absolutePath].flatMap { entries[$0].checked?.summary.subject }
        // While the settings cannot be used, nothing is checked, and the last text checked is old.
        subject?.input.origin = current.origin
        return subject
    }

    /// Lays unsaved text over a file, or with `nil` takes it off.
    package mutating func setText(_ bytes: [UInt8]?, at path: String) {
        guard let bytes else {
            files.removeBytes(at: path)
            openPaths.remove(path)
            return noteChangesOnDisk()
        }
        files.setBytes(bytes, at: path)
        let wasOpen = !openPaths.insert(path).inserted
        let input = files.input(at: path)
        let isListed = !input.isNamedAsDraft || Draft.hasHeader(SourceText(decoding: bytes))
        if wasOpen, isListed, let index = indices[input.absolutePath] {
            entries[index].subject.input = entries[index].subject.input.holding(bytes)
            entries[index].isCurrent = false
        } else if !wasOpen || isListed || indices[input.absolutePath] != nil {
            noteChangesOnDisk()
        }
    }

    /// Has the next check search the folders again, and read the settings again.
    package mutating func noteChangesOnDisk() {
        check = nil
    }

    /// - Throws: If a settings file or a baseline cannot be used.
    package mutating func findFaults() throws(CheckFailure) -> Checker.Outcome {
        let check = try (self.check ?? search()).get()
        let checker = Checker(in: files)
        let due = entries.indices.filter { !entries[$0].isCurrent }
        let checked = due.map { entries[$0].subject }.parallelMap {
            checker.checkAlone($0, comparesTranslations: true)
        }
        for (index, file) in zip(due, checked) {
            entries[index].checked = file
            entries[index].isCurrent = true
        }
        var outcome = checker.outcome(
            of: entries.map(\.checked), jobs: 1, conclusions: &conclusions)
        try check.excuseKnownFaults(in: &outcome)
        return outcome
    }

    /// Those of one file's faults that no baseline lets stand.
    package func newFaults(among diagnostics: [Diagnostic], of subject: Checker.Subject)
        -> [Diagnostic]
    {
        var outcome = Checker.Outcome(of: subject, with: diagnostics)
        // A baseline that cannot be used is reported by `findFaults`.
        _ = try? check?.get().excuseKnownFaults(in: &outcome)
        return outcome.diagnostics
    }

    private mutating func search() -> Result<WorkspaceCheck, CheckFailure> {
        let result = Result { () throws(CheckFailure) in
            try WorkspaceCheck(workspace, options: CheckOptions())
        }
        check = result
        guard case .success(let found) = result else { return result }
        let keys = found.subjects.map { key(of: $0.input.path) }
        entries = zip(found.subjects, keys).map(entry)
        indices = keys.firstPlaces
        return result
    }

    /// The absolute path with the links to folders followed, which a walk does not do.
    package func key(of path: String) -> String { files.input(at: path).absolutePath }

    /// The folders, and the open files outside them that may be ours.
    private var workspace: Workspace {
        let inside = folders.map { files.absolutePath(of: $0).appendingPath("") }
        let open = openPaths.sorted().map { files.input(at: $0) }
        var outside = open.filter { input in
            !inside.contains(where: input.absolutePath.hasPrefix)
        }
        if !outside.isEmpty {
            // A link in the folders may lead to them.
            let linked = Set(
                Workspace(inputs: [], paths: folders, in: files).inputs.map { key(of: $0.path) })
            outside.removeAll { linked.contains($0.absolutePath) }
        }
        let sites = Set(outside.filter { $0.folder != nil }.map(\.siteRoot)).sorted()
        // An editor may take one language's folder for the root, and the originals lie beside it.
        let languages = Set(open.filter { $0.folderLanguage != nil }.map(\.siteRoot))
            .subtracting(sites).sorted().flatMap(files.languageFolders)
            .filter { !inside.contains(where: $0.appendingPath("").hasPrefix) }
        let strays = outside.filter { $0.folder == nil }.compactMap { input -> Input? in
            var stray = input
            stray.isExpected = input.isNamedAsDraft
            guard input.isNamedAsDraft else { return input.path.hasSuffix(".json") ? stray : nil }
            return Draft.hasHeader(SourceText(decoding: (try? input.read()) ?? [])) ? stray : nil
        }
        return Workspace(inputs: strays, paths: folders + sites + languages, in: files)
    }

    /// The entry that is known already, unless the file or its settings have changed.
    private func entry(for subject: Checker.Subject, key: String) -> Entry {
        guard case .disk = subject.input.origin,
            let status = try? Files.status(of: subject.input.path)
        else { return Entry(subject: subject, status: nil) }
        if let known = indices[key].map({ entries[$0] }), case .disk = known.subject.input.origin,
            known.status == status, known.subject.settings.isSame(as: subject.settings),
            known.subject.settings.baseline == subject.settings.baseline
        {
            return known
        }
        return Entry(subject: subject, status: status)
    }
}
