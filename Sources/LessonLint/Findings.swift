import LessonLoading
import LessonSyntax

/// Where a rule found something. Lines and columns are only worked out for what is reported.
package enum Place: Sendable {
    case value(JSONNode)
    /// Bytes of a string's decoded text.
    case inside(JSONNode, Range<Int>)
    /// Bytes of the file's text.
    case source(Range<Int>)

    package static let startOfFile: Place = .source(0..<0)
}

/// A fix as a rule states it: new text for each place. Inside a string the text is escaped for the rule.
package struct Mend: Sendable {
    let safety: Fix.Safety
    let edits: [(place: Place, text: String)]

    static func safe(_ place: Place, _ text: String) -> Mend { Mend(safety: .safe, edits: [(place, text)]) }
    static func unsafe(_ place: Place, _ text: String) -> Mend { Mend(safety: .unsafe, edits: [(place, text)]) }
}

/// What the rules find in one file.
package struct Findings: Sendable {
    struct Finding: Sendable {
        let rule: String
        let severity: Diagnostic.Severity
        let message: String
        let help: String
        let place: Place
        let related: Location?
        let mend: Mend?
    }

    let file: LoadedFile
    private(set) var found: [Finding] = []
    /// How many findings came after the limit.
    private(set) var overflow: Int = 0
    private var rule: (name: String, severity: Diagnostic.Severity) = ("", .error)

    package init(in file: LoadedFile) { self.file = file }

    /// Makes later findings this rule's.
    package mutating func begin(_ rule: Rule, as severity: Diagnostic.Severity) { begin(rule.name, as: severity) }

    mutating func begin(_ name: String, as severity: Diagnostic.Severity) { rule = (name, severity) }

    /// Reports a value, unless it is missing or of the wrong type: that has been said already.
    package mutating func add(_ message: String, help: String, at node: JSONNode, mend: Mend? = nil) {
        guard node.exists, file.shape?.unusable.contains(node.index) != true else { return }
        add(message, help: help, at: .value(node), mend: mend)
    }

    package mutating func add(
        _ message: String, help: String, at place: Place, related: Location? = nil, mend: Mend? = nil
    ) {
        guard found.count < Limits.diagnosticsPerFile else {
            overflow += 1
            return
        }
        found.append(
            Finding(
                rule: rule.name, severity: rule.severity, message: message, help: help, place: place, related: related,
                mend: mend))
    }

    /// The findings with their lines, columns and excerpts, in the order of the file.
    package var diagnostics: [Diagnostic] {
        guard !found.isEmpty else { return [] }
        var locator: Locator = Locator(file)
        let ordered: [Finding] = found.sorted { $0.place.order < $1.place.order }
        let ranges: [Range<Int>] = ordered.map { locator.sourceRange(of: $0.place) }
        let fixes: [Fix?] = ordered.map { file.draft == nil ? $0.mend.map { locator.fix(for: $0) } : nil }
        var diagnostics: [Diagnostic] = ordered.indices.sorted { ranges[$0].lowerBound < ranges[$1].lowerBound }.map {
            index in
            let finding: Finding = ordered[index]
            return Diagnostic(
                rule: finding.rule, severity: finding.severity, message: finding.message, help: finding.help,
                location: locator.location(of: finding.place, in: ranges[index]), related: finding.related,
                fix: fixes[index],
                fingerprint: locator.fingerprint(of: finding.place, in: ranges[index], rule: finding.rule),
                anchor: finding.place.anchor)
        }
        if file.draft != nil {
            // The stand-in for a key that a draft's fault leaves open is no second fault.
            let lines: Set<Int> = Set(diagnostics.filter { $0.rule == Rule.draftFault.name }.map(\.line))
            diagnostics = diagnostics.filter { $0.rule == Rule.draftFault.name || !lines.contains($0.line) }.sorted {
                ($0.line, $0.column) < ($1.line, $1.column)
            }
        }
        if overflow > 0 {
            diagnostics.append(
                Diagnostic(
                    rule: Rule.pastLimit.name, severity: .error,
                    message: "\(overflow) more faults are past the limit of \(Limits.diagnosticsPerFile) for one file",
                    help: "Mend these and check again.", location: locator.location(of: .startOfFile, in: 0..<0)))
        }
        return diagnostics
    }
}

extension Place {
    package var node: JSONNode? {
        switch self {
        case .value(let node), .inside(let node, _): node
        case .source: nil
        }
    }

    var anchor: String {
        let question: JSONNode? = node.flatMap {
            sequence(first: $0) { $0.exists ? $0.parent : nil }.prefix(4).first { $0.count < 20 && $0["q"].exists }
        }
        return question?["q"].string.map { String(StableHash(of: [$0]).hex.prefix(8)) } ?? ""
    }

    fileprivate var order: (Int, Int) {
        switch self {
        case .value(let node): (node.range.lowerBound, -1)
        case .inside(let node, let range): (node.range.lowerBound, range.lowerBound)
        case .source(let range): (range.lowerBound, -1)
        }
    }
}
