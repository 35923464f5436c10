import LessonLint
import LessonModel
import LessonSyntax
import LessonWorkspace

/// A block of Swift in a lesson, and what the lesson says of it.
struct SwiftBlock: Sendable {
    enum Claim: Sendable {
        /// Its `data-check`, or `runs` if it only has a `data-output`.
        case stated(CodeElement.Claim)
        /// The `verify` of its question.
        case verified(Question.Claim, Question, JSONNode)
    }

    let code: PlacedCode
    var claims: [Claim] = []
    /// Whether it may be wrong on purpose, though it has no claim that says so.
    var mayBeWrong: Bool = false
    /// As in ``Script/Block/aside``.
    var aside: Int?

    /// Outside the body, a comment without a claim may be part of a puzzle.
    var printsComments: [PrintsComment] {
        guard aside == nil, claims.allSatisfy(\.letsOthersBuild) else { return [] }
        return PrintsComment.all(in: code.text)
    }

    var inquiry: Inquiry {
        let claimed = claims.map(\.depth).max() ?? .compile
        let isBuiltUpon = claimed < .compile || claims.allSatisfy(\.letsOthersBuild)
        return Inquiry(
            code: code.text,
            depth: printsComments.isEmpty ? claimed : .run,
            mayBeFragment: claims.isEmpty,
            isBuiltUpon: isBuiltUpon,
            aside: aside)
    }
}

extension SwiftBlock.Claim {
    var depth: Inquiry.Depth {
        switch self {
        case .stated(.skip): .nothing
        case .stated(.syntax): .parse
        case .stated(.compiles), .stated(.error): .compile
        case .stated(.runs): .run
        case .verified(let claim, _, _): claim == .compileError ? .compile : .run
        }
    }

    fileprivate var letsOthersBuild: Bool {
        switch self {
        case .stated(.compiles), .stated(.runs): true
        case .stated(.skip), .stated(.syntax), .stated(.error), .verified: false
        }
    }
}

extension SwiftBlock {
    private static let provableClaims: [Question.Claim] = [.output, .compileError, .crash]

    /// The body's blocks, and then those of each other piece of HTML, which is an aside.
    static func all(in file: LintFile) -> [SwiftBlock] {
        let bodyIndex = file.root?["html"].index
        let questions = Dictionary(file.questions.map { ($0.node["q"].index, $0) }) { first, _ in
            first
        }
        var blocks = file.markup.filter { $0.node.index == bodyIndex }.flatMap { body in
            self.blocks(in: body, aside: nil, verifying: nil)
        }
        for (number, markup) in file.markup.enumerated() where markup.node.index != bodyIndex {
            var claim: Claim?
            if let located = questions[markup.node.index], let verify = located.question.verify,
                provableClaims.contains(verify)
            {
                claim = .verified(verify, located.question, located.node)
            }
            // A block in an option is mostly a fragment, so only a claim of its own is tried.
            blocks += self.blocks(in: markup, aside: number, verifying: claim).filter {
                markup.isBlock || !$0.claims.isEmpty
            }
        }
        return blocks
    }

    /// - Parameter verified: The claim of the question, which is about its last block.
    private static func blocks(in markup: Markup, aside: Int?, verifying verified: Claim?)
        -> [SwiftBlock]
    {
        let elements = markup.html.codeElements.filter(\.mayBeSwift)
        let prose = SurroundingProse(in: markup.html)
        return elements.enumerated().compactMap { index, element in
            let code = PlacedCode(text: element.code, node: markup.node, element: element)
            var block = SwiftBlock(code: code, aside: aside)
            if let verified, index == elements.count - 1 { block.claims.append(verified) }
            if let stated = element[attribute: "data-check"].flatMap(CodeElement.Claim.init) {
                block.claims.append(.stated(stated))
            } else if element[attribute: "data-output"] != nil {
                block.claims.append(.stated(.runs))
            }
            guard block.claims.isEmpty else { return block }
            // Code in a question or an exercise is often wrong on purpose.
            block.mayBeWrong = aside != nil || prose.announcesError(in: element)
            return element.language == "swift" ? block : nil
        }
    }
}

/// The paragraphs and headings next to each block of a piece of HTML.
private struct SurroundingProse {
    private let nodes: [HTMLNode]

    init(in html: HTMLDocument) {
        nodes = html.roots.filter { $0.tag != nil }
    }

    /// Whether the block's title, or the text just before or after it, says that it is wrong.
    func announcesError(in block: CodeElement) -> Bool {
        let start = block.pre.range.lowerBound
        guard let own = nodes.lastIndex(where: { $0.range.lowerBound <= start }) else {
            return false
        }
        let around = nodes[max(0, own - 1)...min(own + 1, nodes.count - 1)].map { node in
            let prose = ([node] + node.descendants { $0 == .p })
                .filter { $0.tag == .p || $0.tag?.headingLevel != nil }
            return prose.map(\.text).joined() + node.classes.joined()
        }
        return Fragment.mentionsError((block.title ?? "") + around.joined())
    }
}
