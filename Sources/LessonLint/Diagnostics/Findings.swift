import LessonSyntax
import LessonWorkspace

/// What the rules find in one file.
package struct Findings: Sendable {
    /// A fault as a rule reports it, before its line and column are known.
    struct Finding: Sendable {
        let rule: String
        let severity: Diagnostic.Severity
        let message: String
        let help: String
        let place: Place
        /// The value by which baselines know it, if that is wider than its place.
        let knownBy: JSONNode?
        let related: Counterpart?
        let mend: Mend?
    }

    let file: LoadedFile
    private(set) var found: [Finding] = []
    /// How many findings came after the limit.
    private(set) var overflow: Int = 0
    private var currentRule: String = ""
    private var currentSeverity: Diagnostic.Severity = .error

    package init(in file: LoadedFile) {
        self.file = file
    }

    /// Makes later findings this rule's.
    package mutating func begin(_ rule: Rule, as severity: Diagnostic.Severity) {
        begin(rule.name, as: severity)
    }

    mutating func begin(_ name: String, as severity: Diagnostic.Severity) {
        currentRule = name
        currentSeverity = severity
    }

    /// Reports a value, unless it is missing or of the wrong type: that has been said already.
    package mutating func add(
        _ message: String, help: String, at node: JSONNode, mend: Mend? = nil
    ) {
        guard node.exists, file.shape?.unusable.contains(node.index) != true else { return }
        add(message, help: help, at: .value(node), mend: mend)
    }

    package mutating func add(
        _ message: String, help: String, at place: Place, knownBy: JSONNode? = nil,
        related: Counterpart? = nil,
        mend: Mend? = nil
    ) {
        guard found.count < Limits.diagnosticsPerFile else {
            overflow += 1
            return
        }
        let finding = Finding(
            rule: currentRule,
            severity: currentSeverity,
            message: message,
            help: help,
            place: place,
            knownBy: knownBy,
            related: related,
            mend: mend)
        found.append(finding)
    }

    /// The findings with their lines, columns and excerpts, in the order of the file.
    package var diagnostics: [Diagnostic] {
        guard !found.isEmpty else { return [] }
        var diagnostics = locatedFindings()
        if file.draft != nil {
            diagnostics = Self.withoutEchoesOfDraftFaults(diagnostics).inFileOrder
        }
        if overflow > 0 { diagnostics.append(overflowError) }
        return diagnostics
    }

    private func locatedFindings() -> [Diagnostic] {
        var locator = Locator(file)
        let findings = found.sorted { $0.place.order < $1.place.order }
        let spots = findings.map { locator.spot(of: $0.place) }
        let locations = locator.locations(of: spots)
        let related = Counterpart.locations(of: findings.map(\.related))
        let anchors = Place.anchors(of: findings.map(\.place))
        let diagnostics = findings.enumerated().map { index, finding in
            let known = finding.knownBy.map { locator.spot(of: .value($0)) } ?? spots[index]
            return Diagnostic(
                rule: finding.rule,
                severity: finding.severity,
                message: finding.message,
                help: finding.help,
                location: locations[index],
                related: related[index],
                fix: finding.mend.flatMap { locator.fix(for: $0) },
                fingerprint: locator.fingerprint(of: known, rule: finding.rule),
                anchor: anchors[index])
        }
        // Only now can a place inside a string be ordered against one in the file's own text.
        return spots.indices
            .sorted { spots[$0].bytes.lowerBound < spots[$1].bytes.lowerBound }
            .map { diagnostics[$0] }
    }

    /// The stand-in for a key that a draft's fault leaves open is no second fault.
    private static func withoutEchoesOfDraftFaults(_ diagnostics: [Diagnostic]) -> [Diagnostic] {
        let draftFault = Rule.draftFault.name
        let faultyLines = Set(diagnostics.filter { $0.rule == draftFault }.map(\.line))
        return diagnostics.filter { $0.rule == draftFault || !faultyLines.contains($0.line) }
    }

    private var overflowError: Diagnostic {
        let limit = Limits.diagnosticsPerFile
        return Diagnostic(
            rule: Rule.pastLimit.name,
            severity: .error,
            message: "\(overflow) more faults are past the limit of \(limit) for one file",
            help: "Mend these and check again.",
            location: file.location(of: .startOfFile))
    }
}
