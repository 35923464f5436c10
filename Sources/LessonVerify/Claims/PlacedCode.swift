import LessonLint
import LessonSyntax

/// Code and where it stands in its file.
struct PlacedCode: Sendable {
    let text: String
    let node: JSONNode
    var element: CodeElement?

    /// The block's start tag, or the whole value.
    var whole: Place {
        guard let element else { return .value(node) }
        return .inside(node, (element.frame ?? element.pre).range)
    }

    func place(ofAttribute name: StaticString) -> Place {
        element?.holder(of: name)?.range(ofAttribute: name).map { .inside(node, $0) } ?? whole
    }

    /// The token that a compiler's error points at.
    func place(of fault: CodeFault) -> Place {
        guard fault.line > 0 else { return whole }
        let start = fault.offset(in: text)
        let token = CodeToken.tokens(of: text).first { $0.range.lowerBound == start }
        return place(of: token?.range ?? start..<start)
    }

    /// - Parameter range: In the code's UTF-8.
    func place(of range: Range<Int>) -> Place {
        guard let element else { return .inside(node, range) }
        let start = element.sourceOffset(ofCode: range.lowerBound)
        return .inside(node, start..<element.sourceOffset(ofCode: range.upperBound))
    }
}
