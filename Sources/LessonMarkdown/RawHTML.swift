import LessonSyntax

/// What CommonMark takes for HTML.
enum RawHTML {
    /// Elements whose block runs to an end tag, past any blank line.
    private static let verbatimNames: [String] = ["pre", "script", "style", "textarea"]

    /// Elements that start a block even in the middle of a paragraph.
    private static let blockNames: Set<Substring> = Set(
        """
        address article aside base basefont blockquote body caption center col colgroup dd details \
        dialog dir div dl dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 \
        h6 head header hr html iframe legend li link main menu menuitem nav noframes ol optgroup \
        option p param section summary table tbody td tfoot th thead title tr track ul
        """.split(separator: " "))

    private static let declarations: [(opening: String, ending: String)] = [
        ("<!--", "-->"),
        ("<?", "?>"),
        ("<![cdata[", "]]>"),
    ]

    /// What ends the HTML block that `line` starts, or `nil` if it starts none.
    ///
    /// An empty list stands for a blank line.
    static func blockEndings(of line: TracedSlice, interrupting: Bool) -> [String]? {
        let start = line.startIndex
        guard line[at: start] == "<" else { return nil }
        if let ending = ending(ofDeclarationIn: line, at: start) {
            return [ending]
        }

        let isClosing = line[at: start + 1] == "/"
        let written = line.dropFirst(isClosing ? 2 : 1).prefix(while: \.byte.isAlphanumeric)
        let name = written.string.lowercased()
        let next = line[at: written.endIndex]
        let isWholeName = next <= 0x20 || next == ">"
        if isWholeName, !isClosing, verbatimNames.contains(name) {
            return verbatimNames.map { "</\($0)>" }
        }
        if isWholeName || line.has("/>", at: written.endIndex), blockNames.contains(name[...]) {
            return []
        }

        // Any other tag starts a block only where it is alone on its line.
        guard !interrupting, tagEnd(in: line, at: start) == line.trimmedAtEnd.endIndex else {
            return nil
        }
        return []
    }

    /// What ends the comment, the instruction or the declaration that starts at `start`.
    static func ending(ofDeclarationIn text: TracedSlice, at start: Int) -> String? {
        if let declaration = declarations.first(where: { text.has($0.opening, at: start) }) {
            return declaration.ending
        }
        let isDoctype = text[at: start + 1] == "!" && text[at: start + 2].isUppercase
        return isDoctype ? ">" : nil
    }

    /// The index after the well-formed tag that starts at `start`.
    static func tagEnd(in text: TracedSlice, at start: Int) -> Int? {
        let isClosing = text[at: start + 1] == "/"
        var index = start + (isClosing ? 2 : 1)
        guard text[at: index].isLetter else { return nil }
        index = text.skipping(from: index) { $0.isAlphanumeric || $0 == "-" }
        while true {
            let next = text.skipping(from: index, while: \.isSpace)
            if text[at: next] == ">" { return next + 1 }
            if isClosing { return nil }
            if text.has("/>", at: next) { return next + 2 }
            guard next > index, let end = attributeEnd(in: text, at: next) else { return nil }
            index = end
        }
    }

    private static func attributeEnd(in text: TracedSlice, at start: Int) -> Int? {
        guard text[at: start].isLetter || text[at: start].isOne(of: "_:") else { return nil }
        let nameEnd = text.skipping(from: start) { $0.isAlphanumeric || $0.isOne(of: "_.:-") }
        let sign = text.skipping(from: nameEnd, while: \.isSpace)
        guard text[at: sign] == "=" else { return nameEnd }

        let value = text.skipping(from: sign + 1, while: \.isSpace)
        let quote = text[at: value]
        if quote.isOne(of: "\"'") {
            let closing = text.skipping(from: value + 1) { $0 != quote }
            return closing < text.endIndex ? closing + 1 : nil
        }
        let end = text.skipping(from: value) { !$0.isSpace && !$0.isOne(of: "\"'=<>`") }
        return end > value ? end : nil
    }
}
