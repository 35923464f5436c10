import LessonSyntax

extension Rule {
    static let buildResidue: Rule = .init(
        name: "build-residue",
        severity: .warning,
        summary: "Text holds what a build or a merge left behind, such as `[object Object]`.",
        reason: """
            The author's words were lost on the way. A text that is only `undefined` or `NaN` \
            counts where it is a summary or a takeaway. Code and quotations are left alone.
            """,
        examples: [
            .lesson(
                bad: #""takeaways": ["▸[object Object]"]"#,
                good: #""takeaways": ["It prints <code>[object Object]</code>."]"#),
            .html(bad: "<p>▸<<<<<<< HEAD Tea.</p>", good: "<p>Tea.</p>"),
        ],
        check: .file(findResidue))
}

/// A search finds whole words, so the conflict's marker is without the space before its branch.
private let marks: WordSearch = .init(for: ["[object Object]", "[object Promise]", "<<<<<<<"])
/// Each mark holds one of these, which are quicker to find.
private let clues: [String] = ["[object ", "<<"]
private let lostValues: Set<String> = ["undefined", "null", "NaN", "None"]

private func findResidue(in file: LintFile, findings: inout Findings) {
    guard let root = file.root else { return }
    func report(_ text: String, at place: Place) {
        findings.add(
            "\(text.trimmed.quoted) was left here by a program",
            help: "Put the text back, and mend what made this file.",
            at: place)
    }
    for node in root["takeaways"].values + [root["summary"]] where node.range.count < 12 {
        if let text = node.string, lostValues.contains(text) { report(text, at: .value(node)) }
    }
    if file.loaded.draft != nil { findConflicts(in: file, findings: &findings) }
    guard clues.contains(where: file.loaded.document.mayInclude) else { return }
    for markup in file.markup + file.titles {
        let source = markup.html.source
        // In a lesson on JavaScript, it may well be an option.
        guard !markup.node.pointer.includes("/option") else { continue }
        for range in markup.inProse(marks.matches(in: source)) {
            let mark = source.slice(range)
            guard
                mark.hasPrefix("[")
                    || source.utf8.dropFirst(range.upperBound).first == UInt8(ascii: " ")
            else { continue }
            let before = source.slice(0..<range.lowerBound).unicodeScalars.last
            guard before.map("\"'“‘«".unicodeScalars.contains) != true else { continue }
            report(mark, at: markup.place(range))
        }
    }
}

/// Markdown has escaped the marker by the time that a draft is HTML.
private func findConflicts(in file: LintFile, findings: inout Findings) {
    let marker = "<<<<<<< "
    for markup in file.markup {
        for range in markup.inProse(markup.html.source.ranges(ofBytes: marker.escapedAsText)) {
            // Within a line, the text speaks of it.
            guard markup.html.source.utf8.prefix(range.lowerBound).last?.isOne(of: ">\n") ?? true
            else { continue }
            findings.add(
                "\(marker.trimmed.quoted) was left here by a program",
                help: "Resolve the conflict, and take its markers out.",
                at: markup.place(range))
        }
    }
}
