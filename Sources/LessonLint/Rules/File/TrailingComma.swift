import LessonSyntax
import LessonWorkspace

extension Rule {
    static let trailingComma: Rule = .init(
        name: "trailing-comma",
        severity: .error,
        summary: "A comma follows the last value of a list or an object.",
        reason: "JSON forbids it, so browsers refuse the whole file.",
        examples: [.lesson(bad: #""takeaways": ["One"▸,]"#, good: #""takeaways": ["One"]"#)],
        check: .file { file, findings in
            for fault in file.loaded.document.faults where fault.kind == .trailingComma {
                let place = Place.source(fault.ranges[0])
                findings.add(
                    "trailing comma after the last value",
                    help: "Remove it.",
                    at: place,
                    mend: .safe(place, ""))
            }
        })
}
