import LessonLoading
import LessonPlatform
import LessonSyntax

extension Rule {
    static let deadInternalLink: Rule = Rule(
        name: "dead-internal-link", severity: .error,
        summary: "A link leads to a lesson, a course or a `#fragment` that is not there.",
        reason:
            "The learner lands on an error page. A lesson only counts as missing where its course file is checked too.",
        examples: [
            Example(
                site: ["en/courses/c.json": #"{"final": []}"#],
                bad: ["en/lessons/a.json": #"{"id": "a", "courseId": "c", "html": "<a href='▸/lesson/c/z'>Next</a>"}"#],
                good: [
                    "en/lessons/a.json":
                        #"{"id": "a", "courseId": "c", "html": "<a href='/lesson/elsewhere/z'>Next</a>"}"#
                ]),
            .html(bad: "<h2 id='a'>One</h2><a href='▸#b'>Up</a>", good: "<h2 id='a'>One</h2><a href='#a'>Up</a>"),
        ],
        check: .site { site, findings in
            let courses: [String: Summary] = Dictionary(site.wholeCourses.map { ($0.id, $0) }) { first, _ in first }
            let known: Set<String> = Set(site.files.map(\.courseID) + site.files.map(\.id))
            let hasAllCourses: Bool = site.wholeCourses.contains(where: \.input.wasWalked)
            for file in site.files {
                func report(_ number: Int, _ message: String, _ help: String) {
                    findings.add(message, help: help, in: file) { file, root in
                        file.links.dropFirst(number).first?.place ?? .value(root)
                    }
                }
                for (number, link) in file.siteLinks {
                    guard let id = link.lesson else {
                        guard hasAllCourses, !known.contains(link.course) else { continue }
                        report(
                            number, "there is no course \(link.course.quoted)",
                            suggestion(for: link.course, among: courses.keys, otherwise: "Mend the link."))
                        continue
                    }
                    if let actual = site.lessons[id]?.first?.courseID, site.lessons[id]?.first?.isLesson == true,
                        !actual.isEmpty, actual != link.course
                    {
                        report(
                            number,
                            "the lesson \(id.quoted) is in the course \(actual.quoted), not in \(link.course.quoted)",
                            "Mend the link.")
                    } else if let course = courses[link.course], !site.has(lesson: id, beside: course) {
                        report(
                            number, "the course \(link.course.quoted) has no lesson \(id.quoted)",
                            suggestion(for: id, among: site.lessons.keys.sorted(), otherwise: "Mend the link."))
                    }
                }
                for (number, fragment) in file.deadFragments {
                    report(
                        number, "nothing in the lesson has the id \(fragment.quoted)",
                        "Link to a heading's id. In a draft, `<!-- id: name -->` after a heading sets it.")
                }
            }
        })
}

extension LintFile {
    /// Those of `links` that lead to an id of the lesson's own that is not there.
    func deadFragments(among links: [(address: String, place: Place)]) -> [(number: Int, id: String)] {
        let fragments: [(number: Int, id: String)] = links.enumerated().filter {
            $1.address.hasPrefix("#") && !["#", "#top"].contains($1.address)
        }
        .map { ($0, String($1.address.dropFirst())) }
        guard !fragments.isEmpty, let body else { return [] }
        let ids: Set<String> = Set(
            body.html.elements { _ in true }.compactMap { $0[attribute: "id"] ?? $0[attribute: "name"] })
        // The page around a lesson has these parts too, and an id may be written with percent signs.
        return fragments.filter {
            !ids.contains($0.id) && !["quiz", "exercise", "takeaways", "further"].contains($0.id)
                && !$0.id.contains("%")
        }
    }
}
