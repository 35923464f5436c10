import LessonModel
import LessonPlatform
import LessonSyntax
import LessonWorkspace

extension Rule {
    static let pastLimit: Rule = .init(
        name: "past-limit",
        severity: .error,
        summary: "A file is larger or more deeply nested than LessonKit reads.",
        reason: """
            Limits keep one file from stalling a run. Each is far above what a real lesson needs.
            """,
        examples: [
            .html(
                bad: String(repeating: "<b>", count: Limits.htmlDepth) + "▸<b>Deep",
                good: "<b>Shallow</b>")
        ],
        check: .file { file, findings in
            if case .unreadable(let error) = file.loaded.content, error.code == EFBIG {
                let megabytes = Limits.fileBytes / (1024 * 1024)
                findings.add(
                    "the file is larger than the limit of \(megabytes) MB",
                    help: "Split it, or check that it is the file you meant.",
                    at: .startOfFile)
            }
            if let fault = file.loaded.document.faults.last, fault.kind == .tooDeep {
                findings.add(
                    "the JSON is nested deeper than the limit of \(Limits.jsonDepth) levels",
                    help: "Look for brackets that are never closed.",
                    at: .source(fault.ranges[0]))
            }
            for markup in file.richMarkup {
                for fault in markup.html.faults where fault.kind == .tooDeep {
                    findings.add(
                        "the HTML is nested deeper than the limit of \(Limits.htmlDepth) levels",
                        help: "Look for tags that are never closed.",
                        at: markup.place(fault.range))
                }
            }
            for item in file.items {
                for case .tooManySteps(let count) in item.problems {
                    findings.add(
                        "\(count) items are more than the limit of \(Limits.orderItems)",
                        help: "Split the exercise.",
                        at: item["items"])
                }
                if item.bugSearch?.isTooLongToCompare == true {
                    findings.add(
                        "the code or its solution is past the limit of \(Limits.comparedLines) lines",
                        help: "The two were not compared. Show the learner less code.",
                        at: item["code"])
                }
            }
        })
}
