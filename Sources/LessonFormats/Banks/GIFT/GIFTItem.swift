import LessonSyntax

/// A question, a description or a category in Moodle's GIFT format.
package struct GIFTItem: Sendable {
    /// The type of an item.
    package enum Kind: Sendable {
        case category, description, essay, numerical, matching, broken
        case multipleChoice, trueFalse, shortAnswer
        /// Several pairs of braces, or embedded answers. Banks have them, though Moodle reads neither.
        case cloze
    }

    package let line: Int
    package private(set) var kind: Kind = .description
    package private(set) var id: String?
    package private(set) var tags: [String] = []
    package private(set) var title: String?
    package private(set) var stem: BankText = .init(text: "")
    package private(set) var answers: [Answer] = []
    package private(set) var generalFeedback: BankText?
    private(set) var pairs: [BankQuestion.Pair] = []
    private(set) var gaps: [EmbeddedAnswer] = []
    /// The stem with a `BankText.blankMark` for its braces, if text follows them.
    private(set) var stemWithBlank: BankText?
    private(set) var hasBracesAsText: Bool = false

    /// Blank lines part the items.
    package static func items(in text: String) -> [GIFTItem] {
        let categoryLabel = "$CATEGORY:"
        var items: [GIFTItem] = []
        var lines: [String] = []
        var comments = ""
        var start = 0
        // The blank line that is added ends the last item.
        for (number, line) in zip(1..., text.lines + [""]) {
            let bare = line.withoutInvisibleMarks.trimmed
            if bare.hasPrefix("//") {
                comments += bare
            } else if bare.hasPrefix(categoryLabel), lines.isEmpty {
                let name = bare.dropFirst(categoryLabel.count).trimmed
                items.append(GIFTItem(line: number, kind: .category, title: name))
            } else if !bare.isEmpty {
                if lines.isEmpty {
                    start = number
                }
                lines.append(line)
            } else {
                if !lines.isEmpty {
                    let source = GIFTText(lines.joined(separator: "\n")).trimmed
                    items.append(GIFTItem(source, comments: comments, line: start))
                }
                lines = []
                comments = ""
            }
        }
        return items
    }

    /// Any text reads as descriptions, so it takes a question or a category to be GIFT.
    static func isGIFT(_ text: String) -> Bool {
        items(in: text).contains { $0.kind != .description && $0.kind != .broken }
    }
}

extension GIFTItem {
    /// Reads `::title:: stem { answers ####feedback } rest of the stem`.
    private init(_ whole: GIFTText, comments: String, line: Int) {
        self.line = line
        id = Self.labels("id:", in: comments).first
        tags = Self.labels("tag:", in: comments)

        var text = whole
        if let (before, named) = text.split(at: "::"), before.isBlank,
            let (name, rest) = named.split(at: "::")
        {
            title = name.value(.plain).text
            text = rest
        }
        guard text.has("{") || text.has("}") else {
            stem = text.value(.moodle)
            return
        }
        readAnswers(in: text)
    }

    /// The values of labels such as `[tag:loops]`.
    private static func labels(_ name: String, in comments: String) -> [String] {
        comments.split(separator: "[")
            .filter { $0.hasPrefix(name) }
            .map { $0.dropFirst(name.count).prefix { $0 != "]" }.trimmed.decodingEntities }
    }

    private mutating func readAnswers(in text: GIFTText) {
        kind = .broken
        let all = text.bracePairs
        // Beside other braces, such as those of code, only what looks like answers is answers.
        let isAlone = text.pieces(startingAt: "{}").count == 3
        let groups = all.filter { isAlone || Self.holdsAnswers(text.inside($0)) }
        // A title in the middle is that of the next question, which lacks its blank line.
        guard let last = groups.last, text.hasBalancedBraces, !text.has("\n::") else { return }
        hasBracesAsText = text.pieces(startingAt: "{").count - 1 > groups.count

        let marked = text.replacing(groups, with: BankText.blankMark).value(.moodle)
        let insides = groups.map(text.inside)
        let embedded = insides.map { EmbeddedAnswer($0.source) }
        let lists = insides.map { GIFTAnswers($0, format: marked.format) }
        guard groups.count == 1, embedded[0] == nil else {
            gaps = zip(embedded, lists).compactMap { $0 ?? $1.gap }
            kind = gaps.count == groups.count ? .cloze : .broken
            stem = marked
            generalFeedback = lists.compactMap(\.generalFeedback).last
            return
        }

        // Braces in the middle of the stem stand for a missing word.
        let isMissingWord = !text.dropping(bytes: last.upperBound).isBlank
        stem = text.replacing(groups, with: isMissingWord ? "_____" : "").value(.moodle)
        stemWithBlank = isMissingWord ? marked : nil
        kind = lists[0].kind
        answers = lists[0].answers
        pairs = lists[0].pairs
        generalFeedback = lists[0].generalFeedback
    }

    private static func holdsAnswers(_ inside: GIFTText) -> Bool {
        inside.trimmed.starts(withOneOf: "=~#") || EmbeddedAnswer(inside.source) != nil
            || GIFTAnswers(inside, format: .plain).kind == .trueFalse
    }
}
