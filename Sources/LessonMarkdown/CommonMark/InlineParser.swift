import LessonSyntax

/// Turns CommonMark's inline text into HTML.
struct InlineParser {
    private struct Bracket {
        let piece: Int
        let textStart: Int
        let delimitersBefore: Int
        let isImage: Bool
    }

    private let text: Traced
    private let links: [String: LinkTarget]
    private let codeTag: String
    private var pieces: [InlinePiece] = []
    private var delimiters: [Int] = []
    private var brackets: [Bracket] = []
    /// Links hold no links, so no bracket before this piece can open one.
    private var lastLink: Int = -1
    /// Endings that have been looked for to the end in vain.
    private var absent: Set<String> = []
    private(set) var faults: [Draft.Fault] = []

    var html: Traced { pieces.flatMap(\.finished) }

    init(_ text: Traced, links: [String: LinkTarget], codeTag: String) {
        (self.text, self.links, self.codeTag) = (text, links, codeTag)
        var index: Int = 0
        while index < text.count { index = readMarkup(at: index) ?? readText(at: index) }
        pieces.pairDelimiters(at: delimiters[...])
    }

    private mutating func readText(at start: Int) -> Int {
        let end: Int = text.skipping(from: start + 1) { !$0.isOne(of: "\\&`*_~[]!<\n") }
        pieces.append(
            InlinePiece(html: (text[at: end] == "\n" ? text[start..<end].trimmedAtEnd : text[start..<end]).escaped()))
        return end
    }

    private mutating func addTag(_ tag: String, at index: Int) {
        pieces.append(InlinePiece(html: Traced(tag, at: text[index].origin), isTag: true))
    }

    private mutating func readMarkup(at start: Int) -> Int? {
        let mark: UInt8 = text[start].byte
        if let escape = text.escape(at: start) {
            pieces.append(InlinePiece(html: Traced(escape.text, at: text[start].origin).escaped()))
            return start + escape.length
        }
        switch mark {
        case "\\" where text[at: start + 1] == "\n":
            addTag("<br>", at: start)
        case "\n":
            if text.has("  ", at: start - 2) { addTag("<br>", at: start) }
            pieces.append(InlinePiece(html: [text[start]]))
        case "`": return readCode(at: start)
        case "*", "_", "~":
            let end: Int = text.skipping(from: start) { $0 == mark }
            delimiters.append(pieces.count)
            pieces.append(InlinePiece(html: Traced(text[start..<end]), delimiter: Delimiter(start..<end, in: text)))
            return end
        case "[", "!":
            let end: Int = start + (mark == "!" ? 2 : 1)
            guard text[at: end - 1] == "[" else { return nil }
            brackets.append(
                Bracket(piece: pieces.count, textStart: end, delimitersBefore: delimiters.count, isImage: mark == "!"))
            pieces.append(InlinePiece(html: Traced(text[start..<end])))
            return end
        case "]": return closeBracket(at: start)
        case "<": return readAutolink(at: start) ?? readHTML(at: start)
        default: return nil
        }
        return start + 1
    }

    private mutating func readCode(at start: Int) -> Int {
        let opened: Int = text.skipping(from: start) { $0 == "`" }
        let marks: String = text[start..<opened].string
        var index: Int = opened
        while !absent.contains(marks), case let closing = text.skipping(from: index, while: { $0 != "`" }),
            closing < text.count
        {
            index = text.skipping(from: closing) { $0 == "`" }
            guard index - closing == opened - start else { continue }
            var code: Traced = text[opened..<closing].map {
                $0.byte == "\n" ? TracedByte(byte: 0x20, origin: $0.origin) : $0
            }
            if code[at: 0] == " ", code[at: code.count - 1] == " ", code.contains(where: { $0.byte != " " }) {
                code = Traced(code.dropFirst().dropLast())
            }
            addTag(codeTag, at: start)
            pieces.append(InlinePiece(html: code.escaped()))
            addTag("</code>", at: closing)
            return index
        }
        absent.insert(marks)
        pieces.append(InlinePiece(html: Traced(text[start..<opened])))
        return opened
    }

