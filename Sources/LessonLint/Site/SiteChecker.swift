import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// Runs the rules that look across files. Only the files that have something to report are read a
/// second time.
struct SiteChecker {
    /// What a file has to be read again for.
    private struct FollowUp: Sendable {
        var findings: [SiteFindings.Finding] = []
        /// The file that this one was translated from, if they differ.
        var original: Summary?
    }

    private let summaries: [Summary]
    /// By the file's summary.
    private var followUps: [ObjectIdentifier: FollowUp] = [:]

    init(_ summaries: [Summary], in fileTree: FileTree) {
        self.summaries = summaries
        let rules = Self.rulesThatAreOn(forAnyOf: summaries)
        for files in Dictionary(grouping: summaries, by: \.input.siteRoot).values {
            let site = Site(files, in: fileTree)
            for rule in rules { run(rule, on: site) }
            for editions in site.editions where editions.count > 1 { pairTranslations(editions) }
        }
    }

    /// By the file's place among the summaries.
    func diagnostics(jobs: Int) -> [(index: Int, diagnostics: [Diagnostic])] {
        let due = summaries.indices.compactMap { index in
            followUps[ObjectIdentifier(summaries[index])].map { (index: index, followUp: $0) }
        }
        return due.parallelMap(jobs: jobs) { [summaries] in
            ($0.index, Self.diagnostics(of: $0.followUp, in: summaries[$0.index]))
        }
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

    /// The original is the English file, or else the first.
    private mutating func pairTranslations(_ files: [Summary]) {
        let editions = files.filter { ($0.isLesson || $0.course != nil) && !$0.language.isEmpty }
        let english = editions.first { $0.language == "en" || $0.language.hasPrefix("en-") }
        guard let original = english ?? editions.first else { return }
        for edition in editions where edition.language != original.language {
            guard edition.facetDigest != original.facetDigest else { continue }
            followUps[ObjectIdentifier(edition), default: FollowUp()].original = original
        }
    }

    private static func diagnostics(of followUp: FollowUp, in summary: Summary) -> [Diagnostic] {
        let file = summary.readAgain()
        guard let root = file.root else { return [] }
        let settings = summary.subject.settings
        var findings = Findings(in: file.loaded)
        for finding in followUp.findings {
            guard let severity = settings.severity(of: finding.rule) else { continue }
            findings.begin(finding.rule, as: severity)
            findings.add(
                finding.message,
                help: finding.help,
                at: finding.place(file, root),
                related: relatedLocation(of: finding))
        }
        if let original = followUp.original {
            let translation = Translation(file, of: original.readAgain(), in: original.language)
            for (rule, severity) in settings.rules {
                guard case .translation(let check) = rule.check else { continue }
                findings.begin(rule, as: severity)
                check(translation, &findings)
            }
        }
        return findings.diagnostics
    }

    private static func relatedLocation(of finding: SiteFindings.Finding) -> Location? {
        guard let other = finding.related?.readAgain(), let root = other.root else { return nil }
        return other.location(of: finding.place(other, root))
    }
}

extension Summary {
    fileprivate func readAgain() -> LintFile {
        LintFile(LoadedFile(input))
    }
}
