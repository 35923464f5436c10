import LessonModel
import LessonSyntax
import LessonText

extension DraftReader {
    struct Choice {
        let isTicked: Bool
        let fields: [Field]
        let origin: Int32
    }

    /// Each question is the blocks up to and including a task list.
    func questions(in blocks: [MarkdownBlock], at origin: Int32) -> DraftValue {
        var (questions, pending): ([DraftValue], [MarkdownBlock]) = ([], [])
        func refuseUnfinished() {
            guard let first = pending.first(where: { $0.kind != .html(endings: ["-->"]) }) else { return }
            renderer.refuse(
                "this question has no options", help: "List them as `- [ ] wrong` and `- [x] right`.", at: first.origin)
            pending = []
        }
        for block in blocks where block.kind != .rule || !pending.isEmpty {
            if block.kind == .heading(2) { refuseUnfinished() }
            guard block.isList, block.children.contains(where: { Self.tick(of: $0) != nil }) else {
                pending.append(block)
                continue
            }
            questions.append(question(pending, options: block))
            pending = []
        }
        refuseUnfinished()
        return .list(questions, at: origin)
    }

    private func question(_ given: [MarkdownBlock], options list: MarkdownBlock) -> DraftValue {
        var blocks: [MarkdownBlock] = given
        var fields: [Field] = Field.take(from: &blocks)
        let origin: Int32 = blocks.first?.origin ?? list.origin
        if let heading = blocks.first, heading.kind == .heading(2) {
            fields += Field.take(from: &heading.text)
            // "Question 2" only labels it. Any other heading is the question.
            let words: [Substring] = heading.text.string.lowercased().split { " .:/".contains($0) }
            if words.allSatisfy({ $0.wholeNumber != nil || ["question", "السؤال", "سؤال", "प्रश्न"].contains($0) }) {
                blocks.removeFirst()
            } else {
                heading.kind = .paragraph
            }
        }
        renderer.verify = nil
        fields.append(Field("q", block(blocks, at: origin)))
        if let verify = renderer.verify { fields.append(Field("verify", .text(verify, at: origin))) }
        let choices: [Choice] = list.children.map(choice)
        let ticked: [Int] = choices.indices.filter { choices[$0].isTicked }
        if ticked.count != 1 {
            renderer.refuse(
                "\(ticked.count) options are ticked",
                help: "Tick the one right option with [x]. For several, use an exercise.",
                at: ticked.last.map { choices[$0].origin } ?? list.origin)
        }
        // With no single tick, the key is one that cannot be scored rather than a guess.
        fields.append(
            Field(
                "answer",
                .json(
                    .integer(ticked.count == 1 ? ticked[0] : -1),
                    at: ticked.last.map { choices[$0].origin } ?? list.origin)))
        return .object(
            fields + [Field("options", .list(choices.map { .object($0.fields, at: $0.origin) }, at: list.origin))],
            at: origin)
    }

    /// Whether an item's box is ticked, or `nil` if it has none.
    static func tick(of item: MarkdownBlock) -> Bool? {
        guard let first = item.children.first, first.kind == .paragraph, first.text[at: 3] <= 0x20 else { return nil }
        return first.text.has("[x]", at: 0) ? true : first.text.has("[ ]", at: 0) ? false : nil
    }

    /// An option that is not read as one would show its tick to the learner.
    func refuseBoxes(in blocks: [MarkdownBlock], help: String) {
        guard let item = blocks.filter(\.isList).flatMap(\.children).first(where: { Self.tick(of: $0) != nil }) else {
            return
        }
        renderer.refuse("this box belongs to no question", help: help, at: item.origin)
    }

    /// The item's first paragraph is the option, and what is under it the `why`.
    func choice(_ item: MarkdownBlock) -> Choice {
        let tick: Bool? = Self.tick(of: item)
        if tick == nil {
            renderer.refuse("this option has no box", help: "Start it with [ ] or [x], and a space.", at: item.origin)
        }
        var fields: [Field] = takeFields(of: item)
        let text: Traced = Traced((item.children.first?.text ?? []).dropFirst(tick == nil ? 0 : 3).trimmed)
        fields.append(Field("text", .text(renderer.inline(text), at: item.origin)))
        if let stray = text.lines.dropFirst().first(where: {
            Option.correctMarkers.contains(where: $0.string.hasPrefix)
        })?.first {
            renderer.refuse("this would be part of the option's text", help: "Start a why with >.", at: stray.origin)
        }
        refuseBoxes(in: item.children, help: "Line it up with the other options.")
        let why: [MarkdownBlock] = item.children.dropFirst().flatMap {
            $0.kind == .quote ? $0.children : $0.isList && $0.children.count == 1 ? $0.children[0].children : [$0]
        }
        return Choice(
            isTicked: tick == true, fields: fields + (why.isEmpty ? [] : [Field("why", inline(why, at: item.origin))]),
            origin: item.origin)
    }
}
