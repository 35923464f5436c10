import LessonSyntax

/// What one rule finds across files.
struct SiteFindings {
    /// A way to find a place, since the file has to be read again first.
    typealias Finder = @Sendable (LintFile, _ root: JSONNode) -> Place

    /// A fault in a file that is only known by its summary.
    struct Finding: Sendable {
        let rule: Rule
        let file: Summary
        let message: String
        let help: String
        let place: Finder
        /// The file to compare with, in which `place` finds the other end.
        let related: Summary?
    }

    let rule: Rule
    private(set) var found: [Finding] = []

    init(rule: Rule) {
        self.rule = rule
    }

    mutating func add(
        _ message: String, help: String, in file: Summary, related: Summary? = nil,
        at place: @escaping Finder
    ) {
        let finding = Finding(
            rule: rule, file: file, message: message, help: help, place: place, related: related)
        found.append(finding)
    }

    /// Reports the value of a top-level key, or the file where it has none.
    mutating func add(
        _ message: String, help: String, in file: Summary, related: Summary? = nil,
        atKey key: String
    ) {
        add(message, help: help, in: file, related: related) { _, root in
            .value(root[key].exists ? root[key] : root)
        }
    }
}
