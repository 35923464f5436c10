extension Harness {
    /// The part that runs XCTest's tests, and reports their failures as Swift Testing would.
    ///
    /// A toolchain need not have XCTest, so this is compiled with the checks that use it. There the
    /// learner's names are in scope, which is why it names the module of each type.
    static let xcTestSource: String = #"""
        import XCTest

        private final class LessonXCTest: Foundation.NSObject, XCTestObservation {
            private struct Unchecked<Value>: @unchecked Swift.Sendable {
                let value: Value
            }

            nonisolated(unsafe) private static var servesRunLoop: Swift.Bool = false
            nonisolated(unsafe) private static var classSetUp: XCTestCase.Type?
            nonisolated(unsafe) private static var endIdling: @Sendable () async -> Swift.Void = {}

            func testCase(
                _ testCase: XCTestCase,
                didFailWithDescription text: Swift.String,
                inFile: Swift.String?,
                atLine: Swift.Int
            ) {
                Self.report(["kind": "issueRecorded", "messages": [["text": text]]])
            }

            private static func report(_ event: [Swift.String: Any]) {
                let line = try! Foundation.JSONSerialization.data(withJSONObject: ["payload": event])
                LessonHarness.lessonReport(Swift.String(decoding: line, as: Swift.UTF8.self))
            }

            /// With a run loop, a test on the main thread can wait for work on the main queue.
            static func serveMainThread() {
                servesRunLoop = true
                // A run loop with nothing to wait for returns.
                let timer = Foundation.Timer(timeInterval: 3600, repeats: true) { _ in }
                Foundation.RunLoop.main.add(timer, forMode: .default)
                while true { Foundation.RunLoop.main.run() }
            }

            /// Must come before any test.
            static func begin() async {
                XCTestObservationCenter.shared.addTestObserver(LessonXCTest())
                await idle()
            }

            /// An assertion counts only while a test case runs, so one always does.
            private static func idle() async {
                #if !canImport(ObjectiveC)
                let release = Foundation.DispatchSemaphore(value: 0)
                let (steps, step) = _Concurrency.AsyncStream<Swift.Void>.makeStream()
                Foundation.Thread.detachNewThread {
                    let waiting = XCTestCase(name: "check") { _ in
                        step.yield()
                        release.wait()
                    }
                    waiting.run()
                    step.finish()
                }
                for await _ in steps { break }
                endIdling = {
                    release.signal()
                    for await _ in steps {}
                }
                #endif
            }

            static func run<Case: XCTestCase>(
                _ type: Case.Type,
                named name: Swift.String,
                calling body: @escaping @_Concurrency.MainActor (Case) throws -> Swift.Void
            ) async {
                // XCTest knows no actors, but this does run on the main thread.
                let plain = Swift.unsafeBitCast(body, to: ((Case) throws -> Swift.Void).self)
                let body = Unchecked(value: plain)
                await run(type, named: name, onMainThread: true) { try body.value($0) }
            }

            static func run<Case: XCTestCase>(
                _ type: Case.Type,
                named name: Swift.String,
                awaiting body: @escaping @Sendable (sending Case) async throws -> Swift.Void
            ) async {
                await run(type, named: name, onMainThread: false) { test in
                    #if !canImport(ObjectiveC)
                    let unchecked = Unchecked(value: test)
                    let blocking = asyncTest { (_: Case) in { try await body(unchecked.value) } }
                    try blocking(test)()
                    #endif
                }
            }

            private static func run<Case: XCTestCase>(
                _ type: Case.Type,
                named name: Swift.String,
                onMainThread: Swift.Bool,
                _ body: @escaping @Sendable (Case) throws -> Swift.Void
            ) async {
                await endIdling()
                let type = Unchecked(value: type)
                await _Concurrency.withCheckedContinuation { done in
                    schedule(onMainThread: onMainThread) {
                        perform(type.value, named: name, body)
                        done.resume()
                    }
                }
                await idle()
            }

            private static func perform<Case: XCTestCase>(
                _ type: Case.Type,
                named name: Swift.String,
                _ body: @escaping @Sendable (Case) throws -> Swift.Void
            ) {
                #if canImport(ObjectiveC)
                let endings = ["]", "AndReturnError:]", "WithCompletionHandler:]"]
                let test = type.defaultTestSuite.tests.first { test in
                    endings.contains { test.name.hasSuffix(" " + name + $0) }
                }!
                #else
                let test = type.init(name: name) { try body($0 as! Case) }
                #endif
                // A class is set up once for the tests of it that follow each other.
                if classSetUp != type {
                    classSetUp?.tearDown()
                    type.setUp()
                    classSetUp = type
                }
                test.run()
                if test.testRun?.hasBeenSkipped == true { skip() }
            }

            static func skip() { report(["kind": "checkSkipped"]) }

            private static func schedule(
                onMainThread: Swift.Bool, _ work: @escaping @Sendable () -> Swift.Void
            ) {
                if servesRunLoop {
                    Foundation.RunLoop.main.perform(work)
                    // That alone does not wake the run loop.
                    Foundation.DispatchQueue.main.async {}
                } else if onMainThread {
                    Foundation.DispatchQueue.main.async(execute: work)
                } else {
                    Foundation.Thread.detachNewThread(work)
                }
            }
        }

        """#
}
