import LessonModel
import LessonSyntax
import LessonWorkspace

/// A lesson without its code exercises' solutions, explanations and hidden checks.
struct StudentCopy {
    private static let codeKinds: Set<String> = Set(
        GradedLanguage.allCases.map(\.rawValue) + [Exercise.Kind.web.rawValue])

    private let path: String
    private let solved: [SolvedQuery]
    private var losses: [String] = []

    static func export(_ file: LoadedFile, solved: [SolvedQuery]) -> Export {
        var copy = StudentCopy(path: file.input.path, solved: solved)
        let root = copy.lesson(file.document.root.map(JSONValue.init) ?? .null)
        return Export(text: root.indented + "\n", losses: copy.losses)
    }

    private mutating func lesson(_ root: JSONValue) -> JSONValue {
        // A stamp speaks of the whole original.
        var members = root.members.filter { $0.key != "translatedFrom" }
        for index in members.indices {
            switch (members[index].key, members[index].value) {
            case ("exercise", .object):
                members[index].value = exercise(members[index].value)
            case ("practice", .array(let items)), ("quiz", .array(let items)):
                members[index].value = .array(items.map { exercise($0) })
            default:
                break
            }
        }
        return .object(members)
    }

    private mutating func exercise(_ item: JSONValue) -> JSONValue {
        let kind = item.text("kind")
        let checks = item.list("checks")
        guard Self.codeKinds.contains(kind) || !checks.isEmpty else { return item }
        let shown = checks.filter { $0["hidden"] != .boolean(true) }
        let hiddenIDs = Set(checks.map { $0.text("id") }).subtracting(shown.map { $0.text("id") })

        let secrets = ["solution", "explanation", "equivalentChanges"]
        var members = item.members.filter { !secrets.contains($0.key) }
        for index in members.indices {
            if members[index].key == "checks" { members[index].value = .array(shown) }
            if members[index].key == "checkLabels" {
                let labels = members[index].value.members.filter { !hiddenIDs.contains($0.key) }
                members[index].value = .object(labels)
            }
        }

        let hasNoCheckLeft = shown.isEmpty && !checks.isEmpty && item.text("tests").isBlank
        if hasNoCheckLeft {
            losses.append(
                "\(path): an exercise has only hidden checks, so the copy cannot grade it")
        }
        let wordsOfTests = CodeToken.tokens(of: item.text("tests")).map(\.text)
        if wordsOfTests.contains("private") || wordsOfTests.contains("fileprivate") {
            losses.append(
                "\(path): the copy holds all of `tests`, so students can read its private code"
            )
        }
        if kind == "sql" {
            if let judged = withExpectedRows(members, of: item) { return .object(judged) }
            losses.append("\(path): SQL is judged by its solution, so the copy cannot grade it")
        }
        // What is missing on purpose is no fault.
        var excused = ["sql", "python", "web"].contains(kind) ? ["incomplete-exercise"] : []
        if hasNoCheckLeft, kind == "swift" { excused.append("nothing-to-check") }
        guard !excused.isEmpty else { return .object(members) }
        let ignored = item.list("ignore") + excused.map(JSONValue.string)
        return .object(members.filter { $0.key != "ignore" } + [.init("ignore", .array(ignored))])
    }

    /// `nil` if the exercise's solution could not be run.
    private func withExpectedRows(_ members: [JSONValue.Member], of item: JSONValue)
        -> [JSONValue.Member]?
    {
        if item.text("solution").isBlank, !item.list("expectedRows").isEmpty { return members }
        let query = solved.first {
            $0.solution == item.text("solution") && $0.namedDatabase == item["database"]?.string
        }
        guard let query else { return nil }
        // With the database named, a student who lacks it is told so.
        let added = JSONValue.members([
            "database": query.database.map(JSONValue.string),
            "expectedRows": .array(query.table.map(JSONValue.array)),
        ])
        return members.filter { added[$0.key] == nil } + added.members
    }
}
