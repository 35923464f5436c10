import LessonPlatform
import LessonSyntax
import LessonWorkspace

extension Rule {
    static let deadInternalLink: Rule = .init(
        name: "dead-internal-link",
        severity: .error,
        summary: "A link leads to a lesson, a course or a `#fragment` that is not there.",
        reason: """
            The learner lands on an error page. A lesson only counts as missing where its course \
            file is checked too, and a course only where its id is a slip for one that is checked.
            """,
        examples: [
            Example(
                site: ["en/courses/c.json": #"{"final": []}"#],
                bad: [
                    "en/lessons/a.json":
                        #"{"id": "a", "courseId": "c", "html": "<a href='▸/lesson/c/z'>Next</a>"}"#
                ],
                good: [
                    "en/lessons/a.json":
                        #"{"id": "a", "courseId": "c", "html": "<a href='/lesson/elsewhere/z'>Next</a>"}"#
                ]),
            .html(
                bad: "<h2 id='a'>One</h2><a href='▸#b'>Up</a>",
                good: "<h2 id='a'>One</h2><a href='#a'>Up</a>"),
        ],
        check: .site(findDeadLinks))
}

private func findDeadLinks(in site: Site, findings: inout SiteFindings) {
    let linking = site.files.filter { !$0.siteLinks.isEmpty || !$0.deadFragments.isEmpty }
    guard !linking.isEmpty else { return }
    let targets = LinkTargets(in: site)
    for file in linking {
        func report(_ message: String, help: String, atLink number: Int) {
            findings.add(message, help: help, in: file) { file, root in
                file.links.dropFirst(number).first?.place ?? .value(root)
            }
        }
        for (number, link) in file.siteLinks {
            guard let fault = targets.fault(of: link) else { continue }
            report(fault.message, help: fault.help, atLink: number)
        }
        for (number, id) in file.deadFragments {
            let help =
                "Link to a heading's id. In a draft, `<!-- id: name -->` after a heading sets it."
            report("nothing in the lesson has the id \(id.quoted)", help: help, atLink: number)
        }
    }
}

/// The lessons and courses that a link within a site can lead to.
private struct LinkTargets {
    typealias Fault = (message: String, help: String)

    private let site: Site
    /// By id.
    private let wholeCourses: [String: Summary]
    private let knownIDs: Set<String>
    private let lessonIDs: [String]
    /// Only a run over a whole folder can tell that a course is not there.
    private let hasAllCourses: Bool

    init(in site: Site) {
        self.site = site
        wholeCourses = Dictionary(site.wholeCourses.map { ($0.id, $0) }) { first, _ in first }
        knownIDs = Set(site.files.map(\.courseID) + site.files.map(\.id))
        lessonIDs = site.lessons.keys.sorted()
        hasAllCourses = site.wholeCourses.contains(where: \.input.wasWalked)
    }

    func fault(of link: SiteLink) -> Fault? {
        guard let lesson = link.lesson else { return fault(ofCourse: link.course) }
        return fault(ofLesson: lesson, in: link.course)
    }

    private func fault(ofCourse id: String) -> Fault? {
        guard hasAllCourses, !knownIDs.contains(id) else { return nil }
        // A course may be kept elsewhere, so only a near miss of one that is here is a fault.
        guard let meant = id.nearestSpelling(among: wholeCourses.keys.sorted()),
            meant.filter({ !$0.isNumber }) != id.filter({ !$0.isNumber })
        else { return nil }
        return ("there is no course \(id.quoted)", "Did you mean \(meant.quoted)?")
    }

    private func fault(ofLesson id: String, in courseID: String) -> Fault? {
        if let lesson = site.lessons[id]?.first, lesson.isLesson {
            let actual = lesson.courseID
            if !actual.isEmpty, actual != courseID {
                let message = """
                    the lesson \(id.quoted) is in the course \(actual.quoted), \
                    not in \(courseID.quoted)
                    """
                return (message, "Mend the link.")
            }
        }
        guard let course = wholeCourses[courseID], !site.has(lesson: id, beside: course) else {
            return nil
        }
        let help = suggestion(for: id, among: lessonIDs, otherwise: "Mend the link.")
        return ("the course \(courseID.quoted) has no lesson \(id.quoted)", help)
    }
}

/// The ids of the page around a lesson. The first two lead to its top in any browser.
private let pageIDs: [String] = ["", "top", "quiz", "exercise", "takeaways", "further"]

extension LintFile {
    /// Those of `links` that lead to an id of the lesson's own that is not there.
    func deadFragments(among links: [(address: String, place: Place)]) -> [(
        number: Int, id: String
    )] {
        var fragments: [(number: Int, id: String)] = []
        for (number, link) in links.enumerated() where link.address.hasPrefix("#") {
            let id = String(link.address.dropFirst())
            if !pageIDs.contains(id) { fragments.append((number, id)) }
        }
        guard !fragments.isEmpty, body != nil else { return [] }
        let ids = bodyIDs
        // A browser tries a fragment as it is written, and then with its percent signs read.
        return fragments.filter { !ids.contains($0.id) }
            .map { ($0.number, $0.id.percentDecoded) }
            .filter { !ids.contains($0.id) }
    }

    /// All that a fragment can name in the body.
    var bodyIDs: Set<String> {
        let elements = body?.html.elements { _ in true } ?? []
        return Set(elements.compactMap { $0[attribute: "id"] ?? $0[attribute: "name"] })
    }
}
