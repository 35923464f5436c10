import LessonSyntax

/// A task in another language than Swift. Python and SQL are graded where they are installed.
package struct ExternalTask: Sendable, Hashable {
    private var starter: JSONValue?
    private var solution: JSONValue?
    private var checks: [JSONValue]
    /// `nil` for `web`, which needs a browser.
    package private(set) var language: GradedLanguage?
    /// The data files that Python reads.
    package private(set) var dataFiles: [String] = []
    private(set) var database: String?
    package private(set) var orderMatters: Bool?
    /// What stands in for the solution of SQL: the columns' names, and then the rows.
    private(set) var expectedRows: [[JSONValue]] = []
    private(set) var limits: SwiftTask.Limits?
    /// The code that a learner writes tests for.
    package private(set) var subject: String?

    package var starterText: String { Self.text(of: starter) }
    var solutionText: String { Self.text(of: solution) }

    /// Code that is one text, or an object with one file.
    private static func text(of code: JSONValue?) -> String {
        guard case .object(let files) = code else { return code?.string ?? "" }
        return files.count == 1 ? files[0].value.string ?? "" : ""
    }

    /// `nil` unless each has an id, and either an expression or an output.
    package var runnableChecks: [Check]? {
        let runnable = checks.compactMap { json -> Check? in
            guard let id = json["id"]?.string else { return nil }
            let expression = json["test"]?.string.map { Check(id: id, test: $0) }
            let output = json["stdout"]?.string.map {
                Check(id: id, stdin: json["stdin"]?.string, stdout: $0)
            }
            guard var check = expression ?? output, check.test?.isBlank != true else { return nil }
            if case .number(let points) = json["points"] {
                check.points = Double(points).flatMap { $0.isFinite && $0 >= 0 ? $0 : nil }
            }
            check.hidden = json["hidden"] == .boolean(true)
            return check
        }
        return runnable.count == checks.count ? runnable : nil
    }

    var checkIDs: [String] { checks.compactMap { $0["id"]?.string } }

    /// The code to start from. `language` is that of a file that does not name its own.
    package func starterFiles(language: String) -> [CodeBlock] {
        Self.files(starter, language: language)
    }

    /// The code that solves the task. `language` is that of a file that does not name its own.
    package func solutionFiles(language: String) -> [CodeBlock] {
        Self.files(solution, language: language)
    }

    /// Code is one text, or texts by the kind of file.
    private static func files(_ code: JSONValue?, language: String) -> [CodeBlock] {
        guard case .object(let members) = code else {
            return file(code, language: language).map { [$0] } ?? []
        }
        return members.sorted { $0.key < $1.key }.compactMap { file($0.value, language: $0.key) }
    }

    private static func file(_ code: JSONValue?, language: String) -> CodeBlock? {
        guard let text = code?.string, !text.isBlank else { return nil }
        return CodeBlock(title: nil, language: language, text: text)
    }
}

extension ExternalTask {
    init(_ fields: inout FieldReader<some FieldSource>, language: GradedLanguage?) throws {
        self.language = language
        // Two tasks that differ only in the order of their keys are equal.
        starter = (try fields.optional("starter") as JSONValue?)?.sortingKeys
        solution = (try fields.optional("solution") as JSONValue?)?.sortingKeys
        checks = (try fields.orEmpty("checks") as [JSONValue]).map(\.sortingKeys)
        if language != nil { limits = try fields.ifFitting("limits") }
        switch language {
        case .python:
            dataFiles = try fields.orEmptyUnlessFitting("files")
        case .sql:
            database = try fields.ifFitting("database")
            orderMatters = try fields.ifFitting("orderMatters")
            expectedRows = try fields.orEmptyUnlessFitting("expectedRows")
        case .swift, nil:
            subject = try fields.ifFitting("subject")
        }
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("starter", starter)
        try fields.write("solution", solution)
        try fields.write("checks", unlessEmpty: checks)
        if language != nil { try fields.write("limits", limits) }
        switch language {
        case .python:
            try fields.write("files", unlessEmpty: dataFiles)
        case .sql:
            try fields.write("database", database)
            try fields.write("orderMatters", orderMatters)
            try fields.write("expectedRows", unlessEmpty: expectedRows)
        case .swift, nil:
            try fields.write("subject", subject)
        }
    }
}
