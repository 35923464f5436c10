import LessonSyntax

/// Turns CommonMark's inline text into HTML.
///
/// Each `read` method returns the index after what it has read, or `nil` if its markup is not there.
struct InlineParser {
    /// A `[` or a `![` that may yet open a link or an image.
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
    /// The pieces that are runs of emphasis marks and not yet paired.
    private var delimiters: [Int] = []
    private var brackets: [Bracket] = []
    /// Links hold no links, so no bracket before this piece can open one.
    private var lastLink: Int = -1
    /// Endings that have been looked for to the end in vain. It keeps the parser linear.
    private var absentEndings: Set<String> = []
    private(set) var faults: [MarkdownFault] = []

    var html: Traced { pieces.flatMap(\.finished) }

    init(_ text: Traced, links: [String: LinkTarget], codeTag: String) {
        self.text = text
        self.links = links
        self.codeTag = codeTag
        var index = 0
        while index < text.count {
            index = readMarkup(at: index) ?? readText(at: index)
        }
        pieces.pairDelimiters(at: delimiters[...])
    }

    private mutating func add(_ html: Traced, isTag: Bool = false) {
        pieces.append(InlinePiece(html: html, isTag: isTag))
    }

    private mutating func addTag(_ tag: String, at index: Int) {
        add(Traced(tag, at: text[index].origin), isTag: true)
    }

    private mutating func readText(at start: Int) -> Int {
        let end = text.skipping(from: start + 1) { !$0.isOne(of: "\\&`*_~[]!<$\n") }
        let words = text[at: end] == "\n" ? text[start..<end].trimmedAtEnd : text[start..<end]
        add(words.escaped())
        return end
    }

    private mutating func readMarkup(at start: Int) -> Int? {
        if let escape = text.escape(at: start) {
            add(Traced(escape.text, at: text[start].origin).escaped())
            return start + escape.length
        }
        switch text[start].byte {
        case "\\" where text[at: start + 1] == "\n":
            addTag("<br>", at: start)
            return start + 1
        case "\n":
            if text.has("  ", at: start - 2) {
                addTag("<br>", at: start)
            }
            add([text[start]])
            return start + 1
        case "`": return readCode(at: start)
        case "$": return readFormula(at: start)
        case "*", "_", "~": return readDelimiter(at: start)
        case "[", "!": return readOpeningBracket(at: start)
        case "]": return readClosingBracket(at: start)
        case "<": return readAutolink(at: start) ?? readHTML(at: start)
        default: return nil
        }
    }

    private mutating func readDelimiter(at start: Int) -> Int {
        let mark = text[start].byte
        let end = text.skipping(from: start) { $0 == mark }
        let delimiter = Delimiter(start..<end, in: text)
        delimiters.append(pieces.count)
        pieces.append(InlinePiece(html: Traced(text[start..<end]), delimiter: delimiter))
        return end
    }

    private mutating func readFormula(at start: Int) -> Int? {
        guard let formula = Formula(in: text, at: start) else { return nil }
        add(formula.html)
        return formula.end
    }

    // MARK: Code

    private mutating func readCode(at start: Int) -> Int {
        let opened = text.skipping(from: start) { $0 == "`" }
        let marks = text[start..<opened]
        guard !absentEndings.contains(marks.string),
            let closing = nextBackticks(count: marks.count, from: opened)
        else {
            absentEndings.insert(marks.string)
            add(Traced(marks))
            return opened
        }
        addTag(codeTag, at: start)
        add(Self.code(in: text[opened..<closing]).escaped())
        addTag("</code>", at: closing)
        return closing + marks.count
    }

    /// Where the next run of exactly `count` backticks starts.
    private func nextBackticks(count: Int, from start: Int) -> Int? {
        var runEnd = start
        while true {
            let runStart = text.skipping(from: runEnd) { $0 != "`" }
            guard runStart < text.count else { return nil }
            runEnd = text.skipping(from: runStart) { $0 == "`" }
            if runEnd - runStart == count { return runStart }
        }
    }

    /// On one line, and without the padding that lets code start or end with a backtick.
    private static func code(in span: TracedSlice) -> Traced {
        let code = span.map { cell in
            cell.byte == "\n" ? TracedByte(byte: UInt8(ascii: " "), origin: cell.origin) : cell
        }
        let isPadded = code[at: 0] == " " && code[at: code.count - 1] == " "
        guard isPadded, code.contains(where: { $0.byte != " " }) else { return code }
        return Traced(code.dropFirst().dropLast())
    }

    // MARK: Links and images

    private mutating func readOpeningBracket(at start: Int) -> Int? {
        let isImage = text[start].byte == "!"
        let end = start + (isImage ? 2 : 1)
        guard text[at: end - 1] == "[" else { return nil }
        brackets.append(
            Bracket(
                piece: pieces.count, textStart: end, delimitersBefore: delimiters.count,
                isImage: isImage))
        add(Traced(text[start..<end]))
        return end
    }

