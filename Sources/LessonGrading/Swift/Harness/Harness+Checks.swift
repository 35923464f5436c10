extension Harness {
    /// The part that starts the checks, once the top level of the learner's file has run.
    static let startSource: String = #"""
        internal import Dispatch
        #if canImport(Darwin)
        internal import Darwin
        #else
        internal import Glibc
        #endif

        /// What a program can be asked to check.
        public struct LessonChecks: Sendable {
            public typealias Runner = @Sendable (_ names: [String]) async -> Void
            public var values: Runner = { _ in }
            public var tests: Runner = { _ in }
            public var operatorsAreSound: Bool = true
            /// Takes the main thread, and never returns.
            public var serveMainThread: @Sendable () -> Void = { dispatchMain() }
            public init() {}
        }

        /// What the grader asks for. Without it, this is only a program.
        let request: [String] = {
            guard let value = getenv("\#(requestVariable)") else { return [] }
            return String(cString: value).split(separator: " ").map(String.init)
        }()

        public var lessonIsChecking: Bool { !request.isEmpty }

        /// A check's name ends in its number.
        func number(ofCheck name: String) -> Int { Int(name.split(separator: "_").last!)! }

        public func lessonReport(_ line: String) {
            var rest = Array((line + "\n").utf8)[...]
            while !rest.isEmpty {
                let count = rest.withUnsafeBytes { write(3, $0.baseAddress, $0.count) }
                guard count > 0 || errno == EINTR else { return }
                rest = rest.dropFirst(max(0, count))
            }
        }

        public func lessonRunChecks(_ checks: @autoclosure () -> LessonChecks) {
            guard lessonIsChecking else { return }
            // A top level that awaits is a task on the main queue, which must not be blocked.
            let isInTask = withUnsafeCurrentTask { $0 != nil }
            guard !isInTask else { exit(\#(mustAwaitStatus)) }
            let checks = checks()
            Task.detached { await lessonAwaitChecks(checks) }
            checks.serveMainThread()
        }

        public func lessonAwaitChecks(_ checks: LessonChecks) async {
            guard lessonIsChecking else { return }
            guard checks.operatorsAreSound else { exit(\#(unsoundOperatorsStatus)) }
            let run = request[0] == "\#(Request.values.rawValue)" ? checks.values : checks.tests
            await run(request.dropFirst(2).map { request[1] + $0 })
            exit(0)
        }
        """#

    /// The part that runs tests. It is an object of its own, so that other programs start without
    /// Swift Testing.
    static let testsSource: String = #"""
        internal import Testing

        public typealias LessonTest = @Sendable () async throws -> Void

        struct HostedCheck: Sendable, CustomStringConvertible {
            let description: String
            let body: LessonTest
        }

        nonisolated(unsafe) var hostedChecks: [HostedCheck] = []

        /// An `@Test` for each check would take a quarter of the compiler's time, so they are cases
        /// of this one.
        @Test(.serialized, arguments: hostedChecks)
        func \#(hostTest)(check: HostedCheck) async throws {
            func note(_ kind: String) {
                lessonReport("{\"payload\":{\"kind\":\"\(kind)\",\"check\":\"\(check)\"}}")
            }
            note("checkStarted")
            try await check.body()
            if !Task.isCancelled { note("checkReturned") }
        }

        public struct LessonTests {
            var bodies: [Int: LessonTest] = [:]

            public init() {}
            public mutating func add(_ place: Int, _ body: @escaping LessonTest) {
                bodies[place] = body
            }
            public var runner: LessonChecks.Runner {
                { [bodies] in await runTests(named: $0, bodies) }
            }
        }

        func runTests(named names: [String], _ bodies: [Int: LessonTest]) async {
            hostedChecks = names.map { name in
                HostedCheck(description: name, body: bodies[number(ofCheck: name)]!)
            }
            _ = await Testing.__swiftPMEntryPoint(passing: nil) as CInt
        }

        public func \#(evaluated)<Value>(_ value: Value) -> Value { value }
        """#

    /// Which checks a run is for.
    enum Request: String {
        case values, tests
    }

    /// The environment variable that holds the request, the start of every check's name, and the
    /// rest of each. Whole names would soon pass the 128 KB that a variable can hold.
    static let requestVariable: String = "LESSON_CHECKS"
    /// The test whose cases are an exercise's checks.
    static let hostTest: String = "lessonHostsChecks"
    /// A function that returns its argument, which keeps `#expect` from taking that apart.
    static let evaluated: String = "lessonEvaluated"
    static let unsoundOperatorsStatus: Int32 = 113
    static let mustAwaitStatus: Int32 = 114
}
