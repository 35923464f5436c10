import Foundation
import LessonKit
import LessonProcess
import Testing

@testable import TestSupport

@Suite(.enabled(if: Graders.isAvailable && Programs.find("sqlite3") != nil))
struct SQLTests {
    private func site(orderMatters: Bool = false, html: String = "<p>Tea.</p>") throws
        -> ExerciseSite
    {
        let solution = "SELECT name, price FROM teas ORDER BY name"
        return try ExerciseSite(
            [
                "kind": "sql", "starter": "SELECT 1", "solution": solution,
                "orderMatters": orderMatters,
            ], html: html)
    }

    @Test(arguments: [
        ("select name as a, price as a from teas", "passed", ""),
        ("SELECT 1; SELECT name, price + 0.004 FROM teas; -- done", "passed", ""),
        ("SELECT name, '00' || price FROM teas", "passed", ""),
        ("SELECT name, price + 0.01 FROM teas", "failed", "is 2.51, and should be 2.5"),
        ("SELECT name, coalesce(price, '') FROM teas", "failed", "is '', and should be NULL"),
        ("SELECT 'x', 0 FROM teas", "failed", "your row 1 is the first"),
        ("SELECT name || ' ', price FROM teas", "failed", "is 'assam·', and should be 'assam'"),
        ("SELECT x'80ff', price FROM teas", "failed", "your row 1"),
        ("SELECT price, name FROM teas", "failed", "columns are not in the expected order"),
        ("SELECT name FROM teas", "failed", "columns is 1"),
        ("SELECT name, price FROM teas WHERE 0", "failed", "rows is 0"),
        ("SELECT name,\n  prize FROM teas", "compile-error", #""line":2,"column":3"#),
        ("-- all\rSELECT name, price\rFROM teas\r", "passed", ""),
        ("SELECT\u{A0}name, price FROM teas", "compile-error", "no-break space"),
        ("SELECT name, price\nFROM\u{A0}teas", "compile-error", "line 2 holds a no-break space"),
        ("SELECT '\u{A0}' -- \u{A0}\nFROM \u{200F}teas", "compile-error", "2 holds a direction"),
        ("SELECT abs(-9223372036854775808)", "crashed", #""message":"integer overflow""#),
        (".print [{}]", "compile-error", "syntax error"),
        (".mode box\nSELECT name, price FROM teas", "compile-error", "SQLite's shell"),
        ("ATTACH 'other.db' AS other", "compile-error", "safe mode"),
        ("vacuum; SELECT name, price FROM teas", "compile-error", "VACUUM"),
        ("SELECT load_extension('x')", "compile-error", "load_extension"),
    ])
    func rowsAreComparedByValue(query: String, verdict: String, detail: String) throws {
        let run = try site().grade(query)
        #expect(try run.json["verdict"] as? String == verdict, "\(run.output)")
        #expect(detail.isEmpty || run.output.contains(detail), "\(run.output)")
    }

    @Test(arguments: [
        ("'089014103211118510720'", "'89014103211118510720'", 0),
        ("'89014103211118510799'", "'89014103211118510720'", 1),
        ("1700000000000000.0", "1700000000000000", 0), ("1e18", "1000000000000000000", 0),
        ("x'ff01'", "x'ff01'", 0), ("x'fe01'", "x'ff01'", 1),
        ("1e307", "1e307", 0), ("2e307", "1e307", 1), ("1e999, 'Inf'", "2e999, 'Inf'", 0),
        ("-1e999", "1e999", 1),
    ])
    func longNumbersAndBlobsAreComparedExactly(given: String, wanted: String, status: Int) throws {
        let site = try ExerciseSite(["kind": "sql", "solution": "SELECT \(wanted)"])
        #expect(try site.grade("SELECT \(given)").status == status)
    }

    @Test(arguments: [
        ("round(4.975, 2)", "4.975", 0), ("-0.125", "round(-0.125, 2)", 0),
        ("6.105 - 2e-15", "6.105 + 2e-15", 0), ("-0.125", "-0.12", 0),
        ("4.974", "4.98", 1), ("-4.974", "-4.98", 1), ("1e15 + 1", "1e15", 1),
    ])
    func aHalfMayBeRoundedAsSQLiteDoes(given: String, wanted: String, status: Int) throws {
        let site = try ExerciseSite(["kind": "sql", "solution": "SELECT \(wanted)"])
        #expect(try site.grade("SELECT \(given)").status == status)
    }

    @Test func aNewLessonIsGradedWithoutADatabase() throws {
        let folder = try Scratch(["a.sql": "VALUES (2), (4), (6)"])
        #expect(try Invocation(["new", "a.md", "--exercise", "sql"], in: folder).status == 0)
        #expect(try Invocation(["grade", "a.md", "a.sql"], in: folder).status == 0)
    }

    @Test func orderCountsOnlyWhereItMatters() throws {
        #expect(
            try site(orderMatters: true).grade("SELECT * FROM teas").output.contains("their order"))
    }

    @Test(arguments: [
        ("SELECT name FROM teas", true, ["unsettled-order"]),
        ("SELECT name FROM teas ORDER BY name", true, []),
        ("SELECT row_number() OVER (), name FROM teas ORDER BY name", true, []),
        ("SELECT name FROM teas LIMIT 2", false, []),
        ("SELECT count(*) FROM teas", true, []),
        ("SELECT no FROM teas", true, ["solution-fails"]),
    ])
    func anOrderLeftToChanceIsReported(solution: String, matters: Bool, rules: [String]) throws {
        let site = try ExerciseSite([
            "kind": "sql", "starter": "SELECT 0", "solution": solution, "orderMatters": matters,
        ])
        let check = try Invocation(["check", "--compile", "--format", "json"], in: site.folder)
        #expect(try check.diagnostics.map { $0["rule"] as! String } == rules)
    }

    @Test func theLibraryFindsTheDataFromTheLessonsFolder() async throws {
        let site = try site()
        let folder = site.folder.path + "/en/lessons"
        let lesson = try LessonFile(path: folder + "/tea.json").lesson()
        let grader = try Grader(Graders.options)
        let right = Submission(code: "SELECT * FROM teas")
        #expect(await grader.grade(right, for: lesson, in: folder).verdict == .passed)
        #expect(
            await grader.grade(Submission(code: "SELECT 1"), for: lesson, in: folder).verdict
                == .failed)
        #expect(await grader.grade(right, for: lesson).verdict == .graderError)
        withExtendedLifetime(site) {}
    }