    private mutating func readClosingBracket(at end: Int) -> Int? {
        guard let bracket = brackets.popLast(), bracket.isImage || bracket.piece > lastLink else {
            return nil
        }
        let label = text[bracket.textStart..<end]
        let origin = text[bracket.textStart - 1].origin
        guard let match = LinkTarget.inline(in: text, at: end + 1) ?? reference(after: label) else {
            refuseIfFootnote(label, at: origin)
            return nil
        }
        pieces.pairDelimiters(at: delimiters[bracket.delimitersBefore...])
        delimiters.removeSubrange(bracket.delimitersBefore...)
        if bracket.isImage {
            makeImage(from: bracket.piece, showing: match.target, at: origin)
        } else {
            pieces[bracket.piece].html = Self.anchorTag(to: match.target, at: origin)
            addTag("</a>", at: end)
            lastLink = bracket.piece
        }
        pieces[bracket.piece].isTag = true
        return match.end
    }

    /// The target that is defined for `[text][label]`, `[text][]` or `[text]`.
    private func reference(after linkText: TracedSlice) -> LinkTarget.Match? {
        let labelStart = linkText.endIndex + 1
        let end = LinkTarget.labelEnd(in: text, at: labelStart) ?? labelStart
        let hasOwnLabel = end - labelStart > "[]".count
        let label = hasOwnLabel ? text[labelStart + 1..<end - 1] : linkText
        guard !links.isEmpty, label.count <= LinkTarget.longestLabel,
            let target = links[LinkTarget.key(ofLabel: label)]
        else { return nil }
        return LinkTarget.Match(target: target, end: end)
    }

    private mutating func refuseIfFootnote(_ label: TracedSlice, at origin: Int32) {
        guard label.count > 1, label[at: label.startIndex] == "^",
            label.prefix(40).dropFirst().allSatisfy(\.byte.isAlphanumeric)
        else { return }
        faults.append(
            MarkdownFault(
                "a lesson has no footnotes",
                help: "Put the remark in the text, or write the bracket as \\[.", at: origin))
    }

    /// Replaces the piece at `first` and all after it with an image that they describe.
    private mutating func makeImage(from first: Int, showing target: LinkTarget, at origin: Int32) {
        var description = Traced()
        for piece in pieces[(first + 1)...] {
            // The text is escaped already, but for its quotes.
            for cell in piece.isTag ? piece.description : piece.html {
                if cell.byte == "\"" {
                    description.add("&quot;", at: cell.origin)
                } else {
                    description.append(cell)
                }
            }
        }
        var html = Traced("<img", at: origin)
        html += target.attributes("src")
        html.add(" alt=\"", at: origin)
        html += description
        html.add("\">", at: origin)

        pieces.removeSubrange((first + 1)...)
        pieces[first].html = html
        pieces[first].description = description
        lastLink = min(lastLink, first)
    }

    private static func anchorTag(to target: LinkTarget, at origin: Int32) -> Traced {
        var tag = Traced("<a", at: origin)
        tag += target.attributes("href")
        tag.add(">", at: origin)
        return tag
    }

    // MARK: Angle brackets

    private mutating func readAutolink(at start: Int) -> Int? {
        let address = text[(start + 1)...].prefix { $0.byte > 0x20 && !$0.byte.isOne(of: "<>") }
        guard text[at: address.endIndex] == ">" else { return nil }
        let hasScheme = Self.hasScheme(address)
        guard hasScheme || Self.isMailAddress(address) else { return nil }

        let origin = text[start].origin
        let scheme = Traced(hasScheme ? "" : "mailto:", at: origin)
        add(Self.anchorTag(to: LinkTarget(address: scheme + address), at: origin), isTag: true)
        add(address.escaped())
        addTag("</a>", at: address.endIndex)
        return address.endIndex + 1
    }

    private static func hasScheme(_ address: TracedSlice) -> Bool {
        let scheme = address.prefix { $0.byte.isAlphanumeric || $0.byte.isOne(of: "+.-") }
        return address[at: address.startIndex].isLetter
            && (2...32).contains(scheme.count)
            && address[at: scheme.endIndex] == ":"
    }

    private static func isMailAddress(_ address: TracedSlice) -> Bool {
        let parts = address.split(omittingEmptySubsequences: false) { $0.byte == "@" }
        guard parts.count == 2, !parts.contains(where: \.isEmpty) else { return false }
        return parts.joined().allSatisfy { $0.byte.isAlphanumeric || $0.byte.isOne(of: ".-_+") }
    }

    private mutating func readHTML(at start: Int) -> Int? {
        guard let end = RawHTML.tagEnd(in: text[...], at: start) ?? declarationEnd(at: start) else {
            return nil
        }
        add(Traced(text[start..<end]), isTag: true)
        return end
    }

    private mutating func declarationEnd(at start: Int) -> Int? {
        guard let ending = RawHTML.ending(ofDeclarationIn: text[...], at: start),
            !absentEndings.contains(ending)
        else { return nil }
        guard let index = text.index(of: ending, from: start + 2) else {
            absentEndings.insert(ending)
            return nil
        }
        return index + ending.count
    }
}
