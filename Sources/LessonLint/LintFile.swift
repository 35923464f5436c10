import LessonLoading
import LessonModel
import LessonSyntax

/// A loaded file with its HTML parsed, once, for all the rules.
package final class LintFile: Sendable {
    package let loaded: LoadedFile
    /// Every string of HTML, in the order of the file.
    package let markup: [Markup]
    /// The questions of the quiz, or of the checkpoints and the final.
    package let questions: [(question: Question, node: JSONNode)]
    /// The lesson's body, unless it has lost its markup, which leaves nothing to compare with it.
    let body: Markup?

    let style: HouseStyle

    package init(_ loaded: LoadedFile, style: HouseStyle = HouseStyle()) {
        self.style = style
        self.loaded = loaded
        let body: Int = loaded.document.root?["html"].index ?? -1
        markup = (loaded.shape?.markup ?? []).sorted { $0.node.index < $1.node.index }.map { node, isBlock in
            // The body is most of the file, and the model has decoded it already.
            let text: String? = node.index == body ? loaded.lesson?.html : node.string
            return Markup(html: HTMLDocument(text ?? ""), node: node, isBlock: isBlock)
        }
        self.body = markup.first { $0.node.index == body && !$0.html.hasLostMarkup }
        questions = Self.questions(of: loaded)
    }

    package func markup(at node: JSONNode) -> Markup? {
        var (low, high): (Int, Int) = (0, markup.count)
        while low < high {
            let middle: Int = (low + high) / 2
            if markup[middle].node.index < node.index { low = middle + 1 } else { high = middle }
        }
        return low < markup.count && markup[low].node.index == node.index ? markup[low] : nil
    }

    /// What a reader sees of the HTML at `node`.
    func reading(at node: JSONNode) -> String? { markup(at: node)?.html.reading }

    package var root: JSONNode? { loaded.document.root }

    /// Each link's address and place: those in the HTML, then the further reading.
    package var links: [(address: String, place: Place)] {
        var links: [(address: String, place: Place)] = []
        for markup in markup {
            for anchor in markup.html.elements(where: { $0 == .a }) {
                guard let range = anchor.range(ofAttribute: "href"), let address = anchor[attribute: "href"] else {
                    continue
                }
                links.append((address.trimmed, markup.place(range)))
            }
        }
        return links
            + (root?["further"].values ?? []).compactMap { link in
                link["url"].string.map { ($0.trimmed, .value(link["url"])) }
            }
    }

    var shapeFaults: [ShapeFault] { loaded.shape?.faults ?? [] }

    func isIntact(_ node: JSONNode) -> Bool { node.exists && loaded.shape?.tainted.contains(node.index) == false }

    private static func questions(of loaded: LoadedFile) -> [(question: Question, node: JSONNode)] {
        guard let root = loaded.document.root else { return [] }
        var lists: [([Question], JSONNode)] = loaded.lesson.map { [($0.quiz, root["quiz"])] } ?? []
        if let course = loaded.course {
            lists = course.checkpoints.sorted { $0.key < $1.key }.map { ($0.value, root["checkpoints"][$0.key]) }
            lists.append((course.final, root["final"]))
        }
        return lists.flatMap { questions, list in questions.enumerated().map { ($0.element, list[$0.offset]) } }
    }
}
