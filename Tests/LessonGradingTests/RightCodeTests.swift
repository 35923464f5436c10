import Foundation
import LessonGrading
import LessonModel
import LessonPlatform
import Testing

@testable import TestSupport

/// Right code that only the grader's own ways could fail.
@Suite(.enabled(if: Graders.isAvailable), .serialized) struct RightCodeTests {
    private static let double = "func double(_ n: Int) -> Int { n * 2 }\n"

    private func lesson(_ more: [String: Any] = [:]) throws -> Lesson {
        let checks = [["id": "a", "call": "double(4)", "returns": "8"]]
        return try Graders.lesson(more.merging(["checks": checks]) { first, _ in first })
    }

    @Test(arguments: [
        "import XCTest\n" + double + "XCTAssertEqual(double(1), 2)",
        "import XCTest\n" + double
            + "class Mine: XCTestCase { func testIt() { XCTFail() } }\n"
            + "XCTMain([testCase([(\"testIt\", Mine.testIt)])])",
        """
        import XCTest
        func double(_ n: Int) -> Int { n * 2 }
        class Mine: XCTestCase {}
        Mine.defaultTestSuite.run()
        """,
        double + "print(main.double(1))",
        double + "print(Submission.double(1))",
        "private let factor = 2\nprivate func double(_ n: Int) -> Int { n * factor }",
        double + "guard let line = readLine() else { exit(0) }\nprint(line)",
        double + "let n = Int(readLine()!)!\nprint(double(n))",
        "func double(_ n: Int) -> Int { [n, n].count * n }\nlet count = Int(readLine()!)!",
        "func double(_ n: Int) -> Int { [n].reduce(n) { a, b in a + b } }\nlet a = readLine()!",
        #"func double(_ n: Int) -> Int { Int("\([n, n].count * n)")! }; let count = readLine()!"#,
        "func double(_ n: Int) -> Int { [n].reduce(n) { (a, _) -> Int in a * 2 } }\nlet a = readLine()!",
        "internal import Foundation\n" + double,
        double + "struct App {}\n@main extension App { static func main() {} }",
        #"let open = /\{/;"# + double + "@main struct App { static func main() {} }",
        double + "enum App { @main struct Start { static func main() {} } }",
        double
            + "enum App { struct Start {} }\n@main extension App.Start { static func main() {} }",
        double + "while true {\n    if readLine() == \"quit\" { break }\n}",
        "let factor = [2]\nexit(0)\nfunc double(_ n: Int) -> Int { n * factor[0] }",
        double + "func main() { print(readLine()!) }\nmain()",
        "import Darwin\nfunc double(_ n: Int) -> Int { Int(Darwin.sqrt(Double(4 * n * n))) }",
        "func double(_ n: Int) -> Int { \"a{1\".contains(/\\{[0-9]+/) ? n * 2 : 0 }",
        "let divide: (Int, Int) -> Int = (/)\nfunc double(_ n: Int) -> Int { [2].reduce(n * 4, /) }",
        "func double(_ n: Int) -> Int { [(/), (/)][0](n * 4, 2) }",
        "@MainActor " + double,
    ])
    func itPasses(code: String) throws {
        let grade = try Graders.grade(code, for: lesson())
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test(arguments: [
        "import PlaygroundSupport\nPlaygroundPage.current.needsIndefiniteExecution = true",
        "struct Skills { var Swift = 1 }",
        "let path = ProcessInfo.processInfo.environment[\"OUTPUT_PATH\"]!\nprint(path)",
        "let arguments = CommandLine.arguments\nprint(Int(arguments[1])!)",
        "let extra = CommandLine.arguments.count * 0\nextension Int { var same: Int { self + extra } }\nlet n = readLine()!",
    ])
    func whatElseTheFileHoldsDoesNoHarm(code: String) throws {
        let grade = try Graders.grade(Self.double + code, for: lesson())
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test(arguments: ["@testable import Shelf", "import Shelf"])
    func testsCanCallThroughTheModulesName(line: String) throws {
        let tests = "\(line)\n@Test func named() { #expect(Shelf.double(1) == 2) }"
        let grade = try Graders.grade(Self.double, for: lesson(["tests": tests]))
        #expect(grade.passes == [true, true], "\(grade)")
    }

    @Test func aTestCaseMayHaveAnyName() throws {
        let cases = ["tests", "values", "checks"].map {
            "class \($0): XCTestCase { func testOf\($0)() { XCTAssertEqual(double(1), 2) } }"
        }
        let tests = (["import XCTest"] + cases).joined(separator: "\n")
        let grade = try Graders.grade(Self.double, for: lesson(["tests": tests]))
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func filesCanBeCopiedAndMovedInItsOwnFolder() throws {
        let setup = """
            let files = FileManager.default
            try files.createDirectory(atPath: "a/b", withIntermediateDirectories: true)
            try "text".write(toFile: "a/b/1", atomically: true, encoding: .utf8)
            try files.copyItem(atPath: "a/b/1", toPath: "a/b/2")
            try files.copyItem(atPath: "a", toPath: "c")
            try files.moveItem(atPath: "c/b/2", toPath: "c/3")
            try files.moveItem(atPath: "c", toPath: "d")
            """
        let call = #"String(contentsOfFile: "d/3", encoding: .utf8)"#
        let checks = [["id": "a", "setup": setup, "call": call, "returns": #""text""#]]
        let grade = try Graders.grade(Self.double, for: lesson(["checks": checks]))
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test(arguments: [5, 6], ["", "@MainActor let all = [step]\n"])
    func aGlobalMayBeOnTheMainActorAsInAPackage(version: Int, before: String) throws {
        let code = """
            @MainActor var calls = 0
            let step = 2
            @MainActor func next() -> Int { calls += step; return calls }
            """
        let checks = [["id": "a", "call": "[next(), calls]", "returns": "[2, 2]"]]
        let lesson = try Graders.lesson(["checks": checks], swiftVersion: version)
        let grade = try Graders.grade(before + code, for: lesson)
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func aGlobalOnTheMainActorLeavesAScriptOfSwift5AScript() throws {
        let code = "@MainActor var calls = 0\nfunc one() throws -> Int { 1 }\nlet first = try one()"
        let checks = [["id": "a", "call": "one()", "returns": "1"]]
        let grade = try Graders.grade(code, for: Graders.lesson(["checks": checks]))
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func aGlobalOnTheMainActorIsHeldToThat() throws {
        let code = "@MainActor var calls = 0\nfunc next() -> Int { calls + 1 }"
        let checks = [["id": "a", "call": "next()", "returns": "1"]]
        let grade = try Graders.grade(
            code, for: Graders.lesson(["checks": checks], swiftVersion: 6))
        #expect(grade.firstError.hasPrefix("2:22 main actor-isolated var 'calls'"), "\(grade)")
    }

    @Test func theHarnessHidesNoFunctionOfTheCLibrary() throws {
        let code = "func touch() -> [Int32] { [utimes(\"none\", nil), futimens(-1, nil)] }"
        let checks = [["id": "a", "call": "touch()", "returns": "[-1, -1]"]]
        let grade = try Graders.grade(code, for: lesson(["checks": checks]))
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func eachCheckHasItsOwnTime() throws {
        let code = """
            func work() -> Int {
                let start = clock()
                while clock() - start < 250_000 {}
                return 1
            }
            """
        let values = (0..<3).map { ["id": "v\($0)", "call": "work()", "returns": "1"] }
        let tests = (0..<3).map { ["id": "t\($0)", "test": "#expect(work() == 1)"] }
        let endless = ["id": "e", "call": "(0..<20).map { _ in work() }", "returns": "[]"]
        let lesson = try lesson(["checks": [endless] + values + tests, "limits": ["seconds": 0.5]])
        let grade = try Graders.grade(code, for: lesson)
        #expect(grade.checks.map(\.verdict) == [.timeLimit] + Array(repeating: .passed, count: 6))
    }

    @Test func aVariableThatIsUsedTooEarlyIsNamed() throws {
        let code = "func double(_ n: Int) -> Int { n * by[0] }\nprint(double(1))\nlet by = [2]"
        let grade = try Graders.grade(code, for: lesson())
        #expect(grade.firstError.contains("'by' is used before line 3"), "\(grade)")
    }

    @Test func everyMissingCaseIsShown() throws {
        let code = "enum E { case a, b, c }\nfunc f(_ e: E) { switch e { case .a: break } }"
        let grade = try Graders.grade(code, for: lesson())
        #expect(grade.firstError.contains("'.b'"), "\(grade)")
        #expect(grade.firstError.contains("'.c'"), "\(grade)")
    }

    @Test(arguments: [
        "let n: Int\nif let line = readLine() { n = line.count } else { exit(1) }\nprint(n)",
        "var all: [String] = []\nwhile let line = readLine() { all.append(line) }\nprint(all.max()!)",
        "var count = 0\nif let line = readLine() { count = line.count }\nprint(100 / count)",
    ])
    func whatDependsOnInputIsLeftOutToo(topLevel: String) throws {
        let lesson = try Graders.lesson(["checks": [["id": "a", "call": "one()", "returns": "1"]]])
        let grade = try Graders.grade("func one() -> Int { 1 }\n" + topLevel, for: lesson)
        #expect(grade.verdict == .passed, "\(grade.diagnostics)")
    }
}
