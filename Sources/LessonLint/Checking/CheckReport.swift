/// What a check found. It is encoded as `lesson check --format json` prints it.
public struct CheckReport: Sendable, Equatable, Codable {
    /// How many lessons and courses were checked.
    public let files: Int
    /// How many other JSON files were left alone.
    public let passedOver: Int
    /// The faults, file by file and then by place, without those that a baseline lets stand.
    public let diagnostics: [Diagnostic]

    package init(_ outcome: Checker.Outcome) {
        files = outcome.files
        passedOver = outcome.passedOver
        diagnostics = outcome.diagnostics
    }

    /// Whether `lesson check` would exit with 0.
    ///
    /// - Parameter strict: Whether warnings fail the check as errors do. Notes never do.
    public func passes(strict: Bool = false) -> Bool {
        !diagnostics.contains { $0.failsCheck(strict: strict) }
    }
}

extension Diagnostic {
    func failsCheck(strict: Bool) -> Bool {
        severity >= (strict ? .warning : .error)
    }
}
