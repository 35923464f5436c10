import LessonSyntax
import LessonWorkspace

extension Markup {
    /// Those of the offsets that stand outside code.
    func inProse(offsets: [Int]) -> Set<Int> {
        Set(inProse(offsets.map { $0..<$0 + 1 }).map(\.lowerBound))
    }
}

extension LintFile {
    /// The plain-text titles, for the rules on prose.
    var titles: [Markup] {
        guard let root, !loaded.isUnrelated else { return [] }
        return Self.plainTexts(at: [root["title"]] + exercises.map { $0.node["title"] })
    }

    /// The titles of a course's sections, and the terms of its glossary.
    var namesInCourse: [Markup] {
        guard let root, loaded.isCourse else { return [] }
        let sections = root["sections"].values.map { $0["title"] }
        return Self.plainTexts(at: sections + root["glossary"].values.map { $0["term"] })
    }

    private static func plainTexts(at nodes: [JSONNode]) -> [Markup] {
        nodes.compactMap { node in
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
