import LessonModel
import LessonPlatform
import LessonShape
import LessonSyntax
import LessonWorkspace

/// A loaded file with its HTML parsed, once, for all the rules.
package final class LintFile: Sendable {
    package let loaded: LoadedFile
    /// Every string of HTML, in the order of the file.
    let documents: [HTMLDocument]
    /// Where each of the `documents` stands.
    private let strings: MarkupList
    /// The strings that are more than ordinary prose: only they hold links, blocks or faults.
    let richMarkup: [Markup]
    /// The questions of the quiz, or of the checkpoints and the final.
    package let questions: [LocatedQuestion]
    /// The steps of practice, and then the scored exercise.
    package let exercises: [(exercise: Exercise, node: JSONNode)]
    /// The questions, and then the exercises.
    let items: [LocatedItem]
    let itemsWithProblems: [LocatedItem]
    /// The lesson's body, unless it has lost its markup, which leaves nothing to compare with it.
    let body: Markup?

    /// Each control character and each direction override.
    let suspiciousCharacters: [JSONDocument.PlacedScalar]

    let style: HouseStyle
    private let known: Locked<KnownLists> = .init(KnownLists())

    /// Each report on an entry of these looks it up, and a file may have thousands.
    struct KnownLists {
        var links: [(address: String, place: Place)]?
        var relativeLinks: [(address: String, place: Place)]?
        var repeatedIDs: [PlacedID]?
    }

    package init(_ loaded: LoadedFile, style: HouseStyle = HouseStyle()) {
        self.style = style
        self.loaded = loaded
        let strings = loaded.shape?.markup ?? MarkupList()
        let documents = strings.entries.map { HTMLDocument($0.text) }
        self.strings = strings
        self.documents = documents
        func markup(at place: Int) -> Markup {
            Markup(documents[place], of: strings.entries[place], in: loaded)
        }
        richMarkup = documents.indices.filter { !documents[$0].isOrdinaryProse }.map(markup)
        let bodyPlace = loaded.document.root.flatMap { strings.place(of: $0["html"]) }
        body = bodyPlace.flatMap { documents[$0].hasLostMarkup ? nil : markup(at: $0) }
        suspiciousCharacters = loaded.document.suspiciousCharacters
        questions = Self.questions(of: loaded)
        exercises = Self.exercises(of: loaded)
        items = LocatedItem.all(in: loaded, questions: questions, exercises: exercises)
        itemsWithProblems = items.filter { !$0.problems.isEmpty }
    }

    private static func exercises(of file: LoadedFile) -> [(exercise: Exercise, node: JSONNode)] {
        guard let practice = file.lesson?.practice, let root = file.document.root else { return [] }
        var exercises = practice.indices.map { (practice[$0], root["practice"][$0]) }
        if let scored = file.lesson?.exercise { exercises.append((scored, root["exercise"])) }
        return exercises
    }

    /// The `documents` with their places.
    package var markup: [Markup] {
        zip(documents, strings.entries).map { Markup($0, of: $1, in: loaded) }
    }

    package func markup(at node: JSONNode) -> Markup? {
        strings.place(of: node).map {
            Markup(documents[$0], of: strings.entries[$0], in: loaded)
        }
    }

    /// The parsed HTML at `node`.
    func html(at node: JSONNode) -> HTMLDocument? {
        strings.place(of: node).map { documents[$0] }
    }

    /// What a reader sees of the HTML at `node`.
    func reading(at node: JSONNode) -> String? { html(at: node)?.reading }

    package var root: JSONNode? { loaded.document.root }

    /// Each link's address and place: those in the HTML, then the further reading.
    package var links: [(address: String, place: Place)] { remembered(\.links, else: findLinks) }

    func remembered<List>(_ list: WritableKeyPath<KnownLists, List?>, else find: () -> List) -> List
    {
        if let found = known.withLock({ $0[keyPath: list] }) { return found }
        let found = find()
        known.withLock { $0[keyPath: list] = found }
        return found
    }

    private func findLinks() -> [(address: String, place: Place)] {
        var links: [(address: String, place: Place)] = []
        for markup in richMarkup {
            for anchor in markup.html.elements(where: { $0 == .a }) {
                guard let range = anchor.range(ofAttribute: "href"),
                    let address = anchor[attribute: "href"]
                else {
                    continue
                }
                links.append((address.trimmed, markup.place(range)))
            }
        }
        for link in root?["further"].values ?? [] {
            guard let address = link["url"].string else { continue }
            links.append((address.trimmed, .value(link["url"])))
        }
        return links
    }

    /// The address and place of each picture, sound and film.
    package var media: [(address: String, place: Place)] {
        let tags: Set<Tag> = [.img, .audio, .video, .source, .track]
        return markup.flatMap { markup in
            markup.html.elements(where: tags.contains).flatMap { element in
                ["src", "poster"].compactMap { name in
                    element.range(ofAttribute: name).map {
                        (address: element[attribute: name]?.trimmed ?? "", place: markup.place($0))
                    }
                }
            }
        }
    }

    var shapeFaults: [ShapeFault] { loaded.shape?.faults ?? [] }

    /// Whether a value is there and of the right type throughout.
    func isIntact(_ node: JSONNode) -> Bool {
        node.exists && loaded.shape?.tainted.contains(node.index) == false
    }

    private static func questions(of loaded: LoadedFile) -> [LocatedQuestion] {
        guard let root = loaded.document.root else { return [] }
        func located(_ questions: [Question], in list: JSONNode) -> [LocatedQuestion] {
            questions.indices.map { LocatedQuestion(questions[$0], at: list[$0]) }
        }
        guard let course = loaded.course else {
            return located(loaded.lesson?.quiz ?? [], in: root["quiz"])
        }
        let checkpoints = course.checkpoints.sorted { $0.key < $1.key }.flatMap { id, questions in
            located(questions, in: root["checkpoints"][id])
        }
        return checkpoints + located(course.final, in: root["final"])
    }
}

extension Markup {
    fileprivate init(_ html: HTMLDocument, of string: MarkupList.Entry, in file: LoadedFile) {
        self.init(html: html, node: file.document[string.index], isBlock: string.isBlock)
    }
}
