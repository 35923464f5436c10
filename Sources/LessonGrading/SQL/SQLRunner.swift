import LessonLocale
import LessonModel
import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

/// Grades SQL with the installed `sqlite3`, by comparing its rows with the solution's.
struct SQLRunner: LanguageRunner {
    /// What came of some SQL.
    private enum Outcome {
        case rows(ResultSet)
        case refused(Grade.Verdict, Grade.Diagnostic)
    }

    /// Why a lesson has no rows to judge by.
    private struct LessonFault: Error {
        let cause: String
    }

    let program: String

    static let safeMode: String = "-safe"
    private static let fileName: String = "data.sqlite"
    /// A file, since after the same words in `-cmd`, version 3.53 does not read its input.
    private static let withoutSyncing: (name: String, bytes: [UInt8]) = (
        "fast.sql", Array("PRAGMA synchronous = OFF;".utf8)
    )
    /// The query is one argument, and Linux limits an argument's length.
    private static let longestQuery: Int = 120_000
    private static let schemaQuery: String = """
        SELECT t.name || '(' || (SELECT group_concat(name, ', ') FROM pragma_table_info(t.name)) || ')'
        FROM sqlite_master t WHERE t.type IN ('table', 'view') AND t.name NOT LIKE 'sqlite_%'
        """

    init() throws(Grader.Failure) {
        guard let program = Programs.find("sqlite3").flatMap(Files.resolve) else {
            throw Grader.Failure(
                description: "SQL exercises need `sqlite3`, which is not in PATH",
                help: "Install version 3.37 or later.")
        }
        guard !Programs.isScript(program) else {
            throw Grader.Failure(
                description: "\(program) is a script, which the sandbox cannot run",
                help: "Put the folder of the real `sqlite3` before it in PATH.")
        }
        self.program = program
    }

    func grade(_ request: GradingRequest) throws(Grader.Failure) -> Grade {
        let assignment = request.assignment
        let database = try bytesOfDatabase(for: request)
        let query = request.files.map { Self.text(of: $0.bytes) }.joined(separator: "\n;\n")
        guard !assignment.onlyRuns else { return try show(query, on: database, for: request) }

        let solving = inBackground { () throws(Grader.Failure) in
            try expectedRows(on: database, for: request)
        }
        // A failure has to wait too, or the solution would outlive its folder.
        let answer = Result { () throws(Grader.Failure) in
            try run(query, named: "answer", on: database, for: request)
        }
        let expected: ResultSet
        switch try solving().get() {
        case .success(let rows): expected = rows
        case .failure(let fault): return .faultOfLesson(fault.cause)
        }

        var check = assignment.pending(
            Assignment.rowsCheckID, fallbackLabel: Remark.rightRows[request.language])
        switch try answer.get() {
        case .refused(let verdict, let cause):
            return Grade(verdict: verdict, checks: [check], diagnostics: [cause])
        case .rows(let rows):
            let difference = RowDifference.find(
                in: rows, from: expected, orderMatters: assignment.data.orderMatters)
            check.verdict = difference == nil ? .passed : .failed
            check.message = difference?.text(in: request.language) ?? ""
            request.onResult(check)
            return Grade(verdict: check.verdict, checks: [check])
        }
    }

    /// What the solution gives, and the name of the database that it ran on.
    func solve(_ request: GradingRequest) throws(Grader.Failure) -> SolvedQuery {
        let database = try Database(of: request.assignment)?.name
        switch try expectedRows(on: try bytesOfDatabase(for: request), for: request) {
        case .success(let rows):
            return SolvedQuery(request.assignment, database: database, table: rows.table)
        case .failure(let fault):
            throw Grader.Failure(description: fault.cause)
        }
    }

    private func expectedRows(on database: [UInt8], for request: GradingRequest)
        throws(Grader.Failure) -> Result<ResultSet, LessonFault>
    {
        let assignment = request.assignment
        guard !assignment.solution.isBlank else {
            guard let rows = ResultSet(table: assignment.data.expectedRows), !rows.isEmpty else {
                return .failure(LessonFault(cause: "its \"expectedRows\" are no table"))
            }
            return .success(rows)
        }
        switch try run(assignment.solution, named: "solution", on: database, for: request) {
        case .rows(let rows) where rows.isEmpty:
            return .failure(LessonFault(cause: "its solution gives no row"))
        case .rows(let rows):
            return .success(rows)
        case .refused(_, let cause):
            try requireDatabase(database, given: cause)
            return .failure(LessonFault(cause: "its solution fails (\(cause.message))"))
        }
    }

    /// The lesson's own SQL has failed, which may be for want of its data.
    private func requireDatabase(_ database: [UInt8], given cause: Grade.Diagnostic)
        throws(Grader.Failure)
    {
        guard database.isEmpty, cause.message.hasPrefix("no such table") else { return }
        throw DataFolder.missing("a database")
    }

