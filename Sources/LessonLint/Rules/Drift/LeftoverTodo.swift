import LessonLocale
import LessonSyntax

extension Rule {
    static let leftoverTodo: Rule = .init(
        name: "leftover-todo",
        severity: .warning,
        summary: "Prose holds TODO, FIXME, TBD or Lorem ipsum.",
        reason: """
            A draft has gone out unfinished. In code and in comments, these are fine. So is TODO \
            within a sentence in Spanish, Portuguese or Galician, where it means "all".
            """,
        examples: [
            .html(
                bad: "<p>▸TODO: explain.</p>",
                good: "<p>Build a TODO list.</p><pre>// TODO: your code</pre>"),
            Example(
                bad: [
                    "a.json":
                        #"{"id": "a", "lang": "es", "html": "<p>▸TODO: explicar. [▸TODO]</p>"}"#
                ],
                good: [
                    "a.json":
                        #"{"id": "a", "lang": "es", "html": "<p>EL MÉTODO: TODO cambia.</p>"}"#
                ]),
        ],
        check: .file(findLeftovers))
}

private let markTexts: [String] = ["TODO", "FIXME", "TBD", "Lorem ipsum"]
private let marks: WordSearch = .init(for: markTexts)

private func findLeftovers(in file: LintFile, findings: inout Findings) {
    // Hardly any file has a mark, and a search of the whole is faster than one of each string.
    guard markTexts.contains(where: file.loaded.document.mayInclude) else { return }
    let hasWordTodo = ["es", "pt", "gl"].contains(file.loaded.language.primary)
    for markup in file.markup + file.titles {
        let source = markup.html.source
        let comments = source.spans(from: "<!--", to: "-->")
        for range in markup.inProse(marks.matches(in: source)) {
            let isWord = hasWordTodo && isTodoInSentence(range, in: source)
            guard !isWord, !isPartOfName(range, in: source),
                !comments.contains(where: { $0.contains(range.lowerBound) })
            else { continue }
            findings.add(
                "a \(source.slice(range)) is left in the text",
                help: "Finish it, or remove it.",
                at: markup.place(range))
        }
    }
}

/// What may stand between the words of a sentence, besides spaces.
private let wrappers: [String] =
    ["«", "»", "“", "”", "\"", "&quot;", "&nbsp;", "\u{A0}"]
    + ["b", "i", "u", "em", "strong", "mark"].flatMap { ["<\($0)>", "</\($0)>"] }
/// Tags that stand for the sentence's next word, whatever they hold.
private let startsOfWords: [String] = ["<a ", "<code", "<span", "<kbd", "<em ", "<i "]

private func isTodoInSentence(_ mark: Range<Int>, in source: String) -> Bool {
    let reach = 40
    func text(_ bytes: some Collection<UInt8>) -> String {
        wrappers.reduce(String(decoding: bytes, as: UTF8.self)) {
            $0.replacing(bytes: $1, with: " ")
        }.trimmed
    }
    let before = text(source.utf8.prefix(mark.lowerBound).suffix(reach)).last
    let rest = text(source.utf8.dropFirst(mark.upperBound).prefix(reach))
    let after = rest.first
    guard source.slice(mark) == "TODO", after != ":", after != "(" else { return false }
    if startsOfWords.contains(where: rest.hasPrefix) { return true }
    if let tag = ["</a>", "</span>"].first(where: rest.hasPrefix),
        rest.dropFirst(tag.count).trimmed.first?.isLetter == true
    {
        return true
    }
    return [before, after].contains { $0?.isLetter == true || $0 == "," }
}

/// Whether the mark is part of a longer word, or of a name such as "TODO list" or `TODO.md`.
private func isPartOfName(_ mark: Range<Int>, in source: String) -> Bool {
    let before = source.utf8.prefix(mark.lowerBound)
    let after = source.utf8.dropFirst(mark.upperBound)
    // Scripts that have no case may stand right beside a mark, but the É of MÉTODO may not.
    let neighbours = [Substring(before).unicodeScalars.last, Substring(after).unicodeScalars.first]
    let isInWord = neighbours.contains {
        $0?.properties.isCased == true || $0?.decimalDigit != nil
    }
    if isInWord { return true }
    if before.last == UInt8(ascii: "/") || after.starts(with: ".md".utf8) { return true }
    return Language.allWords.todoNouns.contains { noun in
        after.lazy.map(\.lowercased).starts(with: noun.utf8)
    }
}
