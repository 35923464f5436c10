import LessonSyntax

/// A programming language in which code can be graded.
package enum GradedLanguage: String, Sendable, Hashable, CaseIterable {
    case swift, python, sql

    /// The language of a `fill` or a `spot-bug`, whose checks can only be in Swift. One that names
    /// none is in Swift.
    package init?(named name: String) {
        switch name.lowercased() {
        case "", "swift": self = .swift
        default: return nil
        }
    }

    /// How its code is read.
    package var codeLanguage: CodeLanguage {
        switch self {
        case .swift: .swift
        case .python: .python
        case .sql: .sql
        }
    }

    package var fileExtension: String {
        switch self {
        case .swift: "swift"
        case .python: "py"
        case .sql: "sql"
        }
    }

    /// What starts a comment that runs to the end of its line.
    package var commentMark: String {
        switch self {
        case .swift: "//"
        case .python: "#"
        case .sql: "--"
        }
    }
}
