import Foundation
import LessonModel
import LessonSyntax
import Testing

@testable import LessonGrading
@testable import TestSupport

private func recorded(_ name: String) throws -> String { try Project.fixture("recorded/" + name) }

@Suite struct CompilerMessageTests {
    let messages: [CompilerMessage]

    init() throws { messages = CompilerMessage.messages(in: try recorded("compiler.txt")) }

    @Test func eachMessageHasItsPlaceAndSeverity() {
        #expect(
            messages.map { "\($0.line):\($0.column)" } == ["7:1", "8:17", "3:9", "9:40", "10:25"])
        #expect(messages.map(\.severity) == [.error, .error, .warning, .error, .error])
    }

    @Test func aNoteGoesWithItsMessage() {
        #expect(messages.first?.text == "cannot assign to value: 'count' is a 'let' constant")
        #expect(messages.first?.notes == ["change 'let' to 'var' to make it mutable"])
    }

    @Test func anErrorInAnExpansionMovesToTheMacro() {
        #expect(messages.last?.file == "main.swift")
        #expect(messages.last?.notes == [])
    }
}

@Suite struct TestEventsTests {
    let stream: [UInt8]
    let events: TestEvents

    init() throws {
        stream = Array(try recorded("test-events.jsonl").utf8)
        events = TestEvents(stream)
    }

    private func state(of name: String) throws -> TestEvents.State? {
        events.states[try #require(events.tests.first { $0.name == name }).id]
    }

    @Test func testsAreDeclared() {
        let declared = events.tests.filter { $0.file == "Checks.swift" }
        #expect(declared.map(\.name) == ["each", "later", "known", "overflows"])
        #expect(declared.first?.displayName == "Halves each")
    }

    @Test func eachHostedCheckHasItsOwnResult() {
        #expect(events.states["check_1q8921akiudds_0"] == .init(stage: .ended))
        #expect(
            events.states["check_1q8921akiudds_1"]
                == .init(stage: .ended, failures: ["Expectation failed: (half(5) → 2) == 3"]))
    }

    @Test func aFailedCaseNamesItsArguments() throws {
        let failure = "With 3: Expectation failed: (half(n) * 2 → 2) == (n → 3)"
        #expect(try state(of: "each") == .init(stage: .ended, failures: [failure]))
    }

    @Test func aDisabledTestIsSkipped() throws {
        #expect(try state(of: "later") == .init(stage: .skipped))
    }

    @Test func aKnownIssueIsNoFailure() throws {
        #expect(try state(of: "known") == .init(stage: .ended))
    }

    @Test func aTestThatCrashedNeverEnds() throws {
        #expect(try state(of: "overflows")?.stage == .started)
    }

    @Test func forgedDeclarationsAreBounded() {
        let lines = (0..<6000).map { #"{"payload":{"kind":"function","id":"M.t\#($0)()"}}"# }
        #expect(TestEvents(Array(lines.joined(separator: "\n").utf8)).tests.count == 5000)
    }

    @Test func aLineThatIsCutShortSpoilsNoOther() {
        #expect(TestEvents(stream + stream.prefix(40)).states == events.states)
    }
}

@Suite struct BacktraceTests {
    @Test func addressesBecomePlacesInTheProgram() throws {
        let file = URL(filePath: Project.fixturePath("recorded/crash-report.bin"))
        let offsets = Backtrace.offsets(in: Array(try Data(contentsOf: file)))
        #expect(offsets == [0xb3d5, 0xb4b8, 0xab52, 0xa3b2, 0xa210, 0xb7f1, 0xb808])
    }

    @Test func theSymbolizerGivesTheTrapAndItsPlace() throws {
        let backtrace = Backtrace(symbolizerOutput: Array(try recorded("symbolizer.json").utf8))
        #expect(backtrace.trap == "Fatal error: arithmetic overflow")
        let frame = try #require(backtrace.frames.first { $0.file == "Submission.swift" })
        #expect(frame.line == 2)
        #expect(frame.column == 8)
    }
}

@Suite struct BuildPlanTests {
    private func plan(replacing old: String = "lld", with new: String = "lld") throws -> BuildPlan?
    {
        let driver = try recorded("driver.txt").replacingOccurrences(of: old, with: new)
        let clang = try recorded("clang.txt")
        return BuildPlan(driverCommand: ["swiftc"]) { $0.first == "swiftc" ? driver : clang }
    }

    @Test func theFrontendLosesItsActionSourceAndOutput() throws {
        let frontend = try #require(try plan()).frontend
        #expect(
            frontend.starts(with: ["/toolchain/usr/bin/swift-frontend", "-frontend", "-target"]))
        #expect(!frontend.contains("-o"))
        #expect(frontend.drop { $0 != "-file-compilation-dir" }.dropFirst().first == ".")
    }

    @Test func theLinkerHasOnePlaceForObjects() throws {
        let linker = try #require(try plan()).linker
        #expect(linker.first == "/toolchain/usr/bin/ld.lld")
        #expect(linker.filter { $0 == BuildPlan.objects }.count == 1)
        #expect(!linker.contains("--build-id"))
    }

    @Test func aQuotedPathIsOneWord() throws {
        let plan = try plan(replacing: "/cache/modules", with: "'/my cache/modules'")
        #expect(plan?.frontend.contains("/my cache/modules") == true)
    }

    @Test func anotherLinkerLeavesBuildingToTheDriver() throws {
        #expect(try plan(replacing: "-fuse-ld=lld", with: "-fuse-ld=gold") == nil)
    }
}

@Suite struct GradeJSONTests {
    @Test func whatTheCommandPrintedIsAGrade() throws {
        let grade = try decode(recorded("grade.json"), as: Grade.self)
        #expect(grade.verdict == .crashed)
        #expect(grade.passes == [true, false, false, true, false])
        #expect(grade.firstError == "2:8 The program crashed. Fatal error: arithmetic overflow")
    }

    @Test func aGradeEncodesWithTheKeysOfTheCommand() throws {
        let text = try recorded("grade.json")
        let encoded = try JSONEncoder().encode(decode(text, as: Grade.self))
        var expected = try decode(text, as: [String: JSONValue].self)
        expected["file"] = nil
        expected["points"] = .integer(2)
        expected["total"] = .integer(5)
        expected["skipped"] = .array([])
        expected["checks"] = nil
        var actual = try JSONDecoder().decode([String: JSONValue].self, from: encoded)
        guard case .array(let checks) = actual.removeValue(forKey: "checks"),
            case .object(let first) = checks.first
        else {
            Issue.record("there are no checks")
            return
        }
        #expect(actual == expected)
        #expect(Set(first.map(\.key)) == ["id", "label", "passed", "message", "points"])
    }

    @Test func aGradeEqualsTheOneFromItsJSON() throws {
        var warning = Grade.Diagnostic(
            isError: false, line: 2, column: 3, message: "m", excerpt: "x")
        warning.file = "A.swift"
        let check = Grade.CheckResult(id: "a", label: "A", verdict: .timeLimit, message: "slow")
        let grade = Grade(
            verdict: .timeLimit, checks: [check], diagnostics: [warning], output: "\0")
        #expect(try JSONDecoder().decode(Grade.self, from: JSONEncoder().encode(grade)) == grade)
    }
}
