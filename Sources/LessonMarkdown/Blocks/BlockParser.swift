import LessonSyntax

/// Reads the blocks of CommonMark and GitHub's tables, a line at a time.
///
/// Each line first goes on with as many of the open blocks as it can, then starts new ones, and
/// what is left of it is text.
struct BlockParser {
    let document: MarkdownBlock = .init(.document, origin: 0, line: 0)
    private(set) var links: [String: LinkTarget] = [:]
    var faults: [MarkdownFault] = []
    var isNestedTooDeep: Bool = false
    /// The blocks that can still grow, from the document inwards.
    private(set) var open: [MarkdownBlock]
    private(set) var lineNumber: Int = 0
    /// How many of the open blocks the line goes on with.
    private(set) var matched: Int = 1

    /// The innermost open block.
    var tip: MarkdownBlock { open[open.count - 1] }

    init(_ source: TracedSlice) {
        open = [document]
        var start = source.startIndex
        while start < source.endIndex {
            let end = source.skipping(from: start) { !$0.isLineBreak }
            let endOrigin = source[min(end, source.endIndex - 1)].origin
            read(SourceLine(source[start..<end], end: endOrigin))
            start = end + (source.has("\r\n", at: end) ? 2 : 1)
        }
        for fence in open where fence.isFence {
            faults.append(
                MarkdownFault(
                    "this fence is never closed", help: "End the code with the same marks.",
                    at: fence.origin))
        }
        close(downTo: 1)
    }

    private mutating func read(_ whole: SourceLine) {
        var line = whole
        lineNumber += 1
        matched = 1
        while matched < open.count, Self.goesOn(open[matched], with: &line) {
            matched += 1
        }

        if matched == open.count, isTipVerbatim {
            let endsFence = Self.closesFence(tip, line)
            if !endsFence {
                addVerbatim(line)
            }
            extendOpenBlocks(over: line, isBlankText: false)
            if endsFence {
                closeTip()
            }
        } else if matched == open.count, tip.formulaMark == .open {
            // In TeX, a line may well start with a minus or be a lone equals sign.
            addText(line)
            extendOpenBlocks(over: line, isBlankText: false)
        } else {
            var started = startBlock(in: &line)
            while started == .container {
                started = startBlock(in: &line)
            }
            if started == .nothing {
                addText(line)
            }
            extendOpenBlocks(over: line, isBlankText: started == .nothing && line.isBlank)
        }

        if Self.closesHTML(tip, line) {
            closeTip()
        }
    }

    /// Records which blocks reach down to this line, since that tells a tight list from a loose one.
    private func extendOpenBlocks(over line: SourceLine, isBlankText: Bool) {
        var reach = open.count
        if isBlankText {
            // A blank line belongs to a quote that marks it, but not to what is inside that quote.
            reach = (open.lastIndex { $0.kind == .quote } ?? 0) + 1
        }
        if tip.firstLine == lineNumber {
            reach = open.count
        } else if line.isBlank, tip.kind == .indentedCode {
            // It is part of the code only if more code follows.
            reach = 0
        }
        for block in open[..<reach] {
            block.lastLine = lineNumber
        }
    }

    /// Whether `line` goes on with `block`. If so, it loses the marks that say so.
    private static func goesOn(_ block: MarkdownBlock, with line: inout SourceLine) -> Bool {
        switch block.kind {
        case .quote:
            guard !line.isIndentedAsCode, line.content.first?.byte == UInt8(ascii: ">") else {
                return false
            }
            line.dropQuoteMark()
            return true
        case .item(let width):
            guard line.indent >= width || (line.isBlank && !block.children.isEmpty) else {
                return false
            }
            line.drop(columns: width)
            return true
        case .indentedCode:
            guard line.isIndentedAsCode || line.isBlank else { return false }
            line.drop(columns: SourceLine.codeIndent)
            return true
        case .html(let endings): return !endings.isEmpty || !line.isBlank
        case .paragraph: return !line.isBlank
        case .table: return !TableRow.cells(in: line.content).isEmpty
        case .heading, .rule: return false
        case .list, .fence, .document: return true
        }
    }

