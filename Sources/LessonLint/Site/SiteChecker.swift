import LessonLoading
import LessonPlatform
import LessonSyntax

/// Runs the rules that look across files. Only the files that have something to report are read a second time.
struct SiteChecker {
    private struct Work: Sendable {
        var findings: [SiteFindings.Finding] = []
        /// The file that this one was translated from, if they differ.
        var original: Summary?
    }

    private let summaries: [Summary]
    private var work: [ObjectIdentifier: Work] = [:]

    init(_ summaries: [Summary]) {
        self.summaries = summaries
        var settings: [ObjectIdentifier: Settings] = [:]
        for summary in summaries { settings[ObjectIdentifier(summary.subject.settings)] = summary.subject.settings }
        let rules: [Rule] = Rule.all.filter { rule in settings.values.contains { $0.severity(of: rule) != nil } }
        for files in Dictionary(grouping: summaries, by: \.input.siteRoot).values {
            let site: Site = Site(files)
            for rule in rules {
                guard case .site(let check) = rule.check else { continue }
                var findings: SiteFindings = SiteFindings(rule: rule)
                check(site, &findings)
                for finding in findings.found {
                    work[ObjectIdentifier(finding.file), default: Work()].findings.append(finding)
                }
            }
            pairTranslations(
                Array(site.lessons.values) + Dictionary(grouping: files.filter { $0.course != nil }, by: \.id).values)
        }
    }

    private mutating func pairTranslations(_ groups: [[Summary]]) {
        for group in groups where group.count > 1 {
            let editions: [Summary] = group.filter { ($0.isLesson || $0.course != nil) && !$0.language.isEmpty }
            guard let original = editions.first(where: { $0.language.prefix { $0 != "-" } == "en" }) ?? editions.first
            else { continue }
            for edition in editions
            where edition.language != original.language && edition.facetDigest != original.facetDigest {
                work[ObjectIdentifier(edition), default: Work()].original = original
            }
        }
    }

    /// By the file's place among the summaries.
    func diagnostics(jobs: Int) -> [(index: Int, diagnostics: [Diagnostic])] {
        let due: [(index: Int, summary: Summary, work: Work)] = summaries.enumerated().compactMap { index, summary in
            work[ObjectIdentifier(summary)].map { (index, summary, $0) }
        }
        return due.parallelMap(jobs: jobs) { ($0.index, Self.locate($0.work, in: $0.summary)) }
    }

    private static func locate(_ work: Work, in summary: Summary) -> [Diagnostic] {
        let file: LintFile = LintFile(LoadedFile(summary.input))
        guard let root = file.root else { return [] }
        var findings: Findings = Findings(in: file.loaded)
        for finding in work.findings {
            guard let severity = summary.subject.settings.severity(of: finding.rule) else { continue }
            findings.begin(finding.rule, as: severity)
            let related: Location? = finding.related.flatMap { other, place in
                let file: LintFile = LintFile(LoadedFile(other.input))
                return file.root.map { file.location(of: place(file, $0)) }
            }
            findings.add(finding.message, help: finding.help, at: finding.place(file, root), related: related)
        }
        guard let original = work.original else { return findings.diagnostics }
        let translation: Translation = Translation(
            file, of: LintFile(LoadedFile(original.input)), in: original.language)
        for (rule, severity) in summary.subject.settings.rules {
            guard case .translation(let check) = rule.check else { continue }
            findings.begin(rule, as: severity)
            check(translation, &findings)
        }
        return findings.diagnostics
    }
}

extension LintFile {
    func location(of place: Place) -> Location {
        var locator: Locator = Locator(loaded)
        return locator.location(of: place)
    }
}
