extension Harness {
    /// The part that runs checks. It is an object of its own, so that a plain program starts without Swift Testing.
    static let checksSource: String = #"""
        internal import Dispatch
        internal import Testing
        #if canImport(Darwin)
        internal import Darwin
        #else
        internal import Glibc
        #endif

        public struct LessonCheck: Sendable, CustomStringConvertible {
            public var description: String { name }
            let name: String
            let body: @Sendable () async throws -> Void
            public init(_ name: String, _ body: @escaping @Sendable () async throws -> Void) { (self.name, self.body) = (name, body) }
        }

        nonisolated(unsafe) var allChecks: [LessonCheck] = []
        var chosenChecks: [LessonCheck] {
            allChecks.filter { !CommandLine.arguments.contains("--filter") || CommandLine.arguments.contains($0.name + "$") }
        }

        // An `@Test` for each check would take a quarter of the compiler's time, so they are cases of this one.
        @Test(.serialized, arguments: chosenChecks) func \#(hostTest)(check: LessonCheck) async throws {
            func note(_ kind: String) {
                let line = "{\"payload\":{\"kind\":\"\(kind)\",\"check\":\"\(check.name)\"}}\n"
                write(3, line, line.utf8.count)
            }
            note("checkStarted")
            try await check.body()
            if !Task.isCancelled { note("checkReturned") }
        }

        // Without arguments the program is only a program, and goes on to end.
        public func lessonRunChecks(_ checks: [LessonCheck] = [], operatorsAreSound: Bool = true) {
            allChecks = checks
            guard CommandLine.arguments.count > 1 else { return }
            guard operatorsAreSound else { exit(\#(unsoundOperatorsStatus)) }
            // Top-level code that awaits runs as a task on the main queue, which must not be blocked.
            guard withUnsafeCurrentTask(body: { $0 == nil }) else { exit(\#(mustAwaitStatus)) }
            Task.detached { exit(await Testing.__swiftPMEntryPoint(passing: nil) as CInt) }
            dispatchMain()
        }

        public func lessonAwaitChecks(_ checks: [LessonCheck], operatorsAreSound: Bool = true) async {
            allChecks = checks
            guard CommandLine.arguments.count > 1 else { return }
            guard operatorsAreSound else { exit(\#(unsoundOperatorsStatus)) }
            exit(await Testing.__swiftPMEntryPoint(passing: nil) as CInt)
        }
        """#

    /// The test whose cases are an exercise's checks.
    static let hostTest: String = "lessonHostsChecks"
    static let unsoundOperatorsStatus: Int32 = 113
    static let mustAwaitStatus: Int32 = 114
}
