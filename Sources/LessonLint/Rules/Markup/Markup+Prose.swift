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
        return ([root["title"]] + exercises.map { $0.node["title"] }).compactMap { node in
            node.string.map { Markup(html: HTMLDocument($0), node: node, isBlock: false) }
        }
    }
}