    @Test func eachRunHasItsOwnData() throws {
        let site = try site()
        #expect(try site.grade("DELETE FROM teas; SELECT * FROM teas").status == 1)
        #expect(try site.grade("SELECT * FROM teas").status == 0)
    }

    @Test func aQuizShowsTheSchemaAndScoresTheAnswer() throws {
        let site = try site()
        try site.folder.write("mine.sql", "SELECT * FROM teas")
        let run = try Invocation(
            ["quiz", "en/lessons/tea.json", "--format", "json"], input: "mine.sql\n",
            in: site.folder)
        #expect(try site.folder.read("tea.sql").contains("-- teas(name, price)"))
        #expect(run.remarks.contains("teas(name, price)"))
        #expect(try run.json["score"] as? Int == 1, "\(run.output)")
    }

    @Test func solvingItInPracticeAddsItsPointToTheQuiz() throws {
        let site = try site()
        try site.folder.write("mine.sql", "SELECT * FROM teas")
        func units() throws -> String {
            try Invocation(["progress", "en", "--format", "json"], in: site.folder).output
        }
        _ = try Invocation(["quiz", "en"], input: "skip\n", in: site.folder)
        #expect(try units().contains(#""misses":1"#))
        #expect(try units().contains(#""done":0"#))
        _ = try Invocation(["practice", "en"], input: "mine.sql\n", in: site.folder)
        #expect(try units().contains(#""answers":2"#))
        #expect(try !units().contains(#""done":0"#))
    }

    @Test func aStudentsCopyIsGradedWithoutTheSolution() throws {
        let site = try site()
        let path = "en/lessons/tea.json"
        let copy = try Invocation(["export", path, "--to", "student"], in: site.folder)
        #expect(copy.remarks == "")
        #expect(!copy.output.contains("ORDER BY"))

        try site.folder.write(path, copy.output)
        #expect(try Invocation(["check", "--strict", "--compile"], in: site.folder).status == 0)
        #expect(try site.grade("SELECT * FROM teas").status == 0)
        #expect(try site.grade("SELECT name, 0 FROM teas").status == 1)

        try FileManager.default.removeItem(atPath: site.folder.path + "/data")
        #expect(try site.grade("SELECT * FROM teas").status == 2)
    }

    @Test func aMarkedBlockRunsAndIsProved() throws {
        func block(_ sql: String) -> String {
            "<div class='code-block' data-run='sql'><pre><code>\(sql)</code></pre></div>"
        }
        let site = try site(
            html: block("SELECT max(price) AS most FROM teas") + block("SELECT no FROM teas"))
        let run = try Invocation(["run", "en/lessons/tea.json", "--block", "1"], in: site.folder)
        #expect(run.output.split(whereSeparator: \.isWhitespace) == ["most", "7.0"])
        let check = try Invocation(["check", "--compile", "--format", "json"], in: site.folder)
        #expect(try check.diagnostics.map { $0["rule"] as! String } == ["false-claim"])
    }

    @Test func itNeedsNoSwift() throws {
        let site = try site()
        try site.folder.write("mine.sql", "SELECT * FROM teas")
        let script = """
            mkdir bin && ln -s "$(command -v sqlite3)" bin/ && PATH=$PWD/bin &&
            $LESSON grade en/lessons/tea.json mine.sql && $LESSON check --strict --compile
            """
        let run = try Invocation.shell(script, in: site.folder)
        #expect(run.status == 0, "\(run.remarks)")
    }

    @Test func aQueryPastTheLimitIsRefusedByName() throws {
        let run = try site().grade("SELECT 1" + String(repeating: ", 1", count: 50_000))
        #expect(run.output.contains("longer than the limit of"))
    }

    @Test func aScriptThatIsNotUTF8IsNamed() throws {
        let site = try site()
        try site.folder.write(
            "data/teas.sql",
            Data([0x2D, 0x2D, 0xE9]) + Data("\nCREATE TABLE th".utf8) + [0xE9, 0x28])
        let run = try site.grade("SELECT 1")
        #expect(run.status == 2)
        #expect((run.output + run.remarks).contains("teas.sql:2: the script is not valid UTF-8"))
    }

    @Test func anAnswerThatIsNotUTF8IsToldSoIfItFails() throws {
        func grade(before: String, after: String) throws -> Invocation {
            let site = try ExerciseSite(["kind": "sql", "solution": "SELECT 'é'"])
            try site.folder.write("a.sql", Data(before.utf8) + [0xE9] + Data(after.utf8))
            return try Invocation(["grade", "en/lessons/tea.json", "a.sql"], in: site.folder)
        }
        let misread = try grade(before: "SELECT\n'", after: "'")
        #expect(misread.output.contains("a.sql:2:2: warning: this file is not saved as UTF-8"))
        #expect(try grade(before: "SELECT char(233) -- ", after: "").status == 0)
    }
}
