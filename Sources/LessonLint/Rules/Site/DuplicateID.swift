import LessonModel
import LessonSyntax

extension Rule {
    static let duplicateID: Rule = Rule(
        name: "duplicate-id", severity: .error,
        summary:
            "Two lessons of one language, or two headings, questions, sections or glossary entries of a file, share an id.",
        reason: "Links and saved progress reach only one of them.",
        examples: [
            Example(
                site: ["a.json": #"{"id": "a", "html": "<p>One.</p>"}"#],
                bad: ["b.json": #"{"id": ▸"a", "html": "<p>Two.</p>"}"#],
                good: ["b.json": #"{"id": "b", "html": "<p>Two.</p>"}"#]),
            .html(bad: "<h2 id='a'>One</h2><h2 id='▸a'>Two</h2>", good: "<h2 id='a'>One</h2><h2 id='b'>Two</h2>"),
        ],
        check: .site { site, findings in
            for editions in site.lessons.values where editions.count > 1 {
                let lessons: [Summary] = editions.filter(\.isLesson)
                for (index, first) in lessons.map(\.language).repeats {
                    findings.add(
                        "\(lessons[first].input.path) has the id \(lessons[index].id.quoted) too",
                        help: "Give one of them another id.",
                        in: lessons[index], related: lessons[first], atKey: "id")
                }
            }
            for file in site.files {
                for (number, id) in file.repeatedIDs.enumerated() {
                    findings.add("the id \(id.quoted) is repeated", help: "Use each id once.", in: file) { file, root in
                        file.repeatedIDs.dropFirst(number).first?.place ?? .value(root)
                    }
                }
            }
        })
}

extension LintFile {
    var repeatedIDs: [(id: String, place: Place)] {
        guard let root else { return [] }
        func ids(_ nodes: [JSONNode]) -> [(id: String, place: Place)] {
            nodes.compactMap { node in node.string.map { ($0, .value(node)) } }
        }
        var lists: [[(id: String, place: Place)]] = [
            ids(questions.filter { $0.question.id != nil }.map { $0.node["id"] })
        ]
        if loaded.course != nil {
            lists += [
                root["sections"].values.map { $0["id"] }, root["sections"].values.flatMap { $0["lessons"].values },
                root["glossary"].values.map { $0["id"] },
            ].map(ids)
        }
        if let body {
            lists.append(
                body.html.elements { $0 == .h2 || $0 == .h3 }.compactMap { heading in
                    heading.range(ofAttribute: "id").map { (body.html.source.slice($0), body.place($0)) }
                })
        }
        return lists.flatMap { list in list.map(\.id).repeats.map { list[$0.index] } }
    }
}
