import LessonPlatform

/// What a check does differently from the settings files, as the flags of `lesson check` do.
public struct CheckOptions: Sendable {
    /// The only rules or groups to run, whether the settings have them on or off. `default` and
    /// `all` are groups. With `nil`, the settings decide.
    public var select: [String]?
    /// The rules or groups to leave out.
    public var ignore: [String]
    /// The path of the faults to let stand, in place of the baseline that the settings name.
    public var baseline: String?

    /// The flags, such as `compile`, whose rules the caller runs by its own means.
    package var provedFlags: Set<String> = []
    /// How many files are worked on at once.
    package var jobs: Int = Environment.processorCount

    /// Makes options that change nothing unless they are given.
    ///
    /// - Parameters:
    ///   - select: As `--select`, with one name to an element.
    ///   - ignore: As `--ignore`, with one name to an element.
    ///   - baseline: As `--baseline`.
    public init(select: [String]? = nil, ignore: [String] = [], baseline: String? = nil) {
        self.select = select
        self.ignore = ignore
        self.baseline = baseline
    }

    /// Refuses what a check would refuse, before any file has been looked for.
    package func validate() throws(CheckFailure) {
        _ = try selection()
    }

    func selection() throws(CheckFailure) -> Settings.Selection {
        var selection = Settings.Selection()
        if let select { selection.only = try Self.ruleNames(in: select) }
        selection.ignored = try Self.ruleNames(in: ignore)

        // A check in which no selected rule runs would pass whatever the files hold.
        guard select?.isEmpty != true else { throw CheckFailure("the selection names no rule") }
        let selected = Rule.all.filter { selection.only?.contains($0.name) == true }
        if let flag = selected.first?.requiredFlag, !selected.contains(where: canRun) {
            throw CheckFailure("the selected rules only run with --\(flag)")
        }
        return selection
    }

    func canRun(_ rule: Rule) -> Bool {
        rule.requiredFlag.map(provedFlags.contains) ?? true
    }

    private static func ruleNames(in names: [String]) throws(CheckFailure) -> Set<String> {
        var ruleNames = Set<String>()
        for name in names {
            ruleNames.formUnion(try Rule.known(as: name).map(\.name))
        }
        return ruleNames
    }
}
