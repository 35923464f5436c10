import LessonSyntax

/// Which rules run on a file, how much each matters, and their options.
package final class Settings: Sendable {
    package enum Level: String, CaseIterable, Sendable {
        case off
        /// At the rule's own severity.
        case on
        case note, warning, error
    }

    /// What `--select` and `--ignore` say.
    package struct Selection: Sendable {
        package var only: Set<String>?
        package var ignored: Set<String>

        package init(only: Set<String>? = nil, ignored: Set<String> = []) {
            self.only = only
            self.ignored = ignored
        }
    }

    let rules: [(rule: Rule, severity: Diagnostic.Severity)]
    /// What is run on each file, without the rules' pages, which cost time to carry along.
    let ownChecks: [(name: String, severity: Diagnostic.Severity, check: Rule.Check)]
    private let severities: [String: Diagnostic.Severity]
    package let style: HouseStyle
    /// The absolute path of the baseline that the settings file names.
    package let baseline: String?

    package static let standard: Settings = Settings(
        levels: [:], selection: Selection(), style: HouseStyle(), baseline: nil)

    init(levels: [String: Level], selection: Selection, style: HouseStyle, baseline: String?) {
        self.style = style
        self.baseline = baseline
        // Selecting a few rules must not let a file pass because it could not be read at all.
        let unreadable: [String] = [Rule.unreadableFile, .jsonSyntax, .pastLimit, .notALesson, .draftFault].map(\.name)
        rules = Rule.all.compactMap { rule in
            let level: Level = levels[rule.name] ?? (rule.isOnByDefault ? .on : .off)
            let isSelected: Bool =
                selection.only.map { $0.contains(rule.name) || unreadable.contains(rule.name) } ?? (level != .off)
            return isSelected && !selection.ignored.contains(rule.name)
                ? (rule, Diagnostic.Severity(rawValue: level.rawValue) ?? rule.severity) : nil
        }
        ownChecks = rules.filter(\.rule.needsOnlyItsFile).map { ($0.rule.name, $0.severity, $0.rule.check) }
        severities = Dictionary(uniqueKeysWithValues: rules.map { ($0.rule.name, $0.severity) })
    }

    /// `nil` where the rule is off.
    package func severity(of rule: Rule) -> Diagnostic.Severity? { severities[rule.name] }
}

/// The options of the rules that have any.
package struct HouseStyle: Sendable {
    enum Counted: String, CaseIterable {
        case questions, options, takeaways, hints, words
    }

    var languages: [String] = []
    var counts: [Counted: ClosedRange<Int>] = [:]
    var linkHosts: [String] = []
    var bannedPhrases: [String] = []
    /// Hosts that `--links` may contact although their address is private.
    package var privateHosts: [String] = []
    package var linkSeconds: Double = 10

    package init() {}
}
