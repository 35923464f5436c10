import LessonSyntax

/// Reads the blocks of CommonMark and GitHub's tables, a line at a time.
struct BlockParser {
    let document: MarkdownBlock = MarkdownBlock(.document, origin: 0, line: 0)
    private(set) var links: [String: LinkTarget] = [:]
    private(set) var faults: [Draft.Fault] = []
    private var open: [MarkdownBlock]
    private var lineNumber: Int = 0
    /// How many of the open blocks the line goes on with.
    private var matched: Int = 1

    init(_ source: ArraySlice<TracedByte>) {
        open = [document]
        var start: Int = source.startIndex
        while start < source.endIndex {
            let end: Int = source.skipping(from: start) { !$0.isLineBreak }
            read(SourceLine(source[start..<end], end: source[min(end, source.endIndex - 1)].origin))
            start = end + (source.has("\r\n", at: end) ? 2 : 1)
        }
        for block in open {
            if block.isFence {
                faults.append(
                    Draft.Fault(
                        "this fence is never closed", help: "End the code with the same marks.", at: block.origin))
            }
        }
        close(downTo: 1)
    }

    private var tip: MarkdownBlock { open[open.count - 1] }

    private mutating func read(_ whole: SourceLine) {
        var line: SourceLine = whole
        lineNumber += 1
        matched = 1
        while matched < open.count, Self.goesOn(open[matched], with: &line) { matched += 1 }
        let isVerbatim: Bool = matched == open.count && addVerbatim(line)
        var isDone: Bool = isVerbatim
        while !isDone, let isLeaf = startBlock(in: &line) { isDone = isLeaf }
        if !isDone { addText(line) }
        // A blank line belongs to a quote that marks it, but not to what is inside that quote.
        let reach: Int = isDone || !line.isBlank ? open.count : (open.lastIndex { $0.kind == .quote } ?? 0) + 1
        for block in open[..<reach] where !(line.isBlank && tip.kind == .indentedCode) { block.lines.last = lineNumber }
        for block in open where tip.lines.first == lineNumber { block.lines.last = lineNumber }
        if isVerbatim, tip.isFence, Self.closesFence(tip, line) { close(downTo: open.count - 1) }
        if case .html(let endings) = tip.kind,
            endings.contains(where: { line.cells.index(of: $0, from: line.cells.startIndex) != nil })
        {
            close(downTo: open.count - 1)
        }
    }

    private static func goesOn(_ block: MarkdownBlock, with line: inout SourceLine) -> Bool {
        switch block.kind {
        case .quote:
            guard line.indent < 4, line.content.first?.byte == UInt8(ascii: ">") else { return false }
            line.drop(mark: 1)
            line.drop(columns: 1)
        case .item(let width):
            guard line.indent >= width || (line.isBlank && !block.children.isEmpty) else { return false }
            line.drop(columns: width)
        case .indentedCode:
            guard line.indent >= 4 || line.isBlank else { return false }
            line.drop(columns: 4)
        case .html(let endings): return !endings.isEmpty || !line.isBlank
        case .paragraph: return !line.isBlank
        case .table: return !TableRow.cells(in: line.content).isEmpty
        case .heading, .rule: return false
        case .list, .fence, .document: break
        }
        return true
    }

    private static func closesFence(_ fence: MarkdownBlock, _ line: SourceLine) -> Bool {
        guard case .fence(let marker, let length, _) = fence.kind else { return false }
        return line.indent < 4 && line.content.trimmed.count >= length
            && line.content.trimmed.allSatisfy { $0.byte == marker }
    }

    private func addVerbatim(_ whole: SourceLine) -> Bool {
        var line: SourceLine = whole
        switch tip.kind {
        case .fence where Self.closesFence(tip, line): return true
        case .fence(_, _, let indent): line.drop(columns: indent)
        case .html, .indentedCode: break
        default: return false
        }
        tip.text += line.cells + [line.lineEnd]
        return true
    }

    private mutating func addText(_ line: SourceLine) {
        // A paragraph goes on lazily, even where its containers' marks are left out.
        if tip.kind != .paragraph || line.isBlank { close(downTo: matched) }
        guard !line.isBlank else { return }
        if case .table = tip.kind { return tip.rows.append(TableRow.cells(in: line.content)) }
        if tip.kind != .paragraph { begin(.paragraph, in: line) }
        tip.text += line.content + [line.lineEnd]
    }

