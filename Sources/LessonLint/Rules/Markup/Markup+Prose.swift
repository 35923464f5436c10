import LessonSyntax
import LessonWorkspace

extension Markup {
    /// Whether `range` is outside code.
    func isInProse(_ range: Range<Int>) -> Bool { !inProse([range]).isEmpty }
}

extension LintFile {
    /// The plain-text titles, for the rules on prose.
    var titles: [Markup] {
        guard let root, !loaded.isUnrelated else { return [] }
        let nodes = [root["title"]] + exercises.map { $0.node["title"] }
        return nodes.compactMap { node in
            node.string.map { Markup(html: HTMLDocument($0), node: node, isBlock: false) }
        }
    }
}

extension String {
    /// The bytes from each `opening` to the next `closing`, however a browser would nest them.
    func spans(from opening: String, to closing: String) -> [Range<Int>] {
        var ends = ranges(ofBytes: closing)[...]
        return ranges(ofBytes: opening).compactMap { start in
            ends = ends.drop { $0.lowerBound < start.upperBound }
            return ends.first.map { start.lowerBound..<$0.upperBound }
        }
    }
}
