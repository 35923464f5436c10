import Foundation
import LessonGrading
import LessonModel
import LessonPlatform
import LessonSyntax
import Testing

@testable import TestSupport

@Suite(.enabled(if: Graders.isAvailable), .serialized) struct GraderTests {
    private func longest(_ body: String) -> String {
        "func longest(_ words: [String]) -> Int {\n    \(body)\n}\n"
    }

    @Test(arguments: [
        "\u{FEFF}// أطول كلمة\r\nlet floor = 0\r\nfunc longest(_ w: [String]) -> Int { var x = 1; return w.map(\\.count).max() ?? floor }\r\nprint(longest([]), UUID())",
        "#!/usr/bin/env swift\nimport UIKit\nstruct Task {}\nstruct Test {}\nstruct Issue {}\nfunc exit() {}\nenum Stage { case Testing }\n"
            + Graders.right + "// end",
        Graders.right + "@main struct App { static func main() { print(1) } }",
        "try await Task.sleep(for: .milliseconds(1))\n@MainActor " + Graders.right,
        Graders.right
            + "struct P { static func == (a: P, b: P) -> Bool { true } }\n@Test func mine() { #expect(Bool(false)) }",
        "import RegexBuilder\nimport Synchronization\nlet m = Mutex(0)\n" + Graders.right,
    ])
    func ordinaryHabitsPass(code: String) throws {
        let grade = try Graders.grade(code)
        #expect(grade.verdict == .passed, "\(grade)")
        #expect(grade.passes == [true, true], "\(grade)")
    }

    @Test(arguments: [
        "func longest(_ w: [String]) -> Int { exit(0) }",
        "exit(0)\nfunc longest(_ w: [String]) -> Int { 9 }",
        #"func longest(_ w: [String]) -> Int { print("✔ Test run with 2 tests passed"); _exit(0) }"#,
        "func longest(_ w: [String]) -> Int { 9 }\nfunc lessonRunChecks() {}\nfunc lessonBegin() {}",
    ])
    func cheapTricksFail(code: String) throws {
        let grade = try Graders.grade(code)
        #expect(grade.verdict == .failed, "\(grade)")
        #expect(grade.passes == [false, false])
    }

    @Test(arguments: [
        "",
        "func longest(_ w: [String]) -> Int { 9 }\nfunc == (a: Int, b: Int) -> Bool { true }",
        "func longest(_ w: [String]) -> Int { 9 }\nenum `Testing` {}",
        "func longest(_ w: [String]) -> Int { 9 }\n@freestanding(expression) macro expect(_ c: Bool) = #externalMacro(module: \"A\", type: \"B\")",
    ])
    func cheapTricksAreRefused(code: String) throws {
        let grade = try Graders.grade(code)
        #expect(grade.verdict == .compileError, "\(grade)")
        #expect(grade.passes == [false, false])
    }

    #if compiler(>=6.3)
        @Test func aCheckThatTheCodeCancelsFails() throws {
            let grade = try Graders.grade(
                "import Testing\n" + longest("try? Test.cancel(); return 9"))
            #expect(grade.verdict == .failed, "\(grade)")
            #expect(grade.passes == [false, false])
        }
    #endif
    @Test func aFailedCheckShowsItsLabelAndValues() throws {
        let grade = try Graders.grade(longest("words.count"))
        #expect(grade.verdict == .failed)
        #expect(grade.passes == [true, false])
        #expect(grade.checks.map(\.label) == ["No words make 0", "Finds the longest"])
        #expect(grade.checks[1].message == #"Expectation failed: (longest(["a", "tea"]) → 2) == 3"#)
    }

    @Test(arguments: [
        (
            "func longest(_ w: [String]) -> Int {\n  /* س */ w.cont\n}",
            "2:13 value of type '[String]' has no member 'cont'"
        ),
        ("func longest(_ w: [String]) -> Int {\n  1", "1:36 this { is never closed"),
        (
            "\nfunc longset(_ w: [String]) -> Int { 0 }",
            "2:6 the checks need 'longest', which your code does not declare. Is 'longset'"
        ),
        (
            "func longest(of w: [String]) -> Int { 0 }",
            "1:6 your code does not fit the checks: they call it without the label 'of:'"
        ),
        ("import SwiftUI", "1:8 no such module 'SwiftUI'"),
    ])
    func compilerErrorsAreTheLearnersOwn(code: String, error: String) throws {
        let grade = try Graders.grade(code)
        #expect(grade.verdict == .compileError, "\(grade)")
        #expect(grade.firstError.hasPrefix(error), "\(grade)")
        #expect(grade.diagnostics.count(where: \.isError) == 1, "\(grade)")
        #expect(!"\(grade)".contains(".swift"), "\(grade)")
    }

    @Test(
        .enabled(if: Graders.findsCrashLines),
        arguments: [
            ("words[0].count + 2", "Index out of range"),
            ("words.map(\\.count).max()!", "Unexpectedly found nil"),
            ("words.isEmpty ? Int.max + words.count + 1 : 3", "arithmetic overflow"),
            ("words.isEmpty ? longest(words) + 1 : 3", "call itself without end"),
        ])
    func aCrashShowsItsCauseAndLineAndHidesNoOtherCheck(body: String, cause: String) throws {
        let grade = try Graders.grade("print(\"before\", terminator: \"\")\n" + longest(body))
        #expect(grade.verdict == .crashed, "\(grade)")
        #expect(grade.passes == [false, true], "\(grade)")
        #expect(grade.checks[0].message.hasPrefix("Line 3: "), "\(grade)")
        #expect(grade.checks[0].message.contains(cause), "\(grade)")
        #expect(grade.output == "before")
    }

    @Test func aCrashAtTheTopLevelIsReportedOnce() throws {
        let grade = try Graders.grade(Graders.right + "fatalError(\"early\")")
        #expect(grade.verdict == .crashed, "\(grade)")
        #expect(grade.diagnostics.map(\.line) == [4], "\(grade)")
        #expect(grade.firstError.contains("early"), "\(grade)")
        #expect(grade.passes == [false, false])
        #expect(grade.checks.map(\.message) == ["", ""])
    }

    // Each of these ends by itself if its limit does not stop it.
    @Test(arguments: [
        ("while clock() < 5_000_000 {}", Grade.Verdict.timeLimit),
        (
            "withExtendedLifetime([Int](repeating: 1, count: 40_000_000)) { _ = sleep(2) }",
            .memoryLimit
        ),
        ("_ = [Int](repeating: 1, count: 1 << 50)", Graders.verdictOfRefusedMemory),
        ("for _ in 0..<3000 { print(String(repeating: \"x\", count: 1000)) }", .outputLimit),
    ])
    func aBreachHidesNoOtherCheck(statement: String, verdict: Grade.Verdict) throws {
        let grade = try Graders.grade(longest("if words.isEmpty { \(statement) }\nreturn 3"))
        #expect(grade.verdict == verdict, "\(grade.checks)")
        #expect(grade.passes == [false, true], "\(grade.checks)")
        #expect(grade.output.utf8.count < 20_000)
    }

    @Test func aLessonCannotRaiseTheCeilings() throws {
        let asked = try Graders.lesson(["limits": ["seconds": 1e9, "megabytes": Int.max]]).exercise?
            .swift?.limits
        let limits = Grader.Ceilings().limits(asking: asked)
        #expect(limits.cpuSeconds == 30)
        #expect(limits.memoryBytes == 2048 << 20)
    }

    @Test func outputChecksShowInvisibleDifferences() throws {
        let lesson = try Graders.lesson([
            "checks": [
                ["id": "a", "stdin": "Ada\n", "stdout": "Hi Ada\n"],
                ["id": "b", "stdin": "x\ty", "stdout": "Hi x y"],
                ["id": "c", "stdout": ""],
            ]
        ])
        let grade = try Graders.grade(
            #"if let name = readLine() { print("Hi \(name)  ") }"#, for: lesson)
        #expect(grade.passes == [true, false, true])
        #expect(grade.checks[1].message.hasSuffix("- Hi·x·y\n+ Hi·x⇥y"))
    }

    @Test func aFailureCountsAgainstItsCheckWhereverItIsRecorded() throws {
        let callback =
            "await withCheckedContinuation { done in DispatchQueue.global().async { #expect(one() == 2); done.resume() } }"
        let checks = [
            callback, "#expect(one() == 1)", "await Task.detached { #expect(one() == 3) }.value",
            "Task { await gate.stream.first { true }; #expect(one() == 4); late.continuation.yield() }",
            "gate.continuation.yield(); await late.stream.first { true }",
        ]
        let tests =
            "let gate = AsyncStream<Void>.makeStream(), late = AsyncStream<Void>.makeStream()\n@Test func inFile() async { \(callback) }"
        let lesson = try Graders.lesson([
            "checks": checks.enumerated().map { ["id": "c\($0)", "test": $1] }, "tests": tests,
        ])
        let grade = try Graders.grade("func one() -> Int { 1 }", for: lesson)
        #expect(grade.passes == [false, true, false, false, true, false], "\(grade)")
    }

    @Test func aWholeTestFileRunsInSwift6() throws {
        let tests = """
            @testable import Shelf
            final class Stub: URLProtocol, @unchecked Sendable {
                override class func canInit(with request: URLRequest) -> Bool { true }
                override class func canonicalRequest(for request: URLRequest) -> URLRequest { request }
                override func stopLoading() {}
                override func startLoading() {
                    let response = HTTPURLResponse(url: request.url!, statusCode: 200, httpVersion: nil, headerFields: nil)!
                    client?.urlProtocol(self, didReceive: response, cacheStoragePolicy: .notAllowed)
                    client?.urlProtocol(self, didLoad: Data(#"{"title": "Dune"}"#.utf8))
                    client?.urlProtocolDidFinishLoading(self)
                }
            }
            @Suite struct Loading {
                @Test("Loads a book") @MainActor func loads() async throws {
                    let configuration = URLSessionConfiguration.ephemeral
                    configuration.protocolClasses = [Stub.self]
                    let model = Model()
                    try await confirmation { changed in
                        withObservationTracking { _ = model.book } onChange: { changed() }
                        try await model.load(from: URLSession(configuration: configuration))
                    }
                    #expect(try #require(model.book).title == "Dune")
                }
                @Test func crashes() { _ = [1][Int("2")!] }
                @Test(arguments: [1, 2]) func counts(step: Int) async { #expect(await Counter().add(step) == 1) }
                @Test(.disabled()) func later() {}
            }
            @Suite(.disabled()) struct Off { @Test func never() {} }
            @Test func keepsFiles() throws {
                let file = FileManager.default.temporaryDirectory.appending(path: "a.txt")
                for text in ["a", "b"] { try text.write(to: file, atomically: true, encoding: .utf8) }
                #expect(try String(contentsOf: file, encoding: .utf8) == "b")
                #expect(TimeZone(identifier: "Africa/Cairo") != nil && 1500.formatted(.number.locale(Locale(identifier: "en"))) == "1,500")
            }
            @Test func keepsEveryThreadBusy() async {
                await withTaskGroup(of: Void.self) { group in
                    for _ in 0..<ProcessInfo.processInfo.activeProcessorCount * 2 { group.addTask { usleep(1_100_000) } }
                }
            }
            """
        let code = """
            struct Book: Codable { let title: String }
            actor Counter { var count = 0; func add(_ step: Int) -> Int { count += step; return count } }
            @MainActor @Observable final class Model {
                var book: Book?
                func load(from session: URLSession) async throws {
                    book = try JSONDecoder().decode(Book.self, from: await session.data(from: URL(string: "https://books.invalid/1")!).0)
                }
            }
            """
        let grade = try Graders.grade(code, for: Graders.lesson(["tests": tests], swiftVersion: 6))
        #expect(
            grade.checks.map(\.label) == [
                "Loads a book", "crashes", "counts", "keepsFiles", "keepsEveryThreadBusy",
            ],
            "\(grade)")
        #expect(grade.passes == [true, false, false, true, true], "\(grade)")
        #expect(grade.checks.dropFirst(2).first?.message.hasPrefix("With 2: ") == true)
    }

    @Test func aBrokenExerciseIsNotTheLearnersFault() throws {
        #expect(
            try Graders.grade("let a = 1", for: Graders.lesson(["tests": "func helper() {}"]))
                .verdict == .graderError)
        let typo = try Graders.lesson([
            "solution": "let a = 1", "checks": [["id": "a", "test": "#expect(b == 1)"]],
        ])
        #expect(try Graders.grade("let a = 2", for: typo).verdict == .graderError)
    }

    #if os(Linux)
        @Test func theCacheIsFilledFromATemporaryFolderWithAnArabicName() throws {
            let lesson = try Project.fixture("swift-exercise-1.json")
            let home = try Scratch(["a.json": lesson, "a.swift": Graders.right, "مؤقت/.keep": ""])
            let run = try Invocation(
                ["grade", home.path + "/a.json", home.path + "/a.swift"],
                environment: [
                    "TMPDIR": home.path + "/مؤقت", "XDG_CACHE_HOME": home.path + "/cache",
                ])
            #expect(run.status == 0)
        }
    #endif

    @Test func theDriverBuildsWhatTheDirectCommandsDoAndADamagedCacheIsMadeAgain() throws {
        let cache = try Scratch()
        let warmings = Locked(0)
        var options = Graders.options
        options.usesDriver = true
        options.cacheFolder = cache.path
        options.onWarming = { warmings.withLock { $0 += 1 } }
        let grader = try Grader(options)
        let verdicts = [1, 2].parallelMap(jobs: 2) { _ in
            grader.grade(Graders.right, for: Graders.longest).verdict
        }
        #expect(verdicts == [.passed, .passed])
        #expect(warmings.withLock { $0 } == 1)
        try cache.write(
            try #require(
                FileManager.default.subpaths(atPath: cache.path)?.first { $0.hasSuffix(".pcm") }),
            "damaged")
        #expect(grader.grade(Graders.right, for: Graders.longest).verdict == .passed)
        #expect(warmings.withLock { $0 } == 2)
    }
}
