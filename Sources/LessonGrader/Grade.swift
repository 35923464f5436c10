import LessonSyntax

/// What became of one file of code.
public struct Grade: Sendable, Equatable {
    /// The outcome in a word.
    public enum Verdict: String, Sendable, CaseIterable {
        case passed, failed
        case compileError = "compile-error"
        case crashed
        case timeLimit = "time-limit"
        case memoryLimit = "memory-limit"
        case outputLimit = "output-limit"
        /// A fault of the grader, the sandbox or the lesson. It says nothing about the code.
        case graderError = "grader-error"
    }

    /// How one check went.
    public struct CheckResult: Sendable, Equatable {
        public let id: String
        /// Plain text.
        public let label: String
        package var verdict: Verdict = .failed
        /// Why it did not pass. Empty if it passed, or if the grade's diagnostics say why it never ran.
        public internal(set) var message: String = ""

        public var isPassed: Bool { verdict == .passed }
    }

    /// A compiler's message, or a crash, at its place in the graded code.
    public struct Diagnostic: Sendable, Equatable {
        public let isError: Bool
        /// From 1.
        public let line: Int
        /// From 1, in Unicode scalars.
        public let column: Int
        public let message: String
        /// The line of code, where the message is about one line.
        package var excerpt: String?
    }

    public internal(set) var verdict: Verdict
    public internal(set) var checks: [CheckResult] = []
    public internal(set) var diagnostics: [Diagnostic] = []
    /// What the code printed, as it printed it. It may hold control characters.
    public internal(set) var output: String = ""

    /// A grade that says why there is none.
    package static func error(_ message: String) -> Grade {
        Grade(verdict: .graderError, diagnostics: [Diagnostic(aboutFile: message)])
    }

    package func json(file: String) -> JSONValue {
        .members([
            "file": .string(file), "verdict": .string(verdict.rawValue),
            "checks": .array(
                checks.map {
                    .members([
                        "id": .string($0.id), "label": .string($0.label), "passed": .boolean($0.isPassed),
                        "message": .string($0.message),
                    ])
                }),
            "diagnostics": .array(
                diagnostics.map {
                    .members([
                        "severity": .string($0.isError ? "error" : "warning"), "line": .integer($0.line),
                        "column": .integer($0.column),
                        "message": .string($0.message),
                    ])
                }),
            "output": .string(output),
        ])
    }
}

extension Grade.Diagnostic {
    init(aboutFile message: String) { self.init(isError: true, line: 1, column: 1, message: message) }
}
