import LessonLoading
import LessonSyntax

extension Rule {
    static let jsonComment: Rule = Rule(
        name: "json-comment", severity: .error,
        summary: "The file has a comment.",
        reason: "JSON has no comments, so browsers refuse the whole file.",
        examples: [.lesson(bad: #""takeaways": [] ▸/* later */"#, good: #""takeaways": []"#)],
        check: .file { file, findings in
            for fault in file.loaded.document.faults where fault.kind == .comment {
                let comment: Range<Int> = fault.ranges[0]
                var start: Int = comment.lowerBound
                while start > 0, file.loaded.document.source.bytes[start - 1].isSpace { start -= 1 }
                // Unsafe because it throws the author's words away.
                findings.add(
                    "JSON allows no comment", help: "Remove it.", at: .source(comment),
                    mend: .unsafe(.source(start..<comment.upperBound), ""))
            }
        })
}
