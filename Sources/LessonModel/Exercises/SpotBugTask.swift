import LessonSyntax

/// Code in which to find the lines at fault.
public struct SpotBugTask: Sendable, Hashable {
    /// The code's language, such as `swift`.
    public var language: String
    /// The code with the bug.
    public var code: String
    /// Line numbers, from 1.
    public var bugLines: [Int]
    /// The mended code, or empty.
    public var solution: String
    /// With any, the learner goes on to mend the code.
    public var checks: [Check]
    /// The changes to the solution that mean the same, as `check --mutants` words them.
    package var equivalentChanges: [String] = []

    /// Creates a search for a bug.
    ///
    /// - Parameters:
    ///   - language: The code's language, such as `swift`.
    ///   - code: The code with the bug.
    ///   - bugLines: The lines at fault, from 1.
    ///   - solution: The mended code. It changes each of `bugLines`.
    ///   - checks: What mended code must do.
    public init(
        language: String = "", code: String, bugLines: [Int], solution: String = "",
        checks: [Check] = []
    ) {
        self.language = language
        self.code = code
        self.bugLines = bugLines
        self.solution = solution
        self.checks = checks
    }

    /// Whether exactly the lines at fault were picked.
    public func isRight(_ lines: some Sequence<Int>) -> Bool {
        Set(lines) == Set(bugLines)
    }

    var problems: [Item.Problem] {
        guard !bugLines.isEmpty else { return [.noBugLines] }
        let lines = code.lines
        return bugLines.enumerated().compactMap { index, line in
            guard line >= 1, line <= lines.count else {
                return .bugLineOutOfRange(line, index: index, lineCount: lines.count)
            }
            return lines[line - 1].isBlank ? .blankBugLine(line, index: index) : nil
        }
    }
}

extension SpotBugTask {
    init(_ fields: inout FieldReader<some FieldSource>) throws {
        language = try fields.orEmpty("language")
        code = try fields.required("code")
        bugLines = try fields.required("bugLines")
        solution = try fields.orEmpty("solution")
        checks = try fields.orEmpty("checks")
        equivalentChanges = try fields.orEmpty("equivalentChanges")
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("language", unlessEmpty: language)
        try fields.write("code", code)
        try fields.write("bugLines", bugLines)
        try fields.write("solution", unlessEmpty: solution)
        try fields.write("checks", unlessEmpty: checks)
        try fields.write("equivalentChanges", unlessEmpty: equivalentChanges)
    }
}
