import LessonModel
import LessonSyntax

extension Rule {
    static let duplicateID: Rule = .init(
        name: "duplicate-id",
        severity: .error,
        summary: """
            Two lessons of one language, or two headings, questions, sections or glossary entries \
            of a file, share an id.
            """,
        reason: "Links and saved progress reach only one of them.",
        examples: [
            Example(
                site: ["a.json": #"{"id": "a", "html": "<p>One.</p>"}"#],
                bad: ["b.json": #"{"id": ▸"a", "html": "<p>Two.</p>"}"#],
                good: ["b.json": #"{"id": "b", "html": "<p>Two.</p>"}"#]),
            .html(
                bad: "<h2 id='a'>One</h2><h2 id='▸a'>Two</h2>",
                good: "<h2 id='a'>One</h2><h2 id='b'>Two</h2>"),
        ],
        check: .site { site, findings in
            findLessonsWithOneID(in: site, findings: &findings)
            for file in site.files {
                for (number, id) in file.repeatedIDs.enumerated() {
                    let message = "the id \(id.quoted) is repeated"
                    findings.add(message, help: "Use each id once.", in: file) { file, root in
                        file.repeatedIDs.dropFirst(number).first?.place ?? .value(root)
                    }
                }
            }
        })
}

private func findLessonsWithOneID(in site: Site, findings: inout SiteFindings) {
    for editions in site.lessons.values where editions.count > 1 {
        let lessons = editions.filter(\.isLesson)
        for (index, first) in lessons.map(\.language).repeats {
            findings.add(
                "\(lessons[first].input.path) has the id \(lessons[index].id.quoted) too",
                help: "Give one of them another id.",
                in: lessons[index],
                related: lessons[first],
                atKey: "id")
        }
    }
}

extension LintFile {
    typealias PlacedID = (id: String, place: Place)

    /// Each id that an earlier thing of the same sort in this file has too.
    var repeatedIDs: [PlacedID] { remembered(\.repeatedIDs, else: findRepeatedIDs) }

    private func findRepeatedIDs() -> [PlacedID] {
        guard let root else { return [] }
        let namedQuestions = questions.filter { $0.question.id != nil }
        var lists = [ids(at: namedQuestions.map { $0.node["id"] })]
        if loaded.isCourse {
            let sections = root["sections"].values
            lists.append(ids(at: sections.map { $0["id"] }))
            lists.append(ids(at: sections.flatMap { $0["lessons"].values }))
            lists.append(ids(at: root["glossary"].values.map { $0["id"] }))
        }
        lists.append(headingIDs)
        return lists.flatMap { list in
            list.map(\.id).repeats.map { list[$0.index] }
        }
    }

    private func ids(at nodes: [JSONNode]) -> [PlacedID] {
        nodes.compactMap { node in
            guard let id = node.string else { return nil }
            return (id, .value(node))
        }
    }

    private var headingIDs: [PlacedID] {
        guard let body else { return [] }
        let headings = body.html.elements { $0.headingLevel != nil }
        return headings.compactMap { heading in
            guard let range = heading.range(ofAttribute: "id") else { return nil }
            return (body.html.source.slice(range), body.place(range))
        }
    }
}
