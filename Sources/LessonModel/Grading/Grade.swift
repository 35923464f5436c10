import LessonLocale

/// What became of a submission.
///
/// Its JSON has the keys of `lesson grade --format json`, which adds `file`.
public struct Grade: Sendable, Equatable {
    /// The outcome in a word.
    public enum Verdict: String, Sendable, CaseIterable, Codable {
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
        public package(set) var message: String = ""
        /// What the check is worth. It earns this if it passes, and otherwise nothing.
        public package(set) var points: Double = 1
        /// The expression that a value check tried. This and the next two are `nil` if it is hidden.
        public package(set) var call: String?
        /// The value that the call should give, or the text that the program should print.
        public package(set) var expected: String?
        /// What came instead, or the same. It is `nil` if the code did not get that far.
        public package(set) var actual: String?
        /// The statements that ran before `call`.
        package var setup: String?
        package var tolerance: Double?
        package var isHidden: Bool = false

        public var isPassed: Bool { verdict == .passed }

        package init(id: String, label: String, verdict: Verdict = .failed, message: String = "") {
            self.id = id
            self.label = label
            self.verdict = verdict
            self.message = message
        }
    }

    /// A compiler's message, or a crash, at its place in the graded code.
    public struct Diagnostic: Sendable, Equatable {
        public let isError: Bool
        /// The name of the file that it is in, where the submission has several.
        public package(set) var file: String?
        /// From 1.
        public let line: Int
        /// From 1, in Unicode scalars.
        public let column: Int
        public let message: String
        /// The line of code, where the message is about one line.
        package var excerpt: String?
        /// The code that the compiler offers to put in.
        package var fixIt: String?
        /// The line that `fixIt` is for, if that is another.
        package var fixItLine: Int?
        /// What a beginner has most likely done, where the compiler's error is a well-known one.
        package var mistake: Mistake?

        package init(isError: Bool, line: Int, column: Int, message: String, excerpt: String? = nil)
        {
            self.isError = isError
            self.line = line
            self.column = column
            self.message = message
            self.excerpt = excerpt
        }
    }

    public package(set) var verdict: Verdict
    public package(set) var checks: [CheckResult] = []
    public package(set) var diagnostics: [Diagnostic] = []
    /// What the code printed, as it printed it. It may hold control characters.
    public package(set) var output: String = ""
    /// The names of the exercise's tests that are disabled or were skipped. They are no checks.
    public package(set) var skipped: [String] = []

    /// What the checks that passed are worth.
    public var points: Double { checks.filter(\.isPassed).reduce(0) { $0 + $1.points } }
    /// What all the checks are worth.
    public var total: Double { checks.reduce(0) { $0 + $1.points } }

    package init(
        verdict: Verdict, checks: [CheckResult] = [], diagnostics: [Diagnostic] = [],
        output: String = ""
    ) {
        self.verdict = verdict
        self.checks = checks
        self.diagnostics = diagnostics
        self.output = output
    }

    /// What the grade of a task that was cancelled says.
    package static let cancellationMessage: String = "interrupted"

    /// Whether grading was cancelled. The verdict is then `graderError`.
    public var wasCancelled: Bool {
        verdict == .graderError && diagnostics.first?.message == Self.cancellationMessage
    }

    /// A grade that says why there is none.
    package static func error(_ message: String) -> Grade {
        Grade(verdict: .graderError, diagnostics: [Diagnostic(aboutFile: message)])
    }

    /// The same, where no answer could have got one.
    package static func faultOfLesson(_ cause: String) -> Grade {
        error("the lesson is at fault: \(cause)")
    }
}

extension Grade.Diagnostic {
    /// An error that has no place of its own.
    package init(aboutFile message: String) {
        self.init(isError: true, line: 1, column: 1, message: message)
    }

    package init(warningAboutFile message: String) {
        self.init(isError: false, line: 1, column: 1, message: message)
    }
}
