import LessonSyntax
import LessonWorkspace

extension Rule {
    static let jsonComment: Rule = .init(
        name: "json-comment",
        severity: .error,
        summary: "The file has a comment.",
        reason: "JSON has no comments, so browsers refuse the whole file.",
        examples: [.lesson(bad: #""takeaways": [] ▸/* later */"#, good: #""takeaways": []"#)],
        check: .file { file, findings in
            for fault in file.loaded.document.faults where fault.kind == .comment {
                let comment = fault.ranges[0]
                let before = file.loaded.document.source.bytes[..<comment.lowerBound]
                let spaceCount = before.reversed().prefix(while: \.isSpace).count
                let withSpaceBefore = comment.lowerBound - spaceCount..<comment.upperBound
                // Unsafe because it throws the author's words away.
                findings.add(
                    "JSON allows no comment",
                    help: "Remove it.",
                    at: .source(comment),
                    mend: .unsafe(.source(withSpaceBefore), ""))
            }
        })
}
