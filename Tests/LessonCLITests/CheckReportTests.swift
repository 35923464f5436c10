import Foundation
import Testing

@testable import TestSupport

/// The reports that CI systems read.
@Suite struct CheckReportTests {
    /// The part of SARIF 2.1.0 that code scanning services need.
    private struct SARIF: Decodable {
        struct Run: Decodable {
            let tool: [String: Driver]
            let columnKind: String
            let results: [Result]
        }

        struct Driver: Decodable {
            let rules: [Rule]
        }

        struct Rule: Decodable {
            let id: String
        }

        struct Result: Decodable {
            let ruleId: String
            let level: String
            let message: [String: String]
            let locations: [Location]
            let relatedLocations: [Location]?
            let partialFingerprints: [String: String]
        }

        struct Location: Decodable {
            let physicalLocation: PhysicalLocation
        }

        struct PhysicalLocation: Decodable {
            let artifactLocation: [String: String]
            let region: [String: Int]
        }

        let version: String
        let runs: [Run]
    }

    private let staleCount = #"{"id": "a", "html": "<p>😀 Tea</p>", "words": 90}"#
    private let clean = #"{"id": "a", "html": ""}"#

    private func report(_ format: String, on files: [String: String]) throws -> String {
        try Invocation(["check", "--format", format], in: Scratch(files)).output
    }

    private func sarifResult(on files: [String: String]) throws -> SARIF.Result {
        let log = try decode(report("sarif", on: files), as: SARIF.self)
        return try #require(log.runs.first?.results.first)
    }

    @Test func aCleanSARIFLogHasItsRulesAndNoResults() throws {
        let log = try decode(report("sarif", on: ["a.json": clean]), as: SARIF.self)
        #expect(log.version == "2.1.0")
        let run = try #require(log.runs.first)
        #expect(run.columnKind == "unicodeCodePoints")
        #expect(run.results.isEmpty)
        #expect(try #require(run.tool["driver"]).rules.map(\.id).contains("stale-count"))
    }

    @Test func aSARIFResultHasItsRuleAndPlace() throws {
        let result = try sarifResult(on: ["my é#.json": staleCount])
        #expect(result.ruleId == "stale-count")
        #expect(result.level == "warning")
        let place = try #require(result.locations.first).physicalLocation
        #expect(place.artifactLocation["uri"] == "my%20%C3%A9%23.json")
        #expect(place.region["startLine"] == 1)
        #expect(place.region["startColumn"] == 46)
    }

    @Test func aSARIFResultNamesTheOtherPlace() throws {
        let result = try sarifResult(on: ["a.json": clean, "b.json": clean])
        let related = try #require(result.relatedLocations?.first).physicalLocation
        #expect(related.artifactLocation["uri"] == "a.json")
    }

    @Test func aLessonsTextMakesNoLinkOrPlaceholderInSARIF() throws {
        let result = try sarifResult(on: ["a.json": #"{"id": "a", "html": "", "[a](1){0}": 1}"#])
        #expect(try #require(result.message["text"]).contains(#"\[a\](1){{0}}"#))
    }

    @Test func aSARIFFingerprintSurvivesAMoveWithinTheFile() throws {
        let before = try sarifResult(on: ["a.json": staleCount])
        let after = try sarifResult(on: ["a.json": "\n\n" + staleCount])
        #expect(!before.partialFingerprints.isEmpty)
        #expect(before.partialFingerprints == after.partialFingerprints)
    }

    @Test(arguments: [("error", "error"), ("warning", "warning"), ("note", "notice")])
    func anAnnotationHasItsLevelAndPlace(level: String, command: String) throws {
        let settings = #"{"rules": {"stale-count": "\#(level)"}}"#
        let output = try report("github", on: ["a.json": staleCount, ".lesson.json": settings])
        #expect(output.hasPrefix("::\(command) file=a.json,line=1,col=46,title=stale-count::"))
    }

    @Test func aFilesNameCannotStartAnotherWorkflowCommand() throws {
        let output = try report("github", on: ["a,5%\n::error::b.json": staleCount])
        #expect(output.hasPrefix("::warning file=a%2C5%25%0A%3A%3Aerror%3A%3Ab.json,line=1,"))
        #expect(output.count { $0 == "\n" } == 1)
    }

    @Test func anAnnotationKeepsTheOtherPlaceAndTheHelp() throws {
        let output = try report("github", on: ["a.json": clean, "b.json": clean])
        #expect(output.hasSuffix("%0ACompare a.json:1:8%0AGive one of them another id.\n"))
    }

    @Test(arguments: [([], 0), (["--strict"], 1)])
    func aWarningFailsItsJUnitCaseOnlyIfStrict(flags: [String], failures: Int) throws {
        let run = try Invocation(
            ["check", "--format", "junit"] + flags, in: Scratch(["a.json": staleCount]))
        #expect(run.output.contains(#"name="a.json" tests="1" failures="\#(failures)""#))
    }
}
