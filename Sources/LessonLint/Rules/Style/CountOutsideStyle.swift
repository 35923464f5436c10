import LessonModel
import LessonSyntax

extension Rule {
    static let countOutsideStyle: Rule = Rule(
        name: "count-outside-style", severity: .warning, isOnByDefault: false,
        summary: "There are fewer or more questions, options, takeaways, hints or words than the house style allows.",
        reason: "The options `questions`, `options`, `takeaways`, `hints` and `words` each take a `min` and a `max`.",
        examples: [
            .lesson(bad: #""takeaways": ▸["One"]"#, good: #""takeaways": ["One", "Two"]"#).with(
                settings: #""options": {"takeaways": {"min": 2}}"#)
        ],
        check: .file { file, findings in
            guard let root = file.root else { return }
            var counts: [(HouseStyle.Counted, count: Int, JSONNode)] = file.questions.map {
                (.options, $0.question.options.count, $0.node["options"])
            }
            if let lesson = file.loaded.lesson {
                counts += [
                    (.questions, lesson.quiz.count, root["quiz"]),
                    (.takeaways, lesson.takeaways.count, root["takeaways"]),
                ]
                if let body = file.body { counts.append((.words, body.html.wordCount, root["html"])) }
                if let exercise = lesson.exercise {
                    counts.append((.hints, exercise.hints.count, root["exercise"]["hints"]))
                }
            }
            for (counted, count, node) in counts {
                guard let range = file.style.counts[counted], !range.contains(count) else { continue }
                let bound: String =
                    count < range.lowerBound ? "at least \(range.lowerBound)" : "at most \(range.upperBound)"
                findings.add(
                    "the number of \(counted.rawValue) is \(count)", help: "The house style asks for \(bound).",
                    at: node.exists ? node : root)
            }
        })
}
