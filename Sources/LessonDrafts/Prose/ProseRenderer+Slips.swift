import LessonMarkdown
import LessonSyntax

// Lines of a paragraph that look as if they were meant to start a block of their own.
extension ProseRenderer {
    private typealias Slip = (meant: String, help: String)

    private static let blockMarks: [String] = ["# ", "## ", "### ", "- [", "[!", "```"]
    private static let boxes: [String] = ["", "-", "*"].flatMap { [$0 + "[ ] ", $0 + "[x] "] }
    /// How many bytes of a line tell what it was meant to be.
    static let reach: Int = 60

    func doubtMarks(in lines: some Sequence<TracedSlice>) {
        var isInCode = false
        for line in lines {
            defer { if line.count(where: { $0.byte == "`" }) % 2 == 1 { isInCode.toggle() } }
            guard !isInCode, let first = line.first,
                first.byte.isOne(of: "#[-*'`") || first.byte.isBeyondASCII,
                let slip = Self.spoiltFence(line)
                    ?? Self.slip(atStartOf: line.prefix(Self.reach).string)
            else { continue }
            doubt(
                "this is read as plain text, not as \(slip.meant)", help: slip.help,
                at: first.origin)
        }
    }

    /// HTML goes on up to a blank line, and takes in whatever stands before that.
    func doubtMarkdown(inHTML html: Traced) {
        let marks = ["## ", "### ", "- [ ] ", "- [x] ", "```"]
        let verbatim = ["<pre", "<code", "<samp", "<script", "<style", "<textarea", "<!--"]
        let line = html.lines.first { line in
            // One # may as well be a shell's prompt, or stand for "number".
            let startsPart =
                line.has("# ", at: line.startIndex)
                && Part(namedBy: line.dropFirst(2), among: Part.ofLesson) != nil
            return startsPart || marks.contains { line.has($0, at: line.startIndex) }
        }
        guard let start = line?.first, !verbatim.contains(where: html.string.includes) else {
            return
        }
        doubt(
            "this is read as a part of the HTML above it, not as Markdown",
            help: "Put a blank line after the HTML.", at: start.origin)
    }

    /// For the lines of a list, where one that starts like an item would join the item above.
    func doubtItems(in lines: some Sequence<TracedSlice>) {
        for line in lines {
            guard let first = line.first, first.byte == "-" || first.byte.isBeyondASCII,
                case let start = line.prefix(Self.reach).string, Self.slip(atStartOf: start) == nil,
                let help = Self.helpWithItem(startingWith: start)
            else { continue }
            doubt("this is read as plain text, not as an item", help: help, at: first.origin)
        }
    }

    private static func helpWithItem(startingWith line: String) -> String? {
        guard let mark = line.unicodeScalars.first, mark.isInvisibleMark else {
            // Before a Latin or a Greek letter, a dash may well start a flag or a number.
            let letter = line.dropFirst().first ?? " "
            let lacksSpace = line.hasPrefix("-") && letter.isLetter && letter >= "\u{400}"
            return lacksSpace ? "Put a space after the dash." : nil
        }
        let visible = line.withoutInvisibleMarks
        let number = visible.prefix { $0.isASCII && $0.isNumber }
        let signs = number.isEmpty ? ["- ", "* "] : [number + ". "]
        guard signs.contains(where: { visible.hasPrefix($0) }) else { return nil }
        return "Delete the invisible \(mark.codePoint) before it."
    }

    /// A backtick after a fence's language keeps it from opening, and its end then opens another.
    private static func spoiltFence(_ line: TracedSlice) -> Slip? {
        guard line.has("```", at: line.startIndex) else { return nil }
        let rest = line.string.drop { $0 == "`" }
        guard rest.first?.isLetter == true, rest.contains("`"), !String(rest).includes("```")
        else { return nil }
        return ("a fence", "Take the other backticks out of this line, or write its marks as ~~~.")
    }

    private static func slip(atStartOf line: String) -> Slip? {
        // An editor for a right-to-left script puts such marks at the start of a line.
        if let mark = line.unicodeScalars.first, String(mark).isBlank {
            guard blockMarks.contains(where: line.withoutInvisibleMarks.trimmed.hasPrefix) else {
                return nil
            }
            return ("Markdown's mark", "Delete the invisible \(mark.codePoint) before it.")
        }
        if line.hasPrefix("##"), line.drop(while: { $0 == "#" }).first?.isLetter == true {
            return ("a heading", "Put a space after the # signs.")
        }
        if boxes.contains(where: line.hasPrefix) {
            return (
                "an option", "Start it with a dash and a space. For a plain bracket, write \\[."
            )
        }
        if line.hasPrefix("[!"), line.dropFirst(2).first?.isASCII == false {
            let names = Callout.allCases.map(\.alert).joined(separator: ", ")
            return ("a callout", "Keep its name in English: \(names). A title may follow it.")
        }
        if let name = Callout.allCases.map(\.alert).first(where: line.namesCallout) {
            return ("a callout", "Start it with `> [!\(name)]`.")
        }
        if line.isFenceOfQuotes {
            return ("a fence", "Write its marks as backticks: ```.")
        }
        return nil
    }

    /// A setting whose comment has no end is shown to the learner, and sets nothing.
    func doubtOpenComment(in text: Traced) {
        guard let start = text.indices.last(where: { text.has("<!--", at: $0) }),
            text.index(of: "-->", from: start) == nil, text[at: start - 1] != "\\",
            !text[start...].contains(where: { $0.byte.isOne(of: "`$") }),
            Field(line: text[(start + "<!--".count)...].trimmed) != nil
        else { return }
        doubt(
            "this is read as plain text, not as a setting", help: "End the comment with -->.",
            at: text[start].origin)
    }

    /// Autocorrection turns a comment's two hyphens into a dash.
    func doubtDashedComment(in text: Traced) {
        let start = text.firstIndexOutsideCode { index in
            text[index].byte == "<" && ["<!–", "<!—"].contains { text.has($0, at: index) }
        }
        guard let start else { return }
        doubt(
            "this is read as plain text, not as a comment",
            help: "Write it with hyphens, as <!-- and -->.", at: text[start].origin)
    }

    /// Only a draft's first line is sure enough, since a sentence may start with `#expect`.
    func doubtTitle(_ block: MarkdownBlock) {
        let line = block.text.string
        guard block.kind == .paragraph, block.text.lines.count == 1, line.hasPrefix("#"),
            let first = line.dropFirst().first, first.isLetter, !first.isLowercase,
            line.last?.isPunctuation == false
        else { return }
        doubt(
            "this is read as plain text, not as the title", help: "Put a space after the # sign.",
            at: block.origin)
    }
}

extension String {
    fileprivate func namesCallout(_ name: String) -> Bool {
        trimmed == "[!\(name)]" || hasPrefix("[!\(name)] ")
    }

    fileprivate var isFenceOfQuotes: Bool {
        let language = dropFirst(3).prefix { $0 != " " }
        return prefix(3).allSatisfy("'´‘’".contains) && !language.isEmpty
            && language.allSatisfy(\.isLowercase) && !dropFirst(3).contains(where: "'´‘’".contains)
    }
}
