import LessonModel
import LessonPlatform
import LessonProcess
import LessonSyntax

// What can be learnt of an assignment before anyone hands code in.
extension Grader {
    /// The assignments that have been found to lack nothing.
    private static let supplied: Locked<[Assignment]> = .init([])

    /// Fails where this machine lacks the tools for an assignment's language.
    package func requireTools(for assignment: Assignment) throws(Failure) {
        _ = try runner(for: assignment.language)
    }

    /// Fails where this machine lacks the data or a package, which running the solution shows.
    package func requireData(for assignment: Assignment) throws(Failure) {
        let mayLackSomething =
            switch assignment.language {
            case .swift: false
            case .python: !assignment.data.files.isEmpty || assignment.solution.includes("import")
            case .sql: true
            }
        guard mayLackSomething, !Self.supplied.withLock({ $0.contains(assignment) }) else { return }
        _ = try attemptGrade(Array(assignment.solution.utf8), against: assignment)
        Self.supplied.withLock { $0.append(assignment) }
    }

    /// The tables that an `sql` exercise works on, each with its columns. Others have none.
    package func schema(of assignment: Assignment) throws(Failure) -> [String] {
        guard assignment.language == .sql else { return [] }
        return try withRequest(for: assignment, SQLRunner().schema)
    }

    /// Runs an `sql` exercise's solution.
    package func solve(query assignment: Assignment) throws(Failure) -> SolvedQuery {
        try withRequest(for: assignment, SQLRunner().solve)
    }

    private func withRequest<Value>(
        for assignment: Assignment, _ body: (GradingRequest) throws(Failure) -> Value
    ) throws(Failure) -> Value {
        let scratch = try ScratchFolder.forGrading()
        defer { scratch.remove() }
        return try body(
            request(for: assignment, in: scratch.path, purpose: .practice, until: Cancellation()))
    }
}
