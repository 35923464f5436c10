import LessonLoading
import LessonModel
import LessonSyntax

/// What must be the same in every translation of a file: its keys, its code and its links.
struct Facets {
    /// Something about a question or an exercise, such as its answer.
    struct Key {
        let name: StaticString
        let node: JSONNode
        let value: String
        /// Keys that only mean the same if this one agrees.
        var dependents: [Key] = []
    }

    struct Code {
        /// The value that holds it. One that holds HTML may hold several blocks.
        let node: JSONNode
        let element: CodeElement?
        let language: String

        var text: String { element?.code ?? node.string ?? "" }
        var digest: UInt64 { element?.digest(language: language) ?? CodeToken.digest(of: text, language: language) }

        func place(_ range: Range<Int>) -> Place {
            .inside(
                node,
                element.map { $0.sourceOffset(ofCode: range.lowerBound)..<$0.sourceOffset(ofCode: range.upperBound) }
                    ?? range)
        }
    }

    private static let proseLanguages: [String] = ["text", "txt", "plain", "plaintext", "md", "markdown"]
    private(set) var keys: [Key] = []
    private(set) var code: [Code] = []
    let links: [(address: String, place: Place)]

    init(_ file: LintFile, links: [(address: String, place: Place)]) {
        self.links = links.map { (SiteLink.withoutLanguage($0.address), $0.place) }
        guard let root = file.root else { return }
        let lists: [JSONNode] =
            file.loaded.course == nil
            ? [root["quiz"]] : root["checkpoints"].values.sorted { $0.pointer < $1.pointer } + [root["final"]]
        keys = lists.map { list in
            let questions: [Key] = list.values.map { question in
                let answer: Key = Key(
                    name: "the answer", node: question["answer"],
                    value: question["answer"].integer.map(String.init) ?? "",
                    dependents: Self.codeOfRightOption(in: question, of: file))
                return Key(
                    name: "the number of options", node: question["options"], value: String(question["options"].count),
                    dependents: [answer])
            }
            return Key(
                name: "the number of questions", node: list.exists ? list : root, value: String(list.count),
                dependents: questions)
        }
        if file.loaded.course != nil {
            keys = [
                Key(name: "the number of checkpoints", node: root, value: String(lists.count - 1), dependents: keys)
            ]
        }
        for markup in file.markup where markup.isBlock {
            for element in markup.html.codeElements {
                // Plain text in a code block may well be translated.
                guard let language = element.language,
                    !Self.proseLanguages.contains(language)
                else { continue }
                code.append(Code(node: markup.node, element: element, language: language))
            }
        }
        if file.loaded.lesson != nil { addExercise(file.loaded.lesson?.exercise, at: root["exercise"], in: root) }
    }

    /// An option that is only code is not translated, so it shows whether the options have been swapped.
    private static func codeOfRightOption(in question: JSONNode, of file: LintFile) -> [Key] {
        guard file.markup(at: question["options"][0]["text"])?.html.source.utf8.first == UInt8(ascii: "<") else {
            return []
        }
        let texts: [Markup] = question["options"].values.compactMap { file.markup(at: $0["text"]) }
        guard let answer = question["answer"].integer, texts.indices.contains(answer),
            texts.allSatisfy({ $0.html.source.hasPrefix("<code") && $0.html.roots.count == 1 })
        else { return [] }
        return [Key(name: "the right option", node: texts[answer].node, value: texts[answer].html.reading)]
    }

    private mutating func addExercise(_ exercise: Exercise?, at node: JSONNode, in root: JSONNode) {
        func list(_ name: StaticString, _ key: String, _ values: [String]?) -> Key? {
            values.map {
                Key(name: name, node: node[key].exists ? node[key] : node, value: "[\($0.joined(separator: ", "))]")
            }
        }
        let dependents: [Key?] = [
            list("the order", "items", exercise?.order?.items),
            list(
                "what must follow what", "after",
                exercise?.order?.after.map { "\($0): \($1.sorted().joined(separator: " "))" }.sorted()),
            list("the list of bug lines", "bugLines", exercise?.spotBug?.bugLines.sorted().map(String.init)),
            list("the list of options", "options", exercise?.choice?.options.sorted()),
            list("the answer", "correct", exercise?.choice?.correct.sorted()),
            list(
                "the list of answers", "blanks",
                exercise?.fill?.blanks.map { $0.answers.sorted().joined(separator: " or ") }),
            list(
                "the list of checks", "checks",
                exercise.map { _ in node["checks"].values.compactMap { $0["id"].string }.sorted() }),
        ]
        keys.append(
            Key(
                name: "the kind of exercise", node: node["kind"].exists ? node["kind"] : node.exists ? node : root,
                value: exercise?.kind.rawValue ?? "none", dependents: dependents.compactMap { $0 }))
        guard let exercise else { return }
        let language: String = (node["language"].string ?? (exercise.kind == .web ? "js" : exercise.kind.rawValue))
            .lowercased()
        let texts: [JSONNode] = ["code", "template", "starter", "solution", "tests"].map { node[$0] }
        for text in texts.flatMap({ $0.kind == .object ? $0.values : [$0] })
            + node["checks"].values.flatMap({ [$0["test"], $0["stdout"]] })
        {
            if text.kind == .string {
                code.append(Code(node: text, element: nil, language: language))
            }
        }
    }

    var digest: UInt64 {
        var hash: StableHash = StableHash(of: links.map(\.address).sorted())
        func add(_ keys: [Key]) {
            for key in keys {
                hash.add(part: key.value)
                add(key.dependents)
            }
        }
        add(keys)
        return code.reduce(hash.value) { ($0 &* 31) ^ $1.digest }
    }
}

/// A file beside the one that it was translated from.
struct Translation {
    let file: LintFile
    let original: LintFile
    let own: Facets
    let originals: Facets
    /// The original's language.
    let language: String

    init(_ file: LintFile, of original: LintFile, in language: String) {
        (self.file, self.original, self.language) = (file, original, language)
        (own, originals) = (Facets(file, links: file.links), Facets(original, links: original.links))
    }

    /// Whether both have their markup. A body without it has neither code nor links to compare.
    var areBodiesComparable: Bool { file.loaded.lesson == nil || (file.body != nil && original.body != nil) }
}

extension Example {
    /// An English lesson and its Arabic translation, by their members.
    static func translation(of original: String, bad: String, good: String) -> Example {
        func lesson(_ members: String) -> String {
            #"{"id": "a", "# + (members.includes("\"html\"") ? "" : #""html": "<p>…</p>", "#) + members + "}"
        }
        return Example(
            site: ["en/lessons/a.json": lesson(original)], bad: ["ar/lessons/a.json": lesson(bad)],
            good: ["ar/lessons/a.json": lesson(good)])
    }
}
