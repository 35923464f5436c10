import LessonLocale
import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// Runs the rules that look across files. Only the files that have something to report are read a
/// second time.
struct SiteChecker {
    /// What a file may have to be read again for.
    struct FollowUp: Sendable {
        var findings: [SiteFindings.Finding] = []
        /// The file that this one was translated from.
        var original: Summary?
        /// The draft that this JSON is built from.
        var draft: Summary?

        /// Whether it would come to the same. A file that has changed has a new summary.
        func isSame(as other: FollowUp) -> Bool {
            original === other.original && draft === other.draft
                && findings.elementsEqual(other.findings) {
                    $0.message == $1.message && $0.help == $1.help && $0.related === $1.related
                }
        }
    }

    /// What a follow-up came to, which a later run on the same summaries can use again.
    struct Conclusion: Sendable {
        let index: Int
        let summary: Summary
        let followUp: FollowUp
        let diagnostics: [Diagnostic]
    }

    private let summaries: [Summary]
    /// By the file's summary.
    private var followUps: [ObjectIdentifier: FollowUp] = [:]

    init(_ summaries: [Summary], in fileTree: FileTree) {
        self.summaries = summaries
        // A draft stands in for its JSON, and brings its neighbours into that site.
        let drafts = summaries.draftsOfBuiltFiles
        var roots: [String: String] = [:]
        for (built, draft) in drafts.sorted(by: <) {
            followUps[ObjectIdentifier(summaries[built])] = FollowUp(draft: summaries[draft])
            roots[summaries[draft].input.siteRoot] = summaries[built].input.siteRoot
        }
        let written = summaries.indices.filter { drafts[$0] == nil }.map { summaries[$0] }
        let sites = Dictionary(grouping: written) { roots[$0.input.siteRoot] ?? $0.input.siteRoot }

        let rules = Self.rulesThatAreOn(forAnyOf: summaries)
        let idsBelow = Self.idsBelow(among: sites)
        for (root, files) in sites {
            let site = Site(files, idsBelow: idsBelow[root] ?? [], in: fileTree)
            for rule in rules { run(rule, on: site) }
            pairTranslations(in: site)
        }
        guard sites.count > 1 else { return }
        // Each language may have a tree of folders to itself.
        let homes = Dictionary(grouping: written) {
            Home(of: $0.input, language: LanguageTag($0.language))
        }
        for files in homes.values { pairTranslations(in: Site(files, in: fileTree)) }
    }

    func conclusions(jobs: Int, reusing earlier: [Conclusion]) -> [Conclusion] {
        let known = Dictionary(earlier.map { (ObjectIdentifier($0.summary), $0) }) { one, _ in one }
        let due = summaries.indices.compactMap { index in
            followUps[ObjectIdentifier(summaries[index])].map { (index: index, followUp: $0) }
        }
        return due.parallelMap(jobs: jobs) { [summaries] index, followUp in
            let summary = summaries[index]
            let same = known[ObjectIdentifier(summary)].flatMap {
                $0.followUp.isSame(as: followUp) ? $0.diagnostics : nil
            }
            return Conclusion(
                index: index, summary: summary, followUp: followUp,
                diagnostics: same ?? Self.diagnostics(of: followUp, in: summary))
        }
    }

    /// For each root with a course, the ids of the lessons that are sorted into folders under it.
    private static func idsBelow(among sites: [String: [Summary]]) -> [String: Set<String>] {
        let rootsOfCourses = Set(sites.filter { $1.contains(where: \.isCourse) }.keys)
        var ids: [String: Set<String>] = [:]
        for (root, files) in sites where !rootsOfCourses.contains(root) {
            let ancestors = sequence(first: root) {
                $0.parentPath.count < $0.count ? $0.parentPath : nil
            }
            guard let home = ancestors.first(where: rootsOfCourses.contains) else { continue }
            ids[home, default: []].formUnion(files.map(\.id))
        }
        return ids
    }

