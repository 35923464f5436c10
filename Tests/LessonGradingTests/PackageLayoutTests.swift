import Foundation
import LessonGrading
import LessonModel
import Testing

@testable import TestSupport

/// A package's code and tests get the verdict that `swift test` gives them.
@Suite(.enabled(if: Graders.isAvailable)) struct PackageLayoutTests {
    private static let one = "func one() -> Int { 1 }\n"
    private static let test = "func testOne() { XCTAssertEqual(one(), 1) }"
    private static let testCase = "class Tests: XCTestCase { \(test) }\n"

    private func grade(
        _ files: KeyValuePairs<String, String>, tests: String = testCase, swiftVersion: Int = 5
    ) async throws -> Grade {
        let lesson = try Graders.lesson(
            ["tests": "import XCTest\n@testable import Shelf\n" + tests], swiftVersion: swiftVersion
        )
        let submission = Submission(files: files.map { Submission.File(name: $0, code: $1) })
        return try await Grader(Graders.options).grade(submission, for: lesson)
    }

    @Test(arguments: [
        "let sum = half / 2\nlet half = [2][0]\nfunc one() -> Int { sum }",
        "let log = Log()\nlet all = [1]\nclass Log { let n = all.count }\nfunc one() -> Int { log.n }",
        """
        struct Queue { var n = 0; mutating func next() -> Int { n += 1; return n } }
        var queue = Queue()
        private let first = queue.next()
        let next = queue.next()
        let sum = late
        let late = [0][0]
        func one() -> Int { next - first + sum }
        """,
        "package func one() -> Int { 1 }",
    ])
    func aLibrarysCodePasses(code: String) async throws {
        let grade = try await grade(["Shelf.swift": code])
        #expect(grade.passes == [true], "\(grade)")
    }

    @Test(arguments: [
        ("enum Fault: Error { case bad }", "enum Error: Swift.Error { case boom }"),
        ("public func log(_ error: Error) {}", "enum Error: Swift.Error { case boom }"),
        ("struct Mock {}", "struct Mock { let next: [Mock] }"),
        (
            "struct Point: Equatable {}",
            "extension Point: Equatable { static func == (a: Point, b: Point) -> Bool { true } }"
        ),
        ("", "import UIKit"),
        ("struct Book {}", "@testable import struct Shelf.Book"),
        ("struct Book {}\nstruct Page {}", "typealias Book = Page"),
        ("", "private extension Tests { func testOld() { XCTFail() } }"),
        ("", "extension Tests { private final func testOld() { XCTFail() } }"),
    ])
    func whatElseTheTestsHoldDoesNoHarm(code: String, extra: String) async throws {
        let grade = try await grade(["Shelf.swift": Self.one + code], tests: Self.testCase + extra)
        #expect(grade.passes == [true], "\(grade)")
    }

    @Test(arguments: [
        "class Base<Value: Equatable>: XCTestCase { func testOne() { XCTAssertEqual(one(), 1) } }\nclass Tests: Base<Int> {}",
        "typealias Base = XCTestCase\nclass Tests: Base { func testOne() { XCTAssertEqual(one(), 1) } }",
        "enum Part { class Base: XCTestCase {}\nclass Tests: Base { func testOne() { XCTAssertEqual(one(), 1) } } }",
    ])
    func noTestIsOverlooked(tests: String) async throws {
        let grade = try await grade(["Shelf.swift": "func one() -> Int { 2 }"], tests: tests)
        #expect(grade.passes == [false], "\(grade)")
    }

    @Test func aStandInForAnAssertionJudgesNothing() async throws {
        let standIn = "func XCTAssertEqual<T: Equatable>(_ a: T, _ b: T) {}\nXCTAssertEqual(1, 2)\n"
        let wrong = try await grade(["Shelf.swift": standIn + "func one() -> Int { 2 }"])
        #expect(wrong.verdict == .failed, "\(wrong)")
        let right = try await grade(["Shelf.swift": standIn + Self.one])
        #expect(right.verdict == .passed, "\(right)")
    }

    @Test func whatOnlyCompilesAsAScriptIsOne() async throws {
        let code = """
            var calls = 0
            var last = 0
            extension Int { @MainActor func keep() { last = self } }
            """
        let grade = try await grade(["Shelf.swift": Self.one + code], swiftVersion: 6)
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func testsMayImportSeveralTargets() async throws {
        let grade = try await grade(
            ["Sources/Shelf/A.swift": "import my_core", "Sources/my-core/B.swift": Self.one],
            tests: "import my_core\n" + Self.testCase)
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func aTrapInATestIsAtNoLineOfTheLearners() async throws {
        let tests = "class Tests: XCTestCase { func testOne() { _ = [0][one()] } }"
        let grade = try await grade(["Shelf.swift": Self.one], tests: tests)
        #expect(grade.verdict == .crashed)
        #expect(grade.diagnostics == [])
    }

    @Test func aLocalTypeIsNamedWithoutAnAddress() async throws {
        let code = "func one() -> Int { struct Leaf {}; return (Leaf() as Any) as! Int }"
        let message = try await grade(["Shelf.swift": code]).checks[0].message
        #expect(message.contains("'Shelf.Leaf'"), "\(message)")
    }

    @Test(arguments: [
        ("class Tests: XCTestCase { func testOne() {} }", testCase),
        (
            "enum Right { static let n = 2 }",
            #"enum Right { static let n = 1 }; class T: XCTestCase { func testN() { XCTAssertEqual("\(one())", "\(Right.n)") } }"#
        ),
        (
            "",
            "class T: XCTestCase {\nfunc testNothing() {}\n#if DEBUG\nfunc testOne() { XCTAssertEqual(one(), 1) }\n#endif\n}"
        ),
    ])
    func wrongCodeIsNotHelpedThrough(code: String, tests: String) async throws {
        let wrong = "import XCTest\nfunc one() -> Int { 2 }\n" + code
        let grade = try await grade(["Shelf.swift": wrong], tests: tests)
        #expect([.failed, .compileError].contains(grade.verdict), "\(grade)")
    }

    @Test(arguments: [
        (
            "Sources/Shelf/A.swift", "#if canImport(SwiftUI)\nimport SwiftUI\n#endif\n", "B.swift",
            ""
        ),
        ("Sources/Shelf/A.swift", "import UIKit\n// No UI here.\n", "B.swift", ""),
        (
            "A.swift", "", "B.swift",
            "#if canImport(SwiftUI)\nimport SwiftUI\n#endif\nlet text: Text?"
        ),
        ("Sources/Shelf/A.swift", "", "Demo.playground/Contents.swift", "print(two())"),
        ("Mine.playground/Contents.swift", "", "Sources/Shelf/A.swift", ""),
        ("App/A.swift", "", "AppTest/T.swift", "@testable import App"),
        ("Sources/Shelf/A.swift", "", "LinuxMain.swift", "import ShelfTests"),
    ])
    func theAnswerIsFoundBesideOtherFiles(name: String, start: String, other: String, code: String)
        throws
    {
        let exercise = ["kind": "swift", "prompt": "p", "tests": "import XCTest\n" + Self.testCase]
        let folder = try Scratch(["class/a/\(name)": start + Self.one, "class/a/\(other)": code])
        let lesson: [String: Any] = ["id": "a", "html": "<p>A.</p>", "exercise": exercise]
        try folder.write("a.json", JSONSerialization.data(withJSONObject: lesson))
        let run = try Invocation(["grade", "a.json", "class", "--by-student"], in: folder)
        #expect(run.status == 0, "\(run.output)")
    }

    @Test func aTestFileMayEndInsideAnImport() async throws {
        let grade = try await grade(["A.swift": Self.one], tests: "@testable import struct")
        #expect(grade.verdict != .passed)
    }
}
