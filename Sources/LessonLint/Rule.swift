import LessonModel
import LessonSyntax
import LessonWorkspace

/// One kind of fault: how to find it, why it matters, and examples that are also its tests.
package struct Rule: Sendable {
    /// What the rule is run on.
    enum Check: Sendable {
        case file(@Sendable (LintFile, inout Findings) -> Void)
        case lesson(@Sendable (Located<Lesson>, inout Findings) -> Void)
        /// Every string that holds HTML, unless it is only ordinary prose.
        case markup(@Sendable (Markup, inout Findings) -> Void)
        /// A translation, beside the file that it was translated from.
        case translation(@Sendable (Translation, inout Findings) -> Void)
        /// JSON, beside the draft that it is built from.
        case built(@Sendable (LoadedFile, _ draft: LoadedFile, inout Findings) -> Void)
        /// The summaries of all of a site's files.
        case site(@Sendable (Site, inout SiteFindings) -> Void)
        /// Found by other means, and only with this flag.
        case withFlag(String)
    }

    package let name: String
    package let severity: Diagnostic.Severity
    package var isOnByDefault: Bool = true
    /// What the fault is, in one sentence.
    package let summary: String
    /// Why it matters, and what is let pass.
    package let reason: String
    package let examples: [Example]
    let check: Check

    /// The severity, and what it takes for the rule to run.
    package var standing: String {
        var parts = [severity.rawValue]
        if let requiredFlag { parts.append("with --\(requiredFlag)") }
        if !isOnByDefault { parts.append("off by default") }
        return parts.joined(separator: ", ")
    }

    var needsOnlyItsFile: Bool {
        switch check {
        case .translation, .built, .site, .withFlag: false
        default: true
        }
    }

    package var requiredFlag: String? {
        if case .withFlag(let flag) = check { flag } else { nil }
    }
}

/// A model's value and its place in the file.
final class Located<Value> {
    let value: Value
    let node: JSONNode
    let file: LintFile

    init(value: Value, node: JSONNode, file: LintFile) {
        self.value = value
        self.node = node
        self.file = file
    }

    subscript(key: String) -> JSONNode { node[key] }

    /// Whether these keys are there and of the right type throughout, so that a rule can rely on
    /// them.
    func isIntact(_ keys: String...) -> Bool { keys.allSatisfy { file.isIntact(node[$0]) } }
}

/// A string of HTML, parsed.
package struct Markup: Sendable {
    package let html: HTMLDocument
    package let node: JSONNode
    package let isBlock: Bool

    package func place(_ range: Range<Int>) -> Place { .inside(node, range) }

    /// Those of the ranges that are outside code.
    func inProse(_ ranges: [Range<Int>]) -> [Range<Int>] {
        guard !ranges.isEmpty else { return [] }
        // Both lists are in order, so one pass over each is enough.
        var code = html.codeRanges[...]
        return ranges.sorted { $0.lowerBound < $1.lowerBound }.filter { range in
            code = code.drop { $0.upperBound <= range.lowerBound }
            return code.first?.contains(range.lowerBound) != true
        }
    }
}
