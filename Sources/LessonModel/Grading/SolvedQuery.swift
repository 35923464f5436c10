import LessonSyntax

/// What an `sql` exercise's solution gives, which can judge answers in its place.
package struct SolvedQuery: Sendable {
    package let solution: String
    /// The database that the exercise names, if it names one.
    package let namedDatabase: String?
    /// The database that the solution ran on.
    package let database: String?
    /// The columns' names, and then the rows.
    package let table: [[JSONValue]]

    package init(_ assignment: Assignment, database: String?, table: [[JSONValue]]) {
        solution = assignment.solution
        namedDatabase = assignment.data.database
        self.database = database
        self.table = table
    }
}
