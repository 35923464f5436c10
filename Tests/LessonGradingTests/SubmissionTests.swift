import LessonGrading
import LessonModel
import LessonPlatform
import Testing

@testable import TestSupport

@Suite(.enabled(if: Graders.isAvailable), .serialized) struct SubmissionTests {
    private let caller =
        "func longest(_ words: [String]) -> Int {\n    most(words.map(\\.count))\n}\n"
    private let helper = "func most(_ numbers: [Int]) -> Int {\n    numbers.max() ?? 0\n}\n"

    private func grade(_ files: KeyValuePairs<String, String>) async throws -> Grade {
        let submission = Submission(files: files.map { Submission.File(name: $0, code: $1) })
        return try await Grader(Graders.options).grade(submission, for: Graders.longest)
    }

    @Test func filesAreBuiltTogetherAndKeepWhatIsPrivate() async throws {
        let secret = "private let secret = 1\n"
        let grade = try await grade([
            "Sources/main.swift": "print(longest([\"ab\"]))", "A.swift": caller + secret,
            "B.swift": helper + secret,
        ])
        #expect(grade.verdict == .passed, "\(grade)")
        #expect(grade.output == "2\n")
    }

    @Test func aPackagesTargetsMayImportEachOther() async throws {
        let grade = try await grade([
            "Sources/App/main.swift": "import Lib\n" + caller, "Sources/Lib/Most.swift": helper,
        ])
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func theOnlyFileWithStatementsIsTheMainOne() async throws {
        let page = "import PlaygroundSupport\n" + caller + "print(longest([\"ab\"]))"
        let grade = try await grade(["Contents.swift": page, "Sources/Most.swift": helper])
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func aNameInTwoFilesIsReportedWithBoth() async throws {
        let grade = try await grade(["A.swift": "let limit = 1", "B.swift": "let limit = 2"])
        let error = try #require(grade.diagnostics.first)
        let other = error.file == "A.swift" ? "B.swift" : "A.swift"
        #expect(error.message.hasSuffix("\nLine 1 of \(other): the other declaration is here"))
    }

    @Test func aNameTwiceInOneFileIsReportedWithBothLines() async throws {
        let grade = try await grade(["A.swift": caller + helper, "B.swift": "let a = 1\nlet a = 2"])
        let error = try #require(grade.diagnostics.first)
        #expect(error.line == 2)
        #expect(error.message.hasSuffix("\nLine 1: the other declaration is here"))
    }

    @Test func theEntryPointMayBeInAnyFile() async throws {
        let app = "@main struct App { static func main() {} }"
        let grade = try await grade(["App.swift": app, "A.swift": caller + helper])
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test(arguments: [
        (
            "func most(_ n: [Int]) -> Int {\n    n.mox()\n}",
            "2:7 value of type '[Int]' has no member 'mox'"
        ),
        ("func most(_ n: [Int]) -> Int {\n    0", "2:6 expected '}'"),
    ])
    func anErrorIsAtItsOwnFileAndLine(code: String, error: String) async throws {
        let grade = try await grade(["A.swift": caller, "B.swift": code, "C.swift": "let c = 1"])
        #expect(grade.diagnostics.first?.file == "B.swift")
        #expect(grade.firstError.hasPrefix(error), "\(grade)")
    }

    @Test func aCrashIsAtItsOwnFileAndLine() async throws {
        let crash = "func most(_ numbers: [Int]) -> Int {\n    fatalError()\n}"
        let grade = try await grade(["A.swift": caller, "B.swift": crash])
        #expect(grade.checks[0].message.hasPrefix("Line 2 of B.swift: "), "\(grade)")
    }

    @Test func handingInNothingDoesNotCompile() async throws {
        #expect(try await grade([:]).verdict == .compileError)
    }

    @Test func theAsyncCallGivesTheGradeOfTheBlockingOne() async throws {
        let code = "func longest(_ words: [String]) -> Int { words.count }"
        #expect(try await grade(["A.swift": code]) == Graders.grade(code))
    }

    @Test func eachCheckIsReported() async throws {
        let results = Locked<[Grade.CheckResult]>([])
        let assignment = try #require(Assignment(Graders.longest))
        let grader = try Grader(Graders.options)
        _ = await grader.grade(Submission(code: Graders.right), against: assignment) { result in
            results.withLock { $0.append(result) }
        }
        // Where a toolchain has the checks run again, each is reported again.
        #expect(results.withLock { Set($0.map(\.id)) } == ["none", "some"])
    }
}