    /// Opens the block that starts here, if one does, and returns whether it takes the whole line.
    private mutating func startBlock(in line: inout SourceLine) -> Bool? {
        guard !line.isBlank else { return nil }
        guard open.count < Limits.htmlDepth - 4 else {
            if faults.isEmpty {
                faults.append(
                    Draft.Fault(
                        "lists and quotes are nested past the limit", help: "Nest them less.", at: line.lineEnd.origin))
            }
            return nil
        }
        let (content, interrupts): (ArraySlice<TracedByte>, Bool) = (line.content, open[matched - 1].kind == .paragraph)
        if line.indent >= 4 {
            guard tip.kind != .paragraph else { return nil }
            begin(.indentedCode, in: line)
            line.drop(columns: 4)
            return addVerbatim(line)
        }
        let mark: UInt8 = content[at: content.startIndex]
        let run: Int = content.prefix { $0.byte == mark }.count
        let rest: ArraySlice<TracedByte> = content.dropFirst(run)
        if mark == ">" {
            begin(.quote, in: line)
            return !Self.goesOn(tip, with: &line)
        } else if mark == "#", run <= 6, rest.first?.byte.isSpace ?? true {
            begin(.heading(run), in: line)
            let bare: ArraySlice<TracedByte> = rest.trimmedAtEnd.dropLast(
                rest.trimmedAtEnd.reversed().prefix { $0.byte == "#" }.count)
            tip.text = Traced((bare.last?.byte.isSpace == true ? bare : rest).trimmed)
        } else if run >= 3, mark == "~" || (mark == "`" && !rest.contains { $0.byte == "`" }) {
            begin(.fence(marker: mark, length: run, indent: line.indent), in: line)
            tip.info = rest.trimmed.unescaped
        } else if let endings = RawHTML.blockEndings(of: content, interrupting: interrupts) {
            begin(.html(endings: endings), in: line)
            return addVerbatim(line)
        } else if interrupts, mark.isOne(of: "=-"), rest.trimmed.isEmpty, takeDefinitions(from: tip) {
            (tip.kind, tip.text) = (.heading(mark == "=" ? 1 : 2), Traced(tip.text.trimmed))
        } else if mark.isOne(of: "*-_"), content.count(where: { $0.byte == mark }) >= 3,
            content.allSatisfy({ $0.byte == mark || $0.byte.isSpace })
        {
            begin(.rule, in: line)
        } else {
            return startItem(in: &line, interrupting: interrupts)
                ? false : interrupts && startTable(under: line) ? true : nil
        }
        return true
    }

    private mutating func startItem(in line: inout SourceLine, interrupting: Bool) -> Bool {
        let digits: ArraySlice<TracedByte> = line.content.prefix(while: \.byte.isDigit)
        let marker: UInt8 = line.content[at: digits.endIndex]
        guard digits.count <= 9, marker.isOne(of: digits.isEmpty ? "-+*" : ".)") else { return false }
        var after: SourceLine = line
        after.drop(mark: digits.count + 1)
        let start: Int? = Int(digits.string)
        guard after.isBlank || after.indent > 0, !interrupting || (!after.isBlank && start ?? 1 == 1) else {
            return false
        }
        let gap: Int = after.isBlank || after.indent > 4 ? 1 : after.indent
        close(downTo: matched)
        if case .list(marker, _) = tip.kind {} else { begin(.list(marker: marker, start: start), in: line) }
        begin(.item(width: line.indent + digits.count + 1 + gap), in: line)
        after.drop(columns: gap)
        line = after
        return true
    }

    /// Makes the last line of the open paragraph a table's header, if `line` is a row of dashes that fits it.
    private mutating func startTable(under line: SourceLine) -> Bool {
        guard let alignments = TableRow.alignments(in: line.content) else { return false }
        let start: Int = tip.text.dropLast().lastIndex { $0.byte == "\n" }.map { $0 + 1 } ?? 0
        let header: [Traced] = TableRow.cells(in: tip.text[start...])
        guard header.count == alignments.count else { return false }
        tip.text.removeSubrange(start...)
        begin(.table(alignments: alignments), in: line)
        (tip.rows, tip.lines.first) = ([header], lineNumber - 1)
        return true
    }

    private mutating func begin(_ kind: MarkdownBlock.Kind, in line: SourceLine) {
        close(downTo: matched)
        while !tip.canHold(kind) { close(downTo: open.count - 1) }
        let block: MarkdownBlock = MarkdownBlock(
            kind, origin: line.content.first?.origin ?? line.lineEnd.origin, line: lineNumber)
        tip.children.append(block)
        open.append(block)
        matched = open.count
    }

    private mutating func close(downTo depth: Int) {
        while open.count > depth {
            let block: MarkdownBlock = open.removeLast()
            if block.kind == .indentedCode {
                block.text = Traced(
                    block.text[..<block.text.skipping(from: block.text.trimmedAtEnd.endIndex) { $0 != "\n" }])
            }
            guard block.kind == .paragraph else { continue }
            if takeDefinitions(from: block) {
                block.text = Traced(block.text.trimmed)
            } else {
                tip.children.removeLast()
            }
        }
    }

    /// Returns whether any text is left.
    private mutating func takeDefinitions(from paragraph: MarkdownBlock) -> Bool {
        var start: Int = 0
        while let (label, target, end) = LinkTarget.definition(in: paragraph.text, at: start) {
            if links[label] == nil { links[label] = target }
            start = end
        }
        paragraph.text.removeFirst(start)
        return !paragraph.text.isEmpty
    }
}