    private static func rulesThatAreOn(forAnyOf summaries: [Summary]) -> [Rule] {
        // Thousands of files share a few settings.
        var distinct: [ObjectIdentifier: Settings] = [:]
        for summary in summaries {
            distinct[ObjectIdentifier(summary.subject.settings)] = summary.subject.settings
        }
        return Rule.all.filter { rule in
            distinct.values.contains { $0.severity(of: rule) != nil }
        }
    }

    private mutating func run(_ rule: Rule, on site: Site) {
        guard case .site(let check) = rule.check else { return }
        var findings = SiteFindings(rule: rule)
        check(site, &findings)
        for finding in findings.found {
            followUps[ObjectIdentifier(finding.file), default: FollowUp()].findings.append(finding)
        }
    }

    private mutating func pairTranslations(in site: Site) {
        for editions in site.editions where editions.count > 1 { pairTranslations(editions) }
    }

    private mutating func pairTranslations(_ files: [Summary]) {
        let editions = files.filter { $0.isLesson || $0.course != nil }
        let lineage = Lineage(editions.map(\.member))
        for edition in editions where followUps[ObjectIdentifier(edition)]?.original == nil {
            guard let language = lineage.original(of: edition.member) else { continue }
            let original = editions.first { $0.language == language }
            // Two English lessons under `cs` and `it` are of two subjects.
            if original?.isAwaitingTranslation == true, edition.isAwaitingTranslation { continue }
            followUps[ObjectIdentifier(edition), default: FollowUp()].original = original
        }
    }

    private static func diagnostics(of followUp: FollowUp, in summary: Summary) -> [Diagnostic] {
        let original = followUp.original.flatMap { summary.mayDiffer(from: $0) ? $0 : nil }
        guard original != nil || followUp.draft != nil || !followUp.findings.isEmpty else {
            return []
        }
        let file = summary.readAgain()
        guard let root = file.root else { return [] }
        let settings = summary.subject.settings
        var findings = Findings(in: file.loaded)
        var others: [ObjectIdentifier: LintFile] = [:]
        for finding in followUp.findings {
            guard let severity = settings.severity(of: finding.rule) else { continue }
            findings.begin(finding.rule, as: severity)
            findings.add(
                finding.message,
                help: finding.help,
                at: finding.place(file, root),
                related: counterpart(of: finding, among: &others))
        }
        if let original {
            let translation = Translation(file, of: original.readAgain(), in: original.language)
            for (rule, severity) in settings.rules {
                guard case .translation(let check) = rule.check else { continue }
                findings.begin(rule, as: severity)
                check(translation, &findings)
            }
        }
        if let draft = followUp.draft {
            let source =
                draft.language.isEmpty && !summary.language.isEmpty
                ? LoadedFile(draft.input, language: file.loaded.language) : LoadedFile(draft.input)
            for (rule, severity) in settings.rules {
                guard case .built(let check) = rule.check else { continue }
                findings.begin(rule, as: severity)
                check(file.loaded, source, &findings)
            }
        }
        return findings.diagnostics
    }

    /// - Parameter others: The files that have been read for earlier findings.
    private static func counterpart(
        of finding: SiteFindings.Finding, among others: inout [ObjectIdentifier: LintFile]
    ) -> Counterpart? {
        guard let related = finding.related else { return nil }
        let other = others[ObjectIdentifier(related)] ?? related.readAgain()
        others[ObjectIdentifier(related)] = other
        return other.root.map { other.pointing(at: finding.place(other, $0)) }
    }
}

extension Summary {
    fileprivate func readAgain() -> LintFile {
        LintFile(LoadedFile(input))
    }

    /// False if no rule on translations would find anything.
    fileprivate func mayDiffer(from original: Summary) -> Bool {
        guard facetDigest == original.facetDigest, stampedLanguage == nil,
            !prose.mayFallShort(of: original.prose)
        else { return true }
        let names = prose.names(missingFrom: original.prose)
        guard !names.isEmpty else { return false }
        // They may stand anywhere in the original. Its bytes tell far sooner than both files do.
        guard let bytes = try? original.input.read() else { return true }
        return !names.allSatisfy(bytes.includes)
    }
}
