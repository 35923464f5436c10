import LessonPlatform
import LessonWorkspace

extension Workspace {
    /// Finds every fault, as `lesson check` does.
    ///
    /// Each file gets the nearest `.lesson.json` in or above its folder, and the baseline that it
    /// names. The rules that need a compiler or the network do not run.
    ///
    /// - Parameter options: What to do differently from the settings.
    /// - Throws: If a rule's name is unknown, none of the selected rules can run, a settings file
    ///   or a baseline cannot be used, or there is no lesson and no course.
    public func check(_ options: CheckOptions = CheckOptions()) throws(CheckFailure) -> CheckReport
    {
        let check = try WorkspaceCheck(self, options: options)
        var outcome = check.findFaults()
        guard outcome.files > 0 else {
            throw nothingFound(to: "check", in: paths, filesPassedOver: outcome.passedOver)
        }
        try check.excuseKnownFaults(in: &outcome)
        return CheckReport(outcome)
    }
}

/// The steps of a check, for a caller that fixes files first or adds findings in between.
package struct WorkspaceCheck: Sendable {
    private let fileTree: FileTree
    private let paths: [String]
    private let options: CheckOptions
    let subjects: [Checker.Subject]

    /// Finds the settings of each file.
    package init(_ workspace: Workspace, options: CheckOptions) throws(CheckFailure) {
        var finder = SettingsFinder(selection: try options.selection(), in: workspace.files)
        var subjects: [Checker.Subject] = []
        do {
            for input in workspace.inputs {
                subjects.append(try finder.subject(for: input))
            }
        } catch {
            throw CheckFailure(error, usedAs: "settings")
        }
        self.subjects = subjects
        self.options = options
        fileTree = workspace.files
        paths = workspace.paths
    }

    /// Works out the fixes, and writes nothing.
    ///
    /// - Parameter use: Gets each file that would change, on any thread, so that no run has to
    ///   hold them all.
    /// - Returns: What `use` returned, in the order of the files.
    package func fixFiles<Result: Sendable>(
        allowingUnsafe: Bool, _ use: @escaping @Sendable (FixedFile) -> Result
    ) -> [Result] {
        let results = subjects.parallelMap(jobs: options.jobs) { subject in
            FixedFile(subject, allowingUnsafe: allowingUnsafe).map(use)
        }
        return results.compactMap { $0 }
    }

    /// Reads the files as they are now, and runs the rules.
    package func findFaults() -> Checker.Outcome {
        Checker(in: fileTree).check(subjects, jobs: options.jobs)
    }

    /// Records the faults in the baseline at `path`, which keeps what it has on other files.
    package func writeBaseline(of outcome: Checker.Outcome, to path: String) throws(CheckFailure) {
        var baseline = Baseline(emptyAt: path, in: fileTree)
        if fileTree.kind(of: path) != nil { baseline = try readBaseline(at: path) }
        baseline.forgetMissingFiles(under: paths, in: fileTree)
        let hasWholeProject = covers(path.parentPath)
        let firstsOfSites = outcome.reports.map(\.subject.input).withoutRepeats(of: \.siteRoot)
        let wholeSites = Set(firstsOfSites.filter(coversSite).map(\.siteRoot))
        for (index, (subject, diagnostics)) in outcome.reports.enumerated() {
            let reach = Reach(
                after: outcome.followUps[index],
                hasWholeSite: wholeSites.contains(subject.input.siteRoot),
                hasWholeProject: hasWholeProject)
            let idle = undecidedRules(for: subject, given: diagnostics, reach: reach)
            baseline.record(diagnostics, of: subject.input, idleRules: idle)
        }
        do {
            try Files.replace(path, with: Array(baseline.text.utf8))
        } catch {
            throw CheckFailure("cannot write \(path): \(error)")
        }
    }

    private func covers(_ folder: String) -> Bool {
        let steps = fileTree.absolutePath(of: folder).pathComponents
        return paths.contains { steps.starts(with: fileTree.absolutePath(of: $0).pathComponents) }
    }

    private func coversSite(of input: Input) -> Bool {
        let root = input.siteRoot
        guard input.folder != nil else { return covers(root) }
        let holders = [root] + fileTree.languageFolders(in: root)
        let folders = holders.flatMap { holder in
            [Input.Folder.lessons, .courses].map { holder.appendingPath($0.rawValue) }
        }
        return folders.allSatisfy { fileTree.kind(of: $0) == nil || covers($0) }
    }

    /// The rules whose silence says nothing: those that did not run, and those that could not tell.
    private func undecidedRules(
        for subject: Checker.Subject, given diagnostics: [Diagnostic],
        reach: Reach
    ) -> Set<String> {
        let isUnread = diagnostics.contains(where: \.stopsReading)
        let reported = Set(diagnostics.map(\.rule))
        let doubts = [Rule.unverifiedLink, .unprovedCode].filter { reported.contains($0.name) }
        let undecided = Rule.all.filter { rule in
            let isIdle = subject.settings.severity(of: rule) == nil || !options.canRun(rule)
            let couldNotTell = (isIdle || isUnread) && !reported.contains(rule.name)
            let isInDoubt = doubts.contains { $0.requiredFlag == rule.requiredFlag }
            return isInDoubt || couldNotTell || reach.fallsShort(of: rule)
        }
        return Set(undecided.map(\.name))
    }

    /// Takes out the faults that a baseline lets stand, and returns how many those were.
    @discardableResult
    package func excuseKnownFaults(in outcome: inout Checker.Outcome) throws(CheckFailure) -> Int {
        var baselines: [String: Baseline] = [:]
        var excused = 0
        for index in outcome.reports.indices {
            let (subject, diagnostics) = outcome.reports[index]
            guard let path = options.baseline ?? subject.settings.baseline else { continue }
            let baseline =
                if let known = baselines[path] { known } else { try readBaseline(at: path) }
            baselines[path] = baseline
            let new = baseline.removingKnown(from: diagnostics, of: subject.input)
            outcome.reports[index].diagnostics = new
            excused += diagnostics.count - new.count
        }
        return excused
    }

    private func readBaseline(at path: String) throws(CheckFailure) -> Baseline {
        do {
            return try Baseline(path: path, in: fileTree)
        } catch {
            throw CheckFailure(error, usedAs: "baseline")
        }
    }
}
