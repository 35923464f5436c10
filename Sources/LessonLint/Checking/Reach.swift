/// Which of the files that one file is judged beside may have lain outside a run.
struct Reach {
    private let mayLackOriginal: Bool
    private let mayLackDraft: Bool
    private let mayLackRestOfSite: Bool

    /// - Parameters:
    ///   - hasWholeSite: Whether the run holds each folder of the file's site.
    ///   - hasWholeProject: Whether it holds the baseline's folder, in which an original or a draft
    ///     may lie anywhere.
    init(after followUp: SiteChecker.FollowUp?, hasWholeSite: Bool, hasWholeProject: Bool) {
        let isPart = !hasWholeSite || !hasWholeProject
        mayLackRestOfSite = !hasWholeSite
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
