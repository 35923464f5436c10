extension Harness {
    /// The part that runs value checks. It writes the lines that `ValueEvents` reads.
    static let valuesSource: String = #"""
        /// What one value check tells the harness.
        public final class LessonOutcome: @unchecked Sendable {
            var isSetUp: Bool = false
            var description: String = ""

            public func willCall() { isSetUp = true }
            public func gave(_ value: Any) { description = Describer.text(of: value) }
        }

        public typealias LessonValueCheck = @Sendable (LessonOutcome) async throws -> Void

        public struct LessonValueChecks {
            var bodies: [Int: LessonValueCheck] = [:]

            public init() {}
            public mutating func add(_ place: Int, _ body: @escaping LessonValueCheck) {
                bodies[place] = body
            }
            public var runner: LessonChecks.Runner {
                { [bodies] in await runValues(named: $0, bodies) }
            }
        }

        func runValues(named names: [String], _ bodies: [Int: LessonValueCheck]) async {
            for name in names {
                lessonReport("checkStarted \(name)")
                let outcome = LessonOutcome()
                // In a task of its own, so that code which cancels its task spoils no later check.
                let task = Task.detached {
                    do {
                        try await bodies[number(ofCheck: name)]!(outcome)
                    } catch {
                        outcome.description = "throws " + Describer.text(of: error)
                    }
                }
                await task.value
                let event = outcome.isSetUp ? "gave" : "setupFailed"
                lessonReport("\(event) \(name) \(outcome.description)")
            }
        }
        """#
}
