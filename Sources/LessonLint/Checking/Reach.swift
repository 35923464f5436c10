import LessonPlatform
import LessonWorkspace

/// Which of the files that one file is judged beside may have lain outside a run.
struct Reach {
    private let mayLackOriginal: Bool
    private let mayLackDraft: Bool
    private let mayLackRestOfSite: Bool

    /// - Parameters:
    ///   - roots: The steps of each absolute path that the run was given.
    ///   - project: Those of the baseline's folder. An original or a draft may lie anywhere in it.
    init(
        around input: Input, after followUp: SiteChecker.FollowUp?, roots: [[String]],
        project: [String]
    ) {
        func covers(_ folder: [String]) -> Bool { roots.contains { folder.starts(with: $0) } }
        mayLackRestOfSite = !covers(input.siteRoot.pathComponents)
        let isPart = mayLackRestOfSite || !covers(project)
        mayLackOriginal = isPart && followUp?.original == nil
        mayLackDraft = isPart && followUp?.draft == nil
    }

    /// Whether the rule's silence may be for want of another file.
    func fallsShort(of rule: Rule) -> Bool {
        switch rule.check {
        case .translation: mayLackOriginal
        case .built: mayLackDraft
        // That one looks on the disk, whatever the run holds.
        case .site: mayLackRestOfSite && rule.name != Rule.missingFile.name
        case .file, .lesson, .markup, .withFlag: false
        }
    }
}
