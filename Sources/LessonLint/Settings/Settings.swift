import LessonSyntax

/// Which rules run on a file, how much each matters, and their options.
package final class Settings: Sendable {
    /// What a settings file says of a rule.
    package enum Level: String, CaseIterable, Sendable, Decodable {
        case off
        /// At the rule's own severity.
        case on
        case note, warning, error

        fileprivate var severity: Diagnostic.Severity? {
            switch self {
            case .off, .on: nil
            case .note: .note
            case .warning: .warning
            case .error: .error
            }
        }
    }

    /// What `--select` and `--ignore` say, by the names of single rules.
    package struct Selection: Sendable {
        package var only: Set<String>?
        package var ignored: Set<String>

        package init(only: Set<String>? = nil, ignored: Set<String> = []) {
            self.only = only
            self.ignored = ignored
        }

        fileprivate func includes(_ rule: Rule, at level: Level) -> Bool {
            if ignored.contains(rule.name) { return false }
            guard let only else { return level != .off }
            // Selecting a few rules must not let a file pass because it could not be read at all.
            return only.contains(rule.name) || Rule.namesThatStopReading.contains(rule.name)
        }
    }

    /// The default rules.
    package static let standard: Settings = .init(nil)

    /// The rules that are on.
    let rules: [(rule: Rule, severity: Diagnostic.Severity)]
    /// What is run on each file, without the rules' pages, which cost time to carry along.
    let ownChecks: [(name: String, severity: Diagnostic.Severity, check: Rule.Check)]
    private let severities: [String: Diagnostic.Severity]
    package let style: HouseStyle
    /// The absolute path of the baseline that the settings file names.
    package let baseline: String?

    package init(_ file: SettingsFile?, selection: Selection = Selection()) {
        style = file?.style ?? HouseStyle()
        baseline = file?.baseline
        rules = Rule.all.compactMap { rule in
            let level = file?.levels[rule.name] ?? (rule.isOnByDefault ? .on : .off)
            guard selection.includes(rule, at: level) else { return nil }
            return (rule, level.severity ?? rule.severity)
        }
        ownChecks = rules.filter(\.rule.needsOnlyItsFile).map { rule, severity in
            (rule.name, severity, rule.check)
        }
        severities = Dictionary(uniqueKeysWithValues: rules.map { ($0.rule.name, $0.severity) })
    }

    /// Whether the same rules would find the same under both.
    func isSame(as other: Settings) -> Bool {
        severities == other.severities && style == other.style
    }

    /// `nil` where the rule is off.
    package func severity(of rule: Rule) -> Diagnostic.Severity? { severities[rule.name] }
}
