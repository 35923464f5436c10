import Foundation
import LessonProcess
import Testing

@testable import LessonGrading
@testable import LessonVerify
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

        func returning(_ letters: String) -> String {
            switch self {
            case .swift: "func joined(_ text: String) -> String { \"\(letters)\" }"
            case .python: "def joined(text):\n    return '\(letters)'"
            }
        }

        func check(_ text: String, gives letters: String) -> [String: String] {
            switch self {
            case .swift: ["id": "a", "call": "joined(\"\(text)\")", "returns": "\"\(letters)\""]
            case .python: ["id": "a", "test": "joined('\(text)') == '\(letters)'"]
            }
        }
    }

    private func folder(_ language: Language, solution: String, check: [String: String]...) throws
        -> Scratch
    {
        let exercise: [String: Any] = [
            "kind": language.rawValue, "prompt": "<p>Join.</p>", "starter": "",
            "solution": solution, "checks": check,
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

    private func grade(_ code: String, in folder: Scratch) throws -> Invocation {
        try Invocation(["grade", "a.json", "-"], input: code, in: folder)
    }

    /// In any one order, the code passes exactly one of the two checks.
    @Test(arguments: Language.installed, [true, false])
    func codeThatForgetsToSortFails(language: Language, hasSolution: Bool) throws {
        let grades = try ["ab", "ba"].map { letters in
            let solution = hasSolution ? language.returning(letters) : ""
            let check = language.check("ab", gives: letters)
            return try grade(
                language.unsorted, in: folder(language, solution: solution, check: check))
        }
        #expect(grades.map(\.status) == [1, 1])
        #expect(grades.count { $0.output.contains("one order of a set") } == 1)
    }

    @Test(arguments: Language.installed)
    func codeThatSortsPassesInEveryOrder(language: Language) throws {
        let check = language.check("hgfedcbah", gives: "abcdefgh")
        let folder = try folder(language, solution: "", check: check)
        #expect(try grade(language.sorted, in: folder).status == 0)
    }

    @Test(arguments: Language.installed)
    func checksThatRelyOnAnOrderAreNotHeldAgainstTheLearner(language: Language) throws {
        let statuses = try ["ab", "ba"].map { letters in
            let check = language.check("ab", gives: letters)
            let folder = try folder(language, solution: language.unsorted, check: check)
            return try grade("\n" + language.unsorted, in: folder).status
        }
        #expect(statuses.sorted() == [0, 1])
    }

    @Test(.enabled(if: Language.installed.contains(.python)))
    func aCheckThatReliesOnAnOrderExcusesNoOther() throws {
        let python = Language.python
        let rest = "\ndef first(text):\n    return list(set(text))[0]"
        let statuses = try ["ab", "ba"].map { letters in
            let reliant = ["id": "b", "test": "first('ab') == '\(letters.prefix(1))'"]
            let folder = try folder(
                python, solution: python.returning(letters) + rest,
                check: python.check("ab", gives: letters), reliant)
            return try grade(python.unsorted + rest, in: folder).status
        }
        #expect(statuses == [1, 1])
    }

    @Test(.enabled(if: Language.installed.contains(.python)))
    func luckEarnsNoPointBesideACheckThatFails() throws {
        let python = Language.python
        for letters in ["ab", "ba"] {
            let folder = try folder(
                python, solution: "", check: python.check("ab", gives: letters),
                ["id": "b", "test": "False"])
            let grade = try grade("# not random\n" + python.unsorted, in: folder)
            #expect(grade.output.contains("0 of 2 checks passed"))
        }
    }

    @Test func luckEarnsNoPointBesideACheckThatDoesNotCompile() throws {
        let swift = Language.swift
        for letters in ["ab", "ba"] {
            let missing = ["id": "b", "call": "missing()", "returns": "1"]
            let folder = try folder(
                swift, solution: "", check: swift.check("ab", gives: letters), missing)
            let run = try Invocation(
                ["grade", "a.json", "-", "--format", "json"], input: swift.unsorted, in: folder)
            #expect(try run.json["points"] as? Int == 0)
        }
    }

    @Test func theLearnersOwnTrialThatReliesOnAnOrderCostsNoCheck() throws {
        let statuses = try ["ab", "ba"].map { letters in
            let trial = "\nprecondition(String(Set(\"ab\")) == \"\(letters)\")"
            let check = Language.swift.check("ba", gives: "ab")
            return try grade(
                Language.swift.sorted + trial, in: folder(.swift, solution: "", check: check)
            ).status
        }
        #expect(statuses.sorted() == [0, 1])
    }

    @Test(arguments: [
        "Set(a)", "var n: [String: Int] = [:]", "f([\"a\": 1])", #"print("\(Set(a))")"#,
    ])
    func swiftMayHash(code: String) {
        #expect(Hashing.mayOccur(inSwift: code))
    }

    @Test(arguments: ["[f(a: 1)]", "a // a Set", #"print("Set up")"#, "[{ (a: Int) in a }]"])
    func swiftDoesNotHash(code: String) {
        #expect(!Hashing.mayOccur(inSwift: code))
    }

    /// A single run would pass each of these half the time.
    @Test(arguments: Language.installed)
    func aSolutionThatPassesByLuckIsReported(language: Language) throws {
        let messages = try ["ab", "ba"].flatMap { letters in
            let check = language.check("ab", gives: letters)
            return try faults(in: folder(language, solution: language.unsorted, check: check))
        }
        #expect(messages.count == 2)
        #expect(messages.allSatisfy { $0.hasPrefix("on some runs, the solution does not pass") })
    }

    @Test(arguments: Language.installed)
    func aSolutionThatSortsRaisesNoAlarm(language: Language) throws {
        let check = language.check("bab", gives: "ab")
        #expect(try faults(in: folder(language, solution: language.sorted, check: check)) == [])
    }

    @Test(arguments: Language.installed)
    func aSolutionThatAlwaysFailsIsNotBlamedOnChance(language: Language) throws {
        let check = language.check("bab", gives: "bab")
        let messages = try faults(in: folder(language, solution: language.sorted, check: check))
        #expect(messages.map { $0.hasPrefix("the solution does not pass") } == [true])
    }

    @Test(arguments: [
        "set(w)", "frozenset(w)", "{'a', 'b'}", "{w[1:] for w in ws}", "{'a': {1, 2}}",
        "{(lambda w: w)(w) for w in ws}", "a.keys() - b", "b - a.keys()", "a.items() & b.items()",
        "f'{set(w)}'", "f'{ {c for c in w} }'",
    ])
    func pythonMayHaveASet(code: String) {
        #expect(Hashing.mayHaveSet(python: code))
    }

    @Test(arguments: [
        "{}", "{'a': 1}", "{w.lower(): len(w) for w in ws}", "list(a.keys())", "f'{n} left'",
        "for key, n in a.items(): print(n - 1)", "df.reset_index()  # a set", "'set up'",
    ])
    func pythonHasNoSet(code: String) {
        #expect(!Hashing.mayHaveSet(python: code))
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
        let messages = try Proof(of: ["a.json"], in: folder).messages
        #expect(messages.map { $0.hasPrefix("on some runs, the block prints") } == [true])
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

    @Test func aSetThatLosesItsSortStillCompiles() throws {
        let solution = "func unique(_ words: [String]) -> [String] { Set(words).sorted() }"
        let check = ["id": "a", "call": #"unique(["a", "a"])"#, "returns": #"["a"]"#]
        let folder = try folder(.swift, solution: solution, check: check)
        let proof = try Proof(of: ["a.json", "--mutants", "--select", "weak-checks"], in: folder)
        #expect(proof.messages.contains { $0.hasSuffix(".sorted() → (dropped)") })
    }
}
