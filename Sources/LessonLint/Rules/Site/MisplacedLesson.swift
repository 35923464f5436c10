import LessonModel
import LessonSyntax

extension Rule {
    static let misplacedLesson: Rule = .init(
        name: "misplaced-lesson",
        severity: .warning,
        summary: "An intro is not the first lesson of its course, or a wrap-up not the last.",
        reason: "The learner is welcomed, or seen off, in the middle.",
        examples: [
            Example(
                site: [
                    "en/courses/c.json": #"{"final": []}"#,
                    "en/lessons/a.json": #"{"id": "a", "courseId": "c", "html": ""}"#,
                ],
                bad: [
                    "en/lessons/b.json":
                        #"{"id": "b", "courseId": "c", "kind": ▸"intro", "html": ""}"#
                ],
                good: [
                    "en/lessons/b.json":
                        #"{"id": "b", "courseId": "c", "kind": "wrapup", "html": ""}"#
                ])
        ],
        check: .site { site, findings in
            for course in site.wholeCourses {
                let lessons = site.lessons(of: course)
                for (index, lesson) in lessons.enumerated() {
                    if lesson.kind == .intro, index > 0 {
                        findings.add(
                            "this intro comes after \(lessons[index - 1].id.quoted)",
                            help: "Put it first, or change its kind.",
                            in: lesson,
                            atKey: "kind")
                    } else if lesson.kind == .wrapup, index < lessons.count - 1 {
                        findings.add(
                            "this wrap-up comes before \(lessons[index + 1].id.quoted)",
                            help: "Put it last, or change its kind.",
                            in: lesson,
                            atKey: "kind")
                    }
                }
            }
        })
}
