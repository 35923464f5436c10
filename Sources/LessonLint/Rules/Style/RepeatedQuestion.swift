import LessonModel
import LessonSyntax

extension Rule {
    static let repeatedQuestion: Rule = .init(
        name: "repeated-question",
        severity: .warning,
        isOnByDefault: false,
        summary: "A course asks the same question, with the same options, twice.",
        reason: "The second time, it tests only whether the learner remembers the first.",
        examples: [
            .lesson(
                bad: #""quiz": [\#(typed("1 + 1")), ▸\#(typed("1 + 1"))]"#,
                good: #""quiz": [\#(typed("1 + 1")), \#(typed("3 - 1"))]"#)
        ],
        check: .site { site, findings in
            let courses = Dictionary(grouping: site.files) { [$0.courseID, $0.language] }
            for files in courses.values {
                // Lessons are taken before the checkpoints and the final.
                let inOrder = files.filter(\.isLesson) + files.filter { !$0.isLesson }
                let questions = inOrder.flatMap { file in
                    file.questionDigests.enumerated().map { (file: file, number: $0, digest: $1) }
                }
                for (index, first) in questions.map(\.digest).repeats {
                    let (file, number, _) = questions[index]
                    let earlier = questions[first]
                    findings.add(
                        "this repeats question \(earlier.number + 1) of \(earlier.file.input.path)",
                        help: "Ask about the same thing in another way.",
                        in: file
                    ) { file, root in
                        .value(file.questions.dropFirst(number).first?.node ?? root)
                    }
                }
            }
        })

    private static func typed(_ sum: String) -> String {
        #"{"kind": "text", "q": "\#(sum)?", "accept": ["2"]}"#
    }
}

extension LintFile {
    /// Equal for questions that read the same, in whatever order their options stand.
    var questionDigests: [UInt64] {
        questions.map { located in
            let options = located.question.options.map(\.reading).sorted()
            let material = ["pairs", "itemText", "code", "template"].map {
                located[$0].exists ? JSONValue(located[$0]).compact : ""
            }
            let text = reading(at: located["q"])?.collapsingSpaces ?? ""
            return StableHash(of: [text] + options + material).value
        }
    }
}
