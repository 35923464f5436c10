import LessonModel
import LessonSyntax

/// One kind of fault: how to find it, why it matters, and examples that are also its tests.
package struct Rule: Sendable {
    /// What the rule is run on.
    enum Check: Sendable {
        case file(@Sendable (LintFile, inout Findings) -> Void)
        case lesson(@Sendable (Located<Lesson>, inout Findings) -> Void)
        /// Those of a lesson's quiz, of checkpoints and of finals.
        case question(@Sendable (Located<Question>, inout Findings) -> Void)
        case exercise(@Sendable (Located<Exercise>, inout Findings) -> Void)
        /// Every string that holds HTML.
        case markup(@Sendable (Markup, inout Findings) -> Void)
    }

    package let name: String
    package let severity: Diagnostic.Severity
    package var isOnByDefault: Bool = true
    package let summary: String
    package let reason: String
    package let examples: [Example]
    let check: Check
}

/// A model's value and its place in the file.
struct Located<Value> {
    let value: Value
    let node: JSONNode
    let file: LintFile

    subscript(key: String) -> JSONNode { node[key] }

    /// Whether these keys are there and of the right type throughout, so that a rule can rely on them.
    func isIntact(_ keys: String...) -> Bool { keys.allSatisfy { file.isIntact(node[$0]) } }
}

/// A string of HTML, parsed.
package struct Markup: Sendable {
    package let html: HTMLDocument
    package let node: JSONNode
    package let isBlock: Bool

    package func place(_ range: Range<Int>) -> Place { .inside(node, range) }
}
