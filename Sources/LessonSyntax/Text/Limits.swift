/// The most that LessonKit reads. Each is far above what a real lesson needs.
package enum Limits {
    package static let fileBytes: Int = 32 * 1024 * 1024
    package static let jsonDepth: Int = 64
    package static let htmlDepth: Int = 64
    package static let orderItems: Int = 200
    /// Of a `spot-bug` and its solution, since comparing the two takes quadratic time.
    package static let comparedLines: Int = 2000
    /// What a learner's program may print in one run.
    package static let printedBytes: Int = 1024 * 1024
    package static let diagnosticsPerFile: Int = 10_000
}
