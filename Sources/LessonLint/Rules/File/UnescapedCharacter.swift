import LessonSyntax
import LessonWorkspace

extension Rule {
    static let unescapedCharacter: Rule = .init(
        name: "unescaped-character",
        severity: .error,
        summary: "A string holds a raw line break, tab, quote or backslash.",
        reason: """
            JSON forbids them, so other programs refuse the whole file. Pasting text is the usual \
            cause.
            """,
        examples: [
            .html(bad: #"<p>Say ▸"hi".</p>"#, good: #"<p>Say \"hi\".</p>"#),
            .html(bad: "<p>One.</p>▸\n<p>Two.</p>", good: #"<p>One.</p>\n<p>Two.</p>"#),
            .html(bad: #"<p>Use ▸\(name).</p>"#, good: #"<p>Use \\(name).</p>"#),
        ],
        check: .file(findUnescapedCharacters))
}

private func findUnescapedCharacters(in file: LintFile, findings: inout Findings) {
    let document = file.loaded.document
    for fault in document.faults {
        guard let wording = wording(of: fault.kind) else { continue }
        let edits = fault.ranges.map { range in
            let byte = document.source.bytes[range.lowerBound]
            // Whichever line end the file has, the text gets a plain one.
            let raw = fault.kind == .rawLineBreak ? "\n" : String(Unicode.Scalar(byte))
            return (place: Place.source(range), text: JSONValue.escaping(raw))
        }
        let tally = edits.count == 1 ? "" : ", the first of \(edits.count)"
        findings.add(
            "\(wording.noun) in a string\(tally)",
            help: wording.help,
            at: .source(fault.ranges[0]),
            mend: Mend(safety: .safe, edits: edits))
    }
}

/// What to say of a fault, or nil if it is another rule's.
private func wording(of kind: JSONFault.Kind) -> (noun: String, help: String)? {
    switch kind {
    case .rawLineBreak: ("raw line break", #"Write a line break as \n."#)
    case .rawControlCharacter: ("raw control character", #"Write a tab as \t."#)
    case .unescapedQuote: ("unescaped quote", #"Write a quote as \"."#)
    case .unescapedBackslash: ("unescaped backslash", #"Write a backslash as \\."#)
    default: nil
    }
}
