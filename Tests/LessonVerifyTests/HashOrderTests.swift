import Foundation
import LessonProcess
import Testing

@testable import TestSupport

/// Swift and Python give a set's elements in another order on each run.
@Suite(.enabled(if: Graders.isAvailable)) struct HashOrderTests {
    enum Language: String, CaseIterable {
        case swift, python

        static let installed = allCases.filter { $0 == .swift || Programs.find("python3") != nil }

        /// Code whose `joined` gives the letters of a text once each, in a set's order.
        var unsorted: String {
            switch self {
            case .swift: "func joined(_ text: String) -> String { String(Set(text)) }"
            case .python: "def joined(text):\n    return ''.join({letter for letter in text})"
            }
        }

        var sorted: String {
            switch self {
            case .swift: "func joined(_ text: String) -> String { String(Set(text).sorted()) }"
            case .python: "def joined(text):\n    return ''.join(sorted(set(text)))"
            }
        }

        func check(_ text: String, gives letters: String) -> [String: String] {
            switch self {
            case .swift: ["id": "a", "call": "joined(\"\(text)\")", "returns": "\"\(letters)\""]
            case .python: ["id": "a", "test": "joined('\(text)') == '\(letters)'"]
            }
        }
    }

    private func folder(_ language: Language, solution: String, check: [String: String]) throws
        -> Scratch
    {
        let exercise: [String: Any] = [
            "kind": language.rawValue, "prompt": "<p>Join.</p>", "starter": "",
            "solution": solution, "checks": [check],
        ]
        let lesson = ["id": "a", "html": "<p>Sets.</p>", "exercise": exercise] as [String: Any]
        let folder = try Scratch()
        try folder.write("a.json", JSONSerialization.data(withJSONObject: lesson))
        return folder
    }

    private func faults(in folder: Scratch) throws -> [String] {
        try Proof(of: ["a.json", "--select", "solution-fails"], in: folder).messages
    }

    @Test(arguments: Language.installed)
    func theSameCodeGetsTheSameGrade(language: Language) throws {
        let alphabet = "abcdefghijklmnopqrstuvwxyz"
        let folder = try folder(
            language, solution: language.sorted, check: language.check(alphabet, gives: alphabet))
        let grades = try (1...2).map { _ in
            try Invocation(
                ["grade", "a.json", "-", "--format", "json"], input: language.unsorted, in: folder)
        }
        #expect(grades[0].output.contains(#""actual":"#))
        #expect(grades[0].output == grades[1].output)
    }

    /// A single run would pass each of these half the time.
    @Test(arguments: Language.installed)
    func aSolutionThatPassesByLuckIsReported(language: Language) throws {
        let messages = try ["ab", "ba"].flatMap { letters in
            let check = language.check("ab", gives: letters)
            return try faults(in: folder(language, solution: language.unsorted, check: check))
        }
        #expect(messages.count == 2)
        // The other has the order that `grade` never gives, so its author sees it fail too.
        #expect(messages.count { $0.hasPrefix("on some runs, the solution does not pass") } == 1)
    }

    @Test(arguments: Language.installed)
    func aSolutionThatSortsRaisesNoAlarm(language: Language) throws {
        let check = language.check("bab", gives: "ab")
        #expect(try faults(in: folder(language, solution: language.sorted, check: check)) == [])
    }

    @Test(.enabled(if: Language.installed.contains(.python)), arguments: ["a b", "b a"])
    func whatAPythonBlockPrintsByLuckIsAFalseClaim(output: String) throws {
        let html = """
            <pre data-run="python" data-output="\(output)">\
            <code class="language-python">print(*{'a', 'b'})</code></pre>
            """
        let folder = try Scratch()
        try folder.write(
            "a.json", JSONSerialization.data(withJSONObject: ["id": "a", "html": html]))
        #expect(try Proof(of: ["a.json"], in: folder).rules == ["false-claim"])
    }

    @Test func aMutantIsGradedAsALearnersCodeIs() throws {
        for letters in ["ab", "cd", "ef", "gh"] {
            let swift = Language.swift
            let check = swift.check(letters, gives: letters)
            let folder = try folder(swift, solution: swift.sorted, check: check)
            let grade = try Invocation(["grade", "a.json", "-"], input: swift.unsorted, in: folder)
            let proof = try Proof(
                of: ["a.json", "--mutants", "--select", "weak-checks"], in: folder)
            let isMissed = proof.messages.contains { $0.hasSuffix(".sorted() → (dropped)") }
            #expect(isMissed == (grade.status == 0), "\(letters)")
        }
    }
}
