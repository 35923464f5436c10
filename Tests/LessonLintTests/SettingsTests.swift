import Foundation
import LessonLint
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct SettingsTests {
    private let faulty = #"{"id": "a", "html": "<p>Simply wait.</p>", "words": 9}"#

    private func found(_ arguments: [String], in folder: Scratch) throws -> [String] {
        try Invocation(["check", "--format", "json"] + arguments, in: folder).diagnostics.map {
            "\($0["path"]!) \($0["severity"]!) \($0["rule"]!)"
        }
    }

    @Test func theFrozenSettingsApplyFromAbove() throws {
        let folder = try Scratch([
            ".lesson.json": Project.fixture("settings-1.json"), "en/lessons/a.json": faulty,
            "old/en/lessons/a.json": faulty,
        ])
        #expect(
            try found(["en"], in: folder).sorted()
                == ["error stale-count", "warning banned-phrase", "warning count-outside-style"].map
            {
                "en/lessons/a.json " + $0
            })
        #expect(try found(["old"], in: folder) == ["old/en/lessons/a.json error stale-count"])
        #expect(
            try found(
                ["en", "--select", "banned-phrase,drift", "--ignore", "stale-count"], in: folder)
                == [
                    "en/lessons/a.json warning banned-phrase"
                ])
    }

    @Test(arguments: [
        (#"{"rules": {"stale-cuont": "off"}}"#, "stale-count"), (#"{"rule": {}}"#, "rules"),
        (#"{"rules": {"drift": "of"}}"#, "off"), (#"{"version": 2}"#, "version"),
        (#"{"options": {"hints": {"min": 3, "max": 2}}}"#, "min is above max"),
        (#"{"exceptions": [{"paths": ["a"], "ignore": ["drfit"]}]}"#, "drift"),
    ])
    func aTypoIsAnError(settings: String, mention: String) throws {
        let run = try Invocation(
            ["check", "a.json"], in: Scratch([".lesson.json": settings, "a.json": faulty]))
        #expect(run.status == 2)
        #expect(run.remarks.contains(".lesson.json:1:"))
        #expect(run.remarks.contains(mention))
    }

    @Test(arguments: [
        #""guessable-answers": "error", "guessability": "note", "all": "off""#,
        #""all": "off", "guessability": "note", "guessable-answers": "error""#,
    ])
    func theNarrowestNameWinsWhereverItStands(levels: String) throws {
        let text = #"{"rules": {\#(levels)}}"#
        let settings = Settings(
            try SettingsFile(Input(name: ".lesson.json", bytes: Array(text.utf8))))
        let rule = try #require(Rule.named("guessable-answers")?.first)
        #expect(settings.severity(of: rule) == .error)
    }

    @Test func aMendedFaultExcusesNoOther() throws {
        let questions = [("Old?", 0), ("New?", 2)].map {
            #"{"q": "<p>\#($0)</p>", "options": [{"text": "a"}, {"text": "b"}], "answer": \#($1)}"#
        }
        let folder = try Scratch([
            "a.json": #"{"id": "a", "html": "", "quiz": [\#(questions.joined(separator: ","))]}"#,
            "known.json": Project.fixture("baseline-1.json"),
        ])
        #expect(
            try Invocation(["check", "a.json", "--baseline", "known.json"], in: folder).status == 1)
    }

    @Test func aBaselineSurvivesEditsAndExcusesNothingNew() throws {
        let old = #"{"q": "<p>Old?</p>", "options": [{"text": "a"}, {"text": "b"}], "answer": 2}"#
        let folder = try Scratch([
            "a.json": #"{"id": "a", "html": "<p>x</p>", "quiz": [\#(old)]}"#,
            "known.json": Project.fixture("baseline-1.json"),
        ])
        #expect(
            try Invocation(["check", "a.json", "--write-baseline", "new.json"], in: folder).status
                == 0)
        #expect(try folder.read("new.json") == folder.read("known.json"))
        try folder.write(
            "a.json",
            #"{"id": "a", "html": "<p>Longer.</p>", "quiz": [\#(old.replacingOccurrences(of: "Old", with: "New")), \#(old)]}"#
        )
        #expect(try Invocation(["fmt", "a.json"], in: folder).status == 0)
        #expect(
            try Invocation(
                ["check", "a.json", "--baseline", "known.json", "--format", "json"], in: folder
            ).diagnostics.map {
                $0["pointer"] as? String
            } == ["/quiz/0/answer"])
    }
}
