import LessonGrader
import LessonLint
import LessonSyntax

/// Something that a lesson says of its code, what it takes to prove it, and how to judge the evidence.
struct Claim: Sendable {
    /// How far a Swift block was checked.
    enum Depth: String, CaseIterable, Sendable {
        case run, compiled
        case parsed = "only parsed"
        case skipped
    }

    struct Objection: Sendable {
        let rule: Rule
        let message: String
        let help: String
        let place: Place
    }

    struct Exam: Sendable {
        let code: String
        let assignment: Assignment
    }

    var snippets: [Snippet] = []
    var exam: Exam?
    /// Gets the evidence on each snippet and then on the exam.
    let judge: @Sendable ([Evidence]) -> (depth: Depth?, objections: [Objection])
}

/// Code and where it stands in its file.
struct PlacedCode: Sendable {
    let text: String
    let node: JSONNode
    var element: CodeElement?

    /// The block's start tag, or the whole value.
    var whole: Place { element.map { .inside(node, ($0.frame ?? $0.pre).range) } ?? .value(node) }

    func place(ofAttribute name: StaticString) -> Place {
        element?.holder(of: name)?.range(ofAttribute: name).map { .inside(node, $0) } ?? whole
    }

    /// The token that a compiler's error points at. One past the last line is at the end.
    func place(of fault: Evidence.Fault) -> Place {
        guard fault.line > 0 else { return whole }
        let starts: [Int] = [0] + text.ranges(ofBytes: "\n").map(\.upperBound)
        let start: Int = min(
            fault.line <= starts.count ? starts[fault.line - 1] + max(0, fault.column - 1) : .max, text.utf8.count)
        let range: Range<Int> =
            CodeToken.tokens(of: text).first { $0.range.lowerBound == start }?.range ?? start..<start
        guard let element else { return .inside(node, range) }
        return .inside(
            node, element.sourceOffset(ofCode: range.lowerBound)..<element.sourceOffset(ofCode: range.upperBound))
    }
}