    /// Each table with its columns.
    func schema(for request: GradingRequest) throws(Grader.Failure) -> [String] {
        let database = try bytesOfDatabase(for: request)
        guard !database.isEmpty else { return [] }
        return try start([Self.schemaQuery], named: "schema", on: database, for: request).result
            .outputText.lines
    }

    private func show(_ query: String, on database: [UInt8], for request: GradingRequest)
        throws(Grader.Failure) -> Grade
    {
        switch try run(query, named: "example", on: database, for: request) {
        case .refused(let verdict, let cause):
            try requireDatabase(database, given: cause)
            return Grade(verdict: verdict, diagnostics: [cause])
        case .rows(let rows):
            return Grade(
                verdict: .passed, output: rows.lines(showing: 50).map { $0 + "\n" }.joined())
        }
    }

    private func bytesOfDatabase(for request: GradingRequest) throws(Grader.Failure) -> [UInt8] {
        guard let database = try Database(of: request.assignment) else { return [] }
        guard database.isScript else { return database.bytesWithoutLog }
        let script = Array(Self.text(of: database.bytes).utf8)
        let (result, home) = try start(
            ["-init", Self.withoutSyncing.name], named: "script", on: [],
            beside: [Self.withoutSyncing], input: script,
            for: request)
        guard result.succeeded else {
            throw Grader.Failure(
                description: "\(database.path) fails: \(result.errorText.trimmed.abridged(to: 300))"
            )
        }
        return try DataFolder.read(home.appendingPath(Self.fileName))
    }

    private func run(
        _ query: String, named name: String, on database: [UInt8], for request: GradingRequest
    )
        throws(Grader.Failure) -> Outcome
    {
        guard query.utf8.count <= Self.longestQuery, !query.utf8.contains(0) else {
            let cause =
                query.utf8.contains(0)
                ? "this holds a null byte, so it is no SQL text"
                : "the query is longer than the limit of \(Self.longestQuery) bytes"
            return .refused(.compileError, Grade.Diagnostic(aboutFile: cause))
        }
        // After a comment, no text can pass for a flag or one of the shell's own commands.
        let result = try start(["-json", "/**/" + query], named: name, on: database, for: request)
            .result
        guard case .exited(let status) = result.ending else {
            let (verdict, message) = result.stop(
                under: Self.limits(of: request), in: request.language)
            return .refused(verdict, Grade.Diagnostic(aboutFile: message))
        }
        guard status != 0 else { return .rows(ResultSet(json: result.output)) }
        let error = SQLError(report: result.errorText)
        return .refused(error.isAtRunTime ? .crashed : .compileError, error.diagnostic(in: query))
    }

    /// Safe mode refuses to attach, read or write another file, and to load an extension.
    func job(_ arguments: [String], in home: String, limits: Job.Limits) -> Job {
        // A private copy needs no locks.
        let flags = [Self.safeMode, "-batch", "-bail", "-vfs", "unix-none", "-init", "/dev/null"]
        var job = Job([program] + flags + [Self.fileName] + arguments, in: home, limits: limits)
        job.readable = Job.systemLibraries + [program, program.parentPath.parentPath + "/lib"]
        job.environment = ["HOME=\(home)", "SQLITE_TMPDIR=\(home)", "TZ=UTC"]
        return job
    }

    private func start(
        _ arguments: [String], named name: String, on database: [UInt8],
        beside others: [(name: String, bytes: [UInt8])] = [], input: [UInt8] = [],
        for request: GradingRequest
    ) throws(Grader.Failure) -> (result: JobResult, home: String) {
        let home = try request.makeFolder(
            named: name, holding: [(Self.fileName, database)] + others)
        var job = job(arguments, in: home, limits: Self.limits(of: request))
        job.input = input
        let result = try job.runJudged(in: request.sandbox, until: request.cancellation)
        try requireSafeMode(given: result)
        return (result, home)
    }

    func requireSafeMode(given result: JobResult) throws(Grader.Failure) {
        let report = result.errorText.lines.first ?? ""
        guard report.hasPrefix(program), report.includes("unknown option") else { return }
        throw Grader.Failure(
            description: "\(program) is older than 3.37, and has no safe mode",
            help: "Install a later version, and put it first in PATH.")
    }

    /// With the only line end that closes a comment in SQLite.
    private static func text(of file: [UInt8]) -> String {
        SourceText(decoding: file).string.lines.joined(separator: "\n")
    }

    /// With room for the database, and for a result that holds much of it.
    private static func limits(of request: GradingRequest) -> Job.Limits {
        var limits = request.limits
        limits.outputBytes = 16 << 20
        limits.fileBytes += DataFolder.mostBytes
        limits.scratchBytes += DataFolder.mostBytes
        return limits
    }
}
