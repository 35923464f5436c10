import Foundation
import LessonKit
import Testing

@testable import TestSupport

@Suite struct PracticeFormatTests {
    private let draft: String

    init() throws {
        draft = try Project.fixture("practice.md")
    }

    private func rules(in text: String, _ flags: [String] = []) throws -> [String] {
        let run = try Invocation(
            ["check", "cups.md", "--format=json"] + flags, in: Scratch(["cups.md": text]))
        return try run.diagnostics.compactMap { $0["rule"] as? String }
    }

    @Test func stepsSurviveJSONAndMarkdown() throws {
        let home = try Scratch(["cups.md": draft])
        let json = try Invocation(["import", "cups.md"], in: home).output
        let lesson: Lesson = try decode(json)
        #expect(lesson.practice.map(\.id) == ["compile", "name"])
        #expect(lesson.items.count == 2)

        try home.write("cups.json", json)
        let again = try Invocation(["export", "cups.json", "--to=markdown"], in: home).output
        #expect(again.contains("# Practice: Name it"))
        try home.write("again.md", again)
        #expect(try Invocation(["import", "again.md"], in: home).output == json)
    }

    @Test func anOlderFileMayUseTheKeyForItself() throws {
        let text = #"{"html":"","id":"a","practice":"daily"}"#
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let lesson: Lesson = try decode(text)
        #expect(String(decoding: try encoder.encode(lesson), as: UTF8.self) == text)
        #expect(!diagnose(text).contains { $0.severity == .error })
    }

    @Test func aStepNeedsAnIDOfItsOwn() throws {
        #expect(try rules(in: draft) == [])
        #expect(try rules(in: draft.replacing(" <!-- id: name -->", with: "")) == ["practice-id"])
        #expect(try rules(in: draft.replacing("id: name", with: "id: exercise")) == ["practice-id"])
    }

    @Test(.enabled(if: Graders.isAvailable)) func eachStepIsProved() throws {
        #expect(try rules(in: draft, ["--compile"]) == [])
        let broken = draft.replacing("var count = 1", with: "var count = 5")
        #expect(try rules(in: broken, ["--compile"]) == ["solution-fails"])
    }

    @Test(.enabled(if: Graders.isAvailable)) func aStepIsGradedByItsID() throws {
        let home = try Scratch(["cups.md": draft, "a.swift": "func more() -> Int { 2 }"])
        func grade(_ id: String) throws -> Invocation {
            try Invocation(["grade", "cups.md", "a.swift", "--exercise", id], in: home)
        }
        #expect(try grade("compile").status == 0)
        #expect(try grade("exercise").status == 1)
        #expect(try grade("nothing").remarks.contains("compile, name, exercise"))
    }
}
