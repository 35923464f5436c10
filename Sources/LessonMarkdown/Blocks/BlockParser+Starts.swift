import LessonSyntax

// How a line starts each kind of block.
extension BlockParser {
    /// What a line has started.
    enum Start {
        case nothing
        /// A quote or an item, inside which the rest of the line may start more.
        case container
        /// A block that takes the whole line.
        case leaf
    }

    /// Leaves room for the elements that a block's own HTML adds.
    private static let depthLimit: Int = Limits.htmlDepth - 6

    /// Opens the block that starts here, if one does.
    mutating func startBlock(in line: inout SourceLine) -> Start {
        guard !line.isBlank else { return .nothing }
        // The document is open too, and is no level.
        guard open.count - 1 <= Self.depthLimit else {
            refuseDepth(at: line.lineEnd.origin)
            return .nothing
        }
        if line.isIndentedAsCode {
            guard tip.kind != .paragraph else { return .nothing }
            begin(.indentedCode, in: line)
            line.drop(columns: SourceLine.codeIndent)
            addVerbatim(line)
            return .leaf
        }

        let run = MarkRun(line.content)
        let interrupts = open[matched - 1].kind == .paragraph
        if run.mark == ">" {
            begin(.quote, in: line)
            line.dropQuoteMark()
            return .container
        }
        // The order is CommonMark's: `---` underlines a paragraph before it is a rule, and `- - -`
        // is a rule before it is a list.
        if startHeading(run, in: line) { return .leaf }
        if startFence(run, in: line) { return .leaf }
        if startHTML(in: line, interrupting: interrupts) { return .leaf }
        if interrupts, underlineParagraph(with: run) { return .leaf }
        if startRule(run, in: line) { return .leaf }
        if startItem(in: &line, interrupting: interrupts) { return .container }
        if interrupts, startTable(under: line) { return .leaf }
        reportNoBreakSpace(after: run)
        return .nothing
    }

    private mutating func refuseDepth(at origin: Int32) {
        // Once is enough: every deeper line would say the same.
        guard !isNestedTooDeep else { return }
        isNestedTooDeep = true
        faults.append(
            MarkdownFault(
                "lists and quotes are nested past the limit of \(Self.depthLimit) levels",
                help: "Nest them less. A list takes two levels.", at: origin))
    }

    /// It looks like a heading or an option, and is none. A Mac types one for Option-Space.
    private mutating func reportNoBreakSpace(after run: MarkRun) {
        // A dash before one may well open a line of French dialogue.
        let sign = run.mark == "#" ? "\u{A0}" : "\u{A0}["
        guard run.mark.isOne(of: "#-*+"), run.rest.has(sign, at: run.rest.startIndex),
            let space = run.rest.first
        else { return }
        faults.append(
            MarkdownFault(
                "this is a no-break space, so the line is read as plain text",
                help: "Type an ordinary space.", at: space.origin))
    }

    private mutating func startHeading(_ run: MarkRun, in line: SourceLine) -> Bool {
        guard run.mark == "#", run.length <= 6, run.rest.first?.byte.isSpace ?? true else {
            return false
        }
        begin(.heading(run.length), in: line)
        // Closing marks count as such only after a space.
        let unclosed = run.rest.trimmedAtEnd.droppingLast { $0 == "#" }
        let text = unclosed.last?.byte.isSpace == true ? unclosed : run.rest
        tip.text = Traced(text.trimmed)
        return true
    }

    private mutating func startFence(_ run: MarkRun, in line: SourceLine) -> Bool {
        guard run.length >= 3, run.mark.isOne(of: "`~") else { return false }
        // With more backticks on the line, it is a span of code.
        if run.mark == "`", run.rest.contains(where: { $0.byte == "`" }) { return false }
        begin(.fence(marker: run.mark, length: run.length, indent: line.indent), in: line)
        tip.info = run.rest.trimmed.unescaped
        return true
    }

    private mutating func startHTML(in line: SourceLine, interrupting: Bool) -> Bool {
        guard let endings = RawHTML.blockEndings(of: line.content, interrupting: interrupting)
        else { return false }
        begin(.html(endings: endings), in: line)
        addVerbatim(line)
        return true
    }

    /// Makes the open paragraph a heading, if the line is a row of `=` or of `-`.
    private mutating func underlineParagraph(with run: MarkRun) -> Bool {
        guard run.mark.isOne(of: "=-"), run.rest.trimmed.isEmpty else { return false }
        takeDefinitions(from: tip)
        guard !tip.text.isEmpty else { return false }
        tip.kind = .heading(run.mark == "=" ? 1 : 2)
        tip.text = Traced(tip.text.trimmed)
        return true
    }

    private mutating func startRule(_ run: MarkRun, in line: SourceLine) -> Bool {
        guard run.mark.isOne(of: "*-_"),
            run.rest.allSatisfy({ $0.byte == run.mark || $0.byte.isSpace }),
            line.content.count(where: { $0.byte == run.mark }) >= 3
        else { return false }
        begin(.rule, in: line)
        return true
    }

    private mutating func startItem(in line: inout SourceLine, interrupting: Bool) -> Bool {
        let digits = line.content.prefix(while: \.byte.isDigit)
        let marker = line.content[at: digits.endIndex]
        guard digits.count <= 9, marker.isOne(of: digits.isEmpty ? "-+*" : ".)") else {
            return false
        }
        let markLength = digits.count + 1
        var rest = line
        rest.drop(mark: markLength)
        guard rest.isBlank || rest.indent > 0 else { return false }

        let number = Int(digits.string)
        // Prose may wrap just before a number or a dash, so little can interrupt a paragraph.
        if interrupting, rest.isBlank || (number ?? 1) != 1 { return false }

        close(downTo: matched)
        if !isTipList(markedBy: marker) {
            begin(.list(marker: marker, start: number), in: line)
        }
        // A wider gap is one space and then indented code.
        let gap = rest.isBlank || rest.indent > SourceLine.codeIndent ? 1 : rest.indent
        begin(.item(width: line.indent + markLength + gap), in: line)
        rest.drop(columns: gap)
        line = rest
        return true
    }

    private func isTipList(markedBy marker: UInt8) -> Bool {
        if case .list(marker, _) = tip.kind { true } else { false }
    }

    /// Makes the open paragraph's last line a table's header, if `line` is a row of dashes that
    /// fits it.
    private mutating func startTable(under line: SourceLine) -> Bool {
        guard let alignments = TableRow.alignments(in: line.content) else { return false }
        let lastBreak = tip.text.dropLast().lastIndex { $0.byte == "\n" }
        let headerStart = lastBreak.map { $0 + 1 } ?? 0
        let header = TableRow.cells(in: tip.text[headerStart...])
        guard header.count == alignments.count else { return false }
        tip.text.removeSubrange(headerStart...)
        begin(.table(alignments: alignments), in: line)
        tip.rows = [header]
        tip.firstLine = lineNumber - 1
        return true
    }
}

/// The run of one byte that a line's content opens with, such as `###`.
private struct MarkRun {
    let mark: UInt8
    let length: Int
    let rest: TracedSlice

    init(_ content: TracedSlice) {
        let first = content[at: content.startIndex]
        mark = first
        rest = content.drop { $0.byte == first }
        length = content.count - rest.count
    }
}
