import LessonSyntax

/// What CommonMark takes for HTML.
enum RawHTML {
    private static let verbatimNames: [String] = ["pre", "script", "style", "textarea"]
    private static let blockNames: Set<Substring> = Set(
        """
        address article aside base basefont blockquote body caption center col colgroup dd details dialog dir div dl dt \
        fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html iframe legend li link \
        main menu menuitem nav noframes ol optgroup option p param section summary table tbody td tfoot th thead title tr \
        track ul
        """.split(separator: " "))
    static let declarations: [(opening: String, ending: String)] = [
        ("<!--", "-->"), ("<?", "?>"), ("<![cdata[", "]]>"),
    ]

    /// What ends the HTML block that the line starts. None stands for a blank line, and `nil` for no block.
    static func blockEndings(of line: ArraySlice<TracedByte>, interrupting: Bool) -> [String]? {
        let start: Int = line.startIndex
        guard line[at: start] == "<" else { return nil }
        if let ending = ending(ofDeclarationIn: line, at: start) { return [ending] }
        let isClosing: Bool = line[at: start + 1] == "/"
        let name: ArraySlice<TracedByte> = line.dropFirst(isClosing ? 2 : 1).prefix(while: \.byte.isAlphanumeric)
        let isWhole: Bool = line[at: name.endIndex] <= 0x20 || line[at: name.endIndex] == ">"
        if isWhole, !isClosing, verbatimNames.contains(name.string.lowercased()) {
            return verbatimNames.map { "</\($0)>" }
        }
        if isWhole || line.has("/>", at: name.endIndex), blockNames.contains(name.string.lowercased()[...]) {
            return []
        }
        return !interrupting && tagEnd(in: line, at: start) == line.trimmedAtEnd.endIndex ? [] : nil
    }

    static func ending(ofDeclarationIn text: ArraySlice<TracedByte>, at start: Int) -> String? {
        declarations.first { text.has($0.opening, at: start) }?.ending
            ?? (text[at: start + 1] == "!" && text[at: start + 2].isUppercase ? ">" : nil)
    }

    static func tagEnd(in text: ArraySlice<TracedByte>, at start: Int) -> Int? {
        let isClosing: Bool = text[at: start + 1] == "/"
        var index: Int = start + (isClosing ? 2 : 1)
        guard text[at: index].isLetter else { return nil }
        index = text.skipping(from: index) { $0.isAlphanumeric || $0 == "-" }
        while true {
            let next: Int = text.skipping(from: index, while: \.isSpace)
            if text[at: next] == ">" { return next + 1 }
            if !isClosing, text.has("/>", at: next) { return next + 2 }
            guard !isClosing, next > index, text[at: next].isLetter || text[at: next].isOne(of: "_:") else {
                return nil
            }
            index = text.skipping(from: next) { $0.isAlphanumeric || $0.isOne(of: "_.:-") }
            let sign: Int = text.skipping(from: index, while: \.isSpace)
            guard text[at: sign] == "=" else { continue }
            let value: Int = text.skipping(from: sign + 1, while: \.isSpace)
            let quote: UInt8 = text[at: value]
            index =
                quote.isOne(of: "\"'")
                ? text.skipping(from: value + 1) { $0 != quote } + 1
                : text.skipping(from: value) { !$0.isSpace && !$0.isOne(of: "\"'=<>`") }
            guard index > value, index <= text.endIndex else { return nil }
        }
    }
}