    private static func closesFence(_ block: MarkdownBlock, _ line: SourceLine) -> Bool {
        guard case .fence(let marker, let length, _) = block.kind, !line.isIndentedAsCode else {
            return false
        }
        let marks = line.content.trimmed
        return marks.count >= length && marks.allSatisfy { $0.byte == marker }
    }

    private static func closesHTML(_ block: MarkdownBlock, _ line: SourceLine) -> Bool {
        guard case .html(let endings) = block.kind else { return false }
        return endings.contains { line.cells.index(of: $0, from: line.cells.startIndex) != nil }
    }

    /// Whether the innermost block takes its lines as they are.
    private var isTipVerbatim: Bool {
        switch tip.kind {
        case .fence, .html, .indentedCode: true
        case .document, .quote, .paragraph, .rule, .list, .item, .heading, .table: false
        }
    }

    func addVerbatim(_ whole: SourceLine) {
        var line = whole
        if case .fence(_, _, let indent) = tip.kind {
            line.drop(columns: indent)
        }
        tip.text += line.cells
        tip.text.append(line.lineEnd)
    }

    private mutating func addText(_ line: SourceLine) {
        // A paragraph goes on lazily, even where its containers' marks are left out.
        if tip.kind != .paragraph || line.isBlank {
            close(downTo: matched)
        }
        guard !line.isBlank else { return }
        if case .table = tip.kind {
            tip.rows.append(TableRow.cells(in: line.content))
            return
        }
        if tip.kind != .paragraph {
            begin(.paragraph, in: line)
        }
        noteFormulaMarks(in: line.content.trimmed)
        tip.text += line.content
        tip.text.append(line.lineEnd)
    }

    private func noteFormulaMarks(in content: TracedSlice) {
        let start = content.startIndex
        guard let first = content.index(of: "$$", from: start) else { return }
        if tip.formulaMark != .closed {
            tip.formulaMark = .closed
        } else if first == start, content.index(of: "$$", from: first + 2) == nil {
            // In "$$ is the shell's process id", the mark is only a word.
            tip.formulaMark = content[at: start + 2] == " " ? .loose : .open
        }
    }

    /// Opens a block inside the innermost matched block that can hold it.
    mutating func begin(_ kind: MarkdownBlock.Kind, in line: SourceLine) {
        close(downTo: matched)
        while !tip.canHold(kind) {
            closeTip()
        }
        let origin = line.content.first?.origin ?? line.lineEnd.origin
        let block = MarkdownBlock(kind, origin: origin, line: lineNumber)
        tip.children.append(block)
        open.append(block)
        matched = open.count
    }

    mutating func close(downTo depth: Int) {
        while open.count > depth {
            closeTip()
        }
    }

    private mutating func closeTip() {
        let block = open.removeLast()
        if block.kind == .indentedCode {
            // Blank lines at the end go, but the last line keeps its trailing spaces.
            let end = block.text.skipping(from: block.text.trimmedAtEnd.endIndex) { $0 != "\n" }
            block.text.removeSubrange(end...)
        } else if block.kind == .paragraph {
            takeDefinitions(from: block)
            if block.text.isEmpty {
                tip.children.removeLast()
                if let above = tip.children.last, above.lastLine + 1 < block.firstLine {
                    tip.hasGapBeforeDefinition = true
                }
            } else {
                block.text = Traced(block.text.trimmed)
            }
        }
    }

    /// Takes the link definitions off a paragraph's start. The first of a label counts.
    mutating func takeDefinitions(from paragraph: MarkdownBlock) {
        var start = 0
        while let definition = LinkTarget.definition(in: paragraph.text, at: start) {
            if links[definition.label] == nil {
                links[definition.label] = definition.target
            }
            start = definition.end
        }
        paragraph.text.removeFirst(start)
    }
}
