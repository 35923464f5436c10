import Foundation
import Testing

@testable import TestSupport

/// What `check` finds in lessons on other subjects and in other languages than our own course's.
@Suite struct OtherSubjectsTests {
    private func rules(_ files: [String: String], _ arguments: String...) throws -> [String] {
        let run = try Invocation(["check", "--format", "json"] + arguments, in: Scratch(files))
        return try run.diagnostics.compactMap { $0["rule"] as? String }
    }

    private func lesson(_ members: String) -> String {
        #"{"id": "a", "html": "<p>1</p>", \#(members)}"#
    }

    @Test(arguments: [("python", []), ("js", ["solution-keeps-bug-line"])])
    func anIndentMayBeTheBug(language: String, expected: [String]) throws {
        let exercise = #"""
            "exercise": {"kind": "spot-bug", "prompt": "So.", "language": "\#(language)", "bugLines": [3],
             "code": "for x in xs:\n  t += x\n  print(t)", "solution": "for x in xs:\n  t += x\nprint(t)"}
            """#
        #expect(try rules(["a.json": lesson(exercise)]) == expected)
    }

    @Test func aConflictInADraftIsFoundOutsideCode() throws {
        let conflict = "<<<<<<< HEAD\n- Boil.\n=======\n- Heat.\n>>>>>>> topic"
        #expect(try rules(["a.md": "Tea.\n\n\(conflict)"], "a.md") == ["build-residue"])
        #expect(try rules(["a.md": "Git writes <<<<<<< HEAD there."], "a.md") == [])
        #expect(try rules(["a.md": "Tea.\n\n```\n\(conflict)\n```"], "a.md") == [])
    }

    @Test(arguments: [("re<b>cord</b>", []), ("<strong>re</strong>cord", ["duplicate-option"])])
    func optionsMayDifferInTheirStress(other: String, expected: [String]) throws {
        let quiz =
            #""quiz": [{"q": "So?", "options": [{"text": "<b>re</b>cord"}, {"text": "\#(other)"}], "answer": 0}]"#
        #expect(try rules(["a.json": lesson(quiz)]) == expected)
    }

    @Test(arguments: [
        ("Which group?", "It has both A and B antigens."),
        ("Is option A, at 5, cheap?", "Option A costs 5."),
    ])
    func aLetterOfTheQuestionsOwnNamesNoOption(prompt: String, why: String) throws {
        let quiz =
            #""quiz": [{"q": "\#(prompt)", "options": [{"text": "B"}, {"text": "O", "why": "\#(why)"}], "answer": 0}]"#
        #expect(try rules(["a.json": lesson(quiz)]) == [])
    }

    @Test(arguments: [
        (#""summary": "$\frac{1}{2}$, $\beta$""#, #"$\\frac{1}{2}$, $\\beta$"#),
        (#""summary": "End with <code></div></code>.""#, "<code>&lt;/div></code>"),
        (#""summary": "a</br>b""#, "a<br>b"), (#""summary": "<h2>a</h3>b""#, "<h2>a</h2>b"),
        (#""summary": "So <code>total</b></code>.""#, "<code>total</code>"),
        (#""summary": "End with </ul> here.""#, "with &lt;/ul> here"),
        (#""summary": "An Array<Int>.", "takeaway": "One""#, "Array&lt;Int"),
    ])
    func anUnsafeFixKeepsTheAuthorsText(members: String, fixed: String) throws {
        let folder = try Scratch(["a.json": lesson(members)])
        _ = try Invocation(["check", "--unsafe-fixes"], in: folder)
        let text = try folder.read("a.json")
        #expect(text.contains(fixed), "\(text)")
    }

    @Test func aLineThatATracebackNamesIsNotStale() throws {
        let quiz =
            #""quiz": [{"q": "<pre>File app.py, line 42</pre>", "options": [{"text": "a"}, {"text": "b", "why": "See line 42."}], "answer": 0}]"#
        #expect(try rules(["a.json": lesson(quiz)]) == [])
    }

    @Test(arguments: [("f(&params)", ["bad-entity"]), ("f(&value, &amp;params)", [])])
    func anAddressInCThatBrowsersGarbleIsFound(code: String, expected: [String]) throws {
        #expect(try rules(["a.json": lesson(#""summary": "<code>\#(code)</code>""#)]) == expected)
    }

    @Test func theLanguageCExcusesNoOptionC() throws {
        let quiz =
            #""quiz": [{"q": "In C?", "options": [{"text": "a"}, {"text": "b", "why": "See option C."}], "answer": 0}]"#
        #expect(try rules(["a.json": lesson(quiz)]) == ["option-by-position"])
    }

    @Test(arguments: [#"\(a \ne b\)"#, #"50\% of \textbf{x}"#, #"C:\temp\2024"#])
    func noSafeFixGuessesAtTeXOrAPath(text: String) throws {
        let written = lesson(#""summary": "\#(text)""#)
        let folder = try Scratch(["a.json": written])
        #expect(try Invocation(["check", "--fix"], in: folder).status == 1)
        #expect(try folder.read("a.json") == written)
    }
}
