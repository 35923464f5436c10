import LessonSyntax

extension Rule {
    static let unlistedLesson: Rule = .init(
        name: "unlisted-lesson",
        severity: .warning,
        summary: "A lesson's course has sections, and none of them lists it.",
        reason: "An outline that goes by the sections never leads there.",
        examples: [
            Example(
                bad: [
                    "en/courses/c.json": #"{"sections": [{"id": "s"}]}"#,
                    "en/lessons/a.json": #"{"id": ▸"a", "courseId": "c", "html": ""}"#,
                ],
                good: [
                    "en/courses/c.json": #"{"sections": [{"id": "s", "lessons": ["a"]}]}"#,
                    "en/lessons/a.json": #"{"id": "a", "courseId": "c", "html": ""}"#,
                ])
        ],
        check: .site { site, findings in
            for file in site.wholeCourses {
                guard let sections = file.course?.sections, !sections.isEmpty else { continue }
                let listed = Set(sections.flatMap(\.lessons))
                for lesson in site.lessons(naming: file) {
                    guard file.shares(languageWith: lesson) else { continue }
                    guard !listed.contains(lesson.id) else { continue }
                    findings.add(
                        "no section of \(file.input.path) lists this lesson",
                        help: "Add its id to one.",
                        in: lesson,
                        atKey: "id")
                }
            }
        })
}
