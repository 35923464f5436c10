import LessonSyntax

/// One entry of an `ignore` key, which silences a rule within the object that has the key.
struct Silence: Sendable {
    /// A rule or a group.
    private let name: String
    private let rules: [Rule]
    /// The JSON Pointer of the lesson, the question or the exercise.
    private let scope: String
    private let location: Location

    static func all(in file: LintFile) -> [Silence] {
        guard let root = file.root else { return [] }
        var silences: [Silence] = []
        for holder in [root] + file.items.map(\.node) where holder["ignore"].kind == .array {
            for entry in holder["ignore"].values {
                guard let name = entry.string else { continue }
                let silence = Silence(
                    name: name, rules: Rule.named(name) ?? [], scope: holder.pointer,
                    location: file.location(of: .value(entry)))
                silences.append(silence)
            }
        }
        return silences
    }

    fileprivate func covers(_ diagnostic: Diagnostic) -> Bool {
        !diagnostic.stopsReading && rules.contains { $0.name == diagnostic.rule }
            && (diagnostic.pointer + "/").hasPrefix(scope + "/")
    }

    /// A report on this entry if it silences none of `found`, although its rules had their chance.
    func objection(given found: [Diagnostic], in subject: Checker.Subject) -> Diagnostic? {
        let haveAllRun = rules.allSatisfy { rule in
            subject.settings.severity(of: rule) != nil && rule.requiredFlag == nil
                && (rule.needsOnlyItsFile || subject.input.wasWalked)
        }
        guard haveAllRun, !found.contains(where: covers),
            let severity = subject.settings.severity(of: .unusedIgnore)
        else { return nil }
        let isKnown = !rules.isEmpty
        return Diagnostic(
            rule: Rule.unusedIgnore.name,
            severity: severity,
            message: isKnown
                ? "\(name.quoted) finds nothing here to ignore" : "unknown rule \(name.quoted)",
            help: isKnown
                ? "Remove it."
                : suggestion(
                    for: name, among: Rule.knownNames, otherwise: "`lesson rules` lists them."),
            location: location,
            fingerprint: StableHash(of: [Rule.unusedIgnore.name, name]).hex)
    }
}

extension [Silence] {
    /// The diagnostics that none of these silences.
    func sift(_ diagnostics: [Diagnostic]) -> [Diagnostic] {
        diagnostics.filter { diagnostic in !contains { $0.covers(diagnostic) } }
    }
}

extension Rule {
    static let unusedIgnore: Rule = .init(
        name: "unused-ignore",
        severity: .warning,
        summary: "An entry of `ignore` silences nothing.",
        reason: """
            It would hide the next fault of its kind. Entries for rules that are off, or that \
            need a flag, are left alone.
            """,
        examples: [
            .lesson(
                bad: #""summary": "Tea.", "ignore": [▸"leftover-todo"]"#,
                good: #""summary": "TODO is a mark.", "ignore": ["leftover-todo"]"#)
        ],
        // It is worked out from what all the other rules have found.
        check: .site { _, _ in })
}
