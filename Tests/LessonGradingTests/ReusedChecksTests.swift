import Foundation
import LessonGrading
import LessonModel
import Testing

@testable import TestSupport

/// Checks that were compiled for one submission give the next the grade of a full compile.
@Suite(.enabled(if: Graders.isAvailable), .serialized) struct ReusedChecksTests {
    private static let box = "struct Box { var n = 2 }\n"
    private static let make = "func make() -> Box { Box() }\n"

    /// In this order, each differs from an earlier one in a way that the checks could depend on.
    private static let submissions = [
        box + make,
        box + "func make() -> Box { Box(n: 3) }",
        box + "func make() -> Box { fatalError() }",
        box + "func make() -> Box { 1 }",
        "struct Box { var n = 3 }\n" + make,
        "struct Box { var before = 9; var n = 2 }\n" + make,
        "final class Box { var n = 2 }\n" + make,
        "struct Box { var n: Int { 2 } }\n" + make,
        "struct Box { var n = 2.0 }\n" + make,
        box + "func make(n: Int = 2) -> Box { Box(n: n) }",
        box + "func make(n: Int = 3) -> Box { Box(n: n) }",
        box + "func make() async throws -> Box { Box() }",
        box + "let make = { Box() }",
        "let size = 2\nstruct Box { var n = size }\n" + make,
        "let size = 3.0\nstruct Box { var n = size }\n" + make,
        box + make + "func abs(_ n: Int) -> Int { 0 }",
        "protocol P { var n: Int { get } }\nstruct Box: P { var n = 2 }\nfunc make() -> some P { Box() }",
        box + "func make() -> Box { Box(n: \"}\".contains(/\\}/) ? 2 : 3) }",
        box + "private " + make,
        box + make + "func helper() {}",
        box + make + "struct helper {}",
        box + "func mkae(n: Int = 2) -> Box { if n > 1 { return Box() } }",
        "struct Pad { var a = 1 }\nstruct Box { var pad = Pad(); var n = 2 }\n" + make,
        "struct Pad { var a = 1, b = 1 }\nstruct Box { var pad = Pad(); var n = 2 }\n" + make,
        box + make + "struct abs { init(_ n: Int) {} }",
        box + make + "struct Open {",
    ]

    @Test(arguments: [
        ["id": "a", "test": "#expect(abs(make().n) == 2)"],
        ["id": "a", "call": "abs(make().n)", "returns": "2"],
    ])
    func everyGradeIsThatOfAFullCompile(check: [String: String]) throws {
        var options = Graders.options
        options.compilesInFull = true
        let plain = try Grader(options)
        options.compilesInFull = false
        options.hasSpareCore = true
        let onTwoCores = try Grader(options)
        let lesson = try Graders.lesson(["checks": [check], "tests": "func helper() {}"])
        var verdicts: Set<Grade.Verdict> = []
        for code in Self.submissions {
            let grade = onTwoCores.grade(code, for: lesson)
            // The second time, tests have been kept, and value checks are first compiled apart.
            #expect(grade == onTwoCores.grade(code, for: lesson), "\(code)")
            #expect(grade == plain.grade(code, for: lesson), "\(code)")
            verdicts.insert(grade.verdict)
        }
        #expect(verdicts == [.passed, .failed, .crashed, .compileError])
    }

    @Test func aSecondCoreDoesNotChangeAClashOfSymbols() async throws {
        var options = Graders.options
        options.hasSpareCore = true
        let lesson = try Graders.lesson(["checks": [["id": "a", "stdout": "1"]]])
        let submission = Submission(files: [
            .init(name: "main.swift", code: "@_cdecl(\"twice\") func one() {}\nprint(1)"),
            .init(name: "Other.swift", code: "@_cdecl(\"twice\") func other() {}"),
        ])
        let plain = try await Grader(Graders.options).grade(submission, for: lesson)
        #expect(plain.verdict == .compileError)
        #expect(try await Grader(options).grade(submission, for: lesson) == plain)
    }

    @Test func aTypeThatOnlyAMacroNamesIsSeenByTheChecks() throws {
        var options = Graders.options
        options.compilesInFull = true
        let lesson = try Graders.lesson(["tests": "@Test func size() { #expect(make().n == 2) }"])
        let code = Self.box + Self.make + "struct Void {}"
        #expect(try Graders.grade(code, for: lesson) == Grader(options).grade(code, for: lesson))
    }

    #if os(Linux)
        @Test func anEditToABodyReusesTheChecks() throws {
            let mark = UUID().uuidString
            let checks = [["id": "a", "test": "#expect(make().n == 2, \"\(mark)\")"]]
            let lesson = try Graders.lesson(["checks": checks])
            let folder = try #require(Graders.options.cacheFolder) + "/checks/"
            func stored() throws -> [String] {
                try FileManager.default.contentsOfDirectory(atPath: folder).filter {
                    FileManager.default.contents(atPath: folder + $0)?.range(of: Data(mark.utf8))
                        != nil
                }
            }
            let withOwnType =
                Self.box + "func make() -> Box { Box(n: Own().n) }\nstruct Own { let n = 2 }"
            for code in Self.submissions[...1] { _ = try Graders.grade(code, for: lesson) }
            #expect(try Graders.grade(withOwnType, for: lesson).verdict == .passed)
            let names = try stored()
            try #require(names.count == 1)

            let file = try FileHandle(forWritingTo: URL(filePath: folder + names[0]))
            try file.truncate(atOffset: file.seekToEnd() - 100)
            #expect(try Graders.grade(Self.submissions[0], for: lesson).verdict == .passed)
        }
    #endif
}
