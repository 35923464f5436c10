import LessonSyntax

extension Rule {
    static let missingLesson: Rule = Rule(
        name: "missing-lesson", severity: .error,
        summary: "A section or a glossary entry names a lesson that is not there.",
        reason:
            "The outline has a hole. It is only reported where lessons are checked together with their course file.",
        examples: [
            .course(
                bad: #""sections": [{"id": "s", "lessons": ["a", ▸"z"]}]"#,
                good: #""sections": [{"id": "s", "lessons": ["a"]}]"#)
        ],
        check: .site { site, findings in
            for file in site.wholeCourses {
                func check(_ id: String, at place: @escaping @Sendable (JSONNode) -> JSONNode) {
                    guard !id.isEmpty, !site.has(lesson: id, beside: file) else { return }
                    let help: String = suggestion(
                        for: id, among: site.lessons.keys.sorted(), otherwise: "Write the lesson, or remove this.")
                    findings.add("there is no lesson \(id.quoted)", help: help, in: file) { _, root in
                        .value(place(root))
                    }
                }
                for (number, section) in (file.course?.sections ?? []).enumerated() {
                    for (index, id) in section.lessons.enumerated() {
                        check(id) { $0["sections"][number]["lessons"][index] }
                    }
                }
                for (index, term) in (file.course?.glossary ?? []).enumerated() {
                    check(term.lesson) { $0["glossary"][index]["lesson"] }
                }
            }
        })
}

extension Example {
    /// The members of a course that has the lesson `a`.
    static func course(bad: String, good: String) -> Example {
        Example(
            site: ["en/lessons/a.json": #"{"id": "a", "courseId": "c", "html": "<p>Text.</p>"}"#],
            bad: ["en/courses/c.json": "{\(bad)}"],
            good: ["en/courses/c.json": "{\(good)}"])
    }
}
