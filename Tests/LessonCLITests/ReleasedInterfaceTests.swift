import Testing

@testable import TestSupport

/// What scripts written for a release rely on is still offered. The fixture was recorded from that
/// release's binary, and is never edited.
@Suite struct ReleasedInterfaceTests {
    struct Release: Decodable {
        /// Each command's flags, with every value of those that have a list.
        let commands: [String: [String]]
        let rules: [String]
        let ruleGroups: [String]
        /// By command, as paths without indices.
        let jsonKeys: [String: Set<String>]
    }

    private let release: Release

    init() throws {
        release = try decode(Project.fixture("release-0.1.0.json"))
    }

    @Test func everyCommandTakesItsFlags() throws {
        for (command, flags) in release.commands {
            // `--help` is among them, so they are all parsed and nothing runs.
            let run = try Invocation([command] + flags)
            #expect(run.status == 0, "\(command): \(run.remarks)")
            #expect(run.output.contains("Usage: lesson \(command)"))
        }
    }

    @Test func everyRuleIsListed() throws {
        let listing = try Invocation(["rules"]).output
        #expect(release.rules.filter { !listing.contains("\n  \($0) (") } == [])
    }

    @Test func everyRuleAndGroupCanBeNamed() throws {
        let names = (release.rules + release.ruleGroups).joined(separator: ",")
        let run = try Invocation(["check", "-", "--ignore", names], input: #"{"id": "a"}"#)
        #expect(run.status == 0, "\(run.remarks)")
    }

    @Test func checkKeepsItsKeys() throws {
        // Two lessons with one id give a diagnostic with a related place.
        let lesson = #"{"id": "a", "html": ""}"#
        let folder = try Scratch(["a.json": lesson, "b.json": lesson])
        let run = try Invocation(["check", "--format=json"], in: folder)
        #expect(try missingKeys(of: "check", in: run) == [])
    }

    @Test func quizAndProgressKeepTheirKeys() throws {
        let home = try Scratch(["tea.json": Project.fixture("lesson-1.json")])
        let quiz = try Invocation(
            ["quiz", "tea.json", "--no-shuffle", "--format=json"],
            input: "1\nboil pour wait\n", in: home)
        #expect(try missingKeys(of: "quiz", in: quiz) == [])
        let progress = try Invocation(["progress", "tea.json", "--format=json"], in: home)
        #expect(try missingKeys(of: "progress", in: progress) == [])
    }

    @Test(.enabled(if: Graders.isAvailable)) func gradeKeepsItsKeys() throws {
        let lesson = Project.fixturePath("swift-exercise-1.json")
        let run = try Invocation(
            ["grade", lesson, "a.swift", "--format=json"], in: Scratch(["a.swift": "}"]))
        #expect(try missingKeys(of: "grade", in: run) == [])
    }

    private func missingKeys(of command: String, in run: Invocation) throws -> Set<String> {
        let released = try #require(release.jsonKeys[command])
        return released.subtracting(keyPaths(in: try run.json))
    }

    private func keyPaths(in value: Any) -> [String] {
        if let list = value as? [Any] { return list.flatMap(keyPaths) }
        guard let object = value as? [String: Any] else { return [] }
        return object.flatMap { key, member in
            ["/\(key)"] + keyPaths(in: member).map { "/\(key)\($0)" }
        }
    }
}