    private mutating func closeBracket(at end: Int) -> Int? {
        guard let bracket = brackets.popLast(), bracket.isImage || bracket.piece > lastLink else { return nil }
        let label: ArraySlice<TracedByte> = text[bracket.textStart..<end]
        guard let (target, next) = LinkTarget.inline(in: text, at: end + 1) ?? reference(label, endingAt: end) else {
            if label.count > 1, label[at: bracket.textStart] == "^",
                label.prefix(40).dropFirst().allSatisfy(\.byte.isAlphanumeric)
            {
                faults.append(
                    Draft.Fault(
                        "a lesson has no footnotes", help: "Put the remark in the text, or write the bracket as \\[.",
                        at: text[bracket.textStart - 1].origin))
            }
            return nil
        }
        pieces.pairDelimiters(at: delimiters[bracket.delimitersBefore...])
        delimiters.removeSubrange(bracket.delimitersBefore...)
        let origin: Int32 = text[bracket.textStart - 1].origin
        if bracket.isImage {
            let description: Traced = pieces[(bracket.piece + 1)...].flatMap { $0.isTag ? $0.description : $0.html }
                .flatMap { $0.byte == "\"" ? [$0].escaped(inAttribute: true) : [$0] }
            pieces.removeSubrange((bracket.piece + 1)...)
            pieces[bracket.piece].description = description
            lastLink = min(lastLink, bracket.piece)
            pieces[bracket.piece].html =
                Traced("<img", at: origin) + target.attributes("src") + Traced(" alt=\"", at: origin) + description
                + Traced("\">", at: origin)
        } else {
            pieces[bracket.piece].html = Traced("<a", at: origin) + target.attributes("href") + Traced(">", at: origin)
            addTag("</a>", at: end)
            lastLink = bracket.piece
        }
        pieces[bracket.piece].isTag = true
        return next
    }

    private func reference(_ own: ArraySlice<TracedByte>, endingAt end: Int) -> (target: LinkTarget, end: Int)? {
        let next: Int = LinkTarget.labelEnd(in: text, at: end + 1) ?? end + 1
        let label: ArraySlice<TracedByte> = next > end + 3 ? text[end + 2..<next - 1] : own
        return links.isEmpty || label.count > 1000 ? nil : links[LinkTarget.key(ofLabel: label)].map { ($0, next) }
    }

    private mutating func readAutolink(at start: Int) -> Int? {
        let address: ArraySlice<TracedByte> = text[(start + 1)...].prefix { $0.byte > 0x20 && !$0.byte.isOne(of: "<>") }
        let scheme: ArraySlice<TracedByte> = address.prefix { $0.byte.isAlphanumeric || $0.byte.isOne(of: "+.-") }
        let isURL: Bool =
            text[at: start + 1].isLetter && (2...32).contains(scheme.count) && address[at: scheme.endIndex] == ":"
        let parts: [ArraySlice<TracedByte>] = address.split(omittingEmptySubsequences: false) { $0.byte == "@" }
        let isMail: Bool =
            parts.count == 2
            && parts.allSatisfy { !$0.isEmpty && $0.allSatisfy { $0.byte.isAlphanumeric || $0.byte.isOne(of: ".-_+") } }
        guard text[at: address.endIndex] == ">", isURL || isMail else { return nil }
        let origin: Int32 = text[start].origin
        pieces.append(
            InlinePiece(
                html: Traced("<a", at: origin)
                    + LinkTarget(address: Traced(isURL ? "" : "mailto:", at: origin) + address).attributes("href")
                    + Traced(">", at: origin), isTag: true))
        pieces.append(InlinePiece(html: address.escaped()))
        addTag("</a>", at: address.endIndex)
        return address.endIndex + 1
    }

    private mutating func readHTML(at start: Int) -> Int? {
        var end: Int? = RawHTML.tagEnd(in: text[...], at: start)
        if let ending = RawHTML.ending(ofDeclarationIn: text[...], at: start), !absent.contains(ending) {
            end = text.index(of: ending, from: start + 2).map { $0 + ending.count }
            if end == nil { absent.insert(ending) }
        }
        guard let end else { return nil }
        pieces.append(InlinePiece(html: Traced(text[start..<end]), isTag: true))
        return end
    }
}
