import LessonLoading
import LessonSyntax

extension Rule {
    static let unescapedCharacter: Rule = Rule(
        name: "unescaped-character", severity: .error,
        summary: "A string holds a raw line break, tab, quote or backslash.",
        reason: "JSON forbids them, so other programs refuse the whole file. Pasting text is the usual cause.",
        examples: [
            .html(bad: #"<p>Say ▸"hi".</p>"#, good: #"<p>Say \"hi\".</p>"#),
            .html(bad: "<p>One.</p>▸\n<p>Two.</p>", good: #"<p>One.</p>\n<p>Two.</p>"#),
            .html(bad: #"<p>Use ▸\(name).</p>"#, good: #"<p>Use \\(name).</p>"#),
        ],
        check: .file { file, findings in
            for fault in file.loaded.document.faults {
                let noun: String
                let help: String
                switch fault.kind {
                case .rawLineBreak: (noun, help) = ("raw line break", #"Write a line break as \n."#)
                case .rawControlCharacter: (noun, help) = ("raw control character", #"Write a tab as \t."#)
                case .unescapedQuote: (noun, help) = ("unescaped quote", #"Write a quote as \"."#)
                case .unescapedBackslash: (noun, help) = ("unescaped backslash", #"Write a backslash as \\."#)
                default: continue
                }
                let edits: [(place: Place, text: String)] = fault.ranges.map { range in
                    let raw: String = String(UnicodeScalar(file.loaded.document.source.bytes[range.lowerBound]))
                    return (.source(range), JSONValue.escaping(fault.kind == .rawLineBreak ? "\n" : raw))
                }
                let count: Int = fault.ranges.count
                findings.add(
                    count == 1 ? "\(noun) in a string" : "\(noun) in a string, the first of \(count)", help: help,
                    at: .source(fault.ranges[0]), mend: Mend(safety: .safe, edits: edits))
            }
        })
}
