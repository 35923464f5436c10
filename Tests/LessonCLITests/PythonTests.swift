import Foundation
import LessonKit
import LessonProcess
import Testing

@testable import TestSupport

@Suite(.enabled(if: Graders.isAvailable && Programs.find("python3") != nil))
struct PythonTests {
    private static let right =
        "def double(n):\n    return n * 2\nfirst = open('teas.csv').read().split()[1]\n"

    private func site(files: [String] = ["teas.csv"], solution: String = right) throws
        -> ExerciseSite
    {
        let checks: [[String: Any]] = [
            ["id": "small", "test": "double(2) == 4"],
            ["id": "large", "test": "double(7654) == 15308", "hidden": true],
            ["id": "file", "test": "first == 'assam'"],
        ]
        return try ExerciseSite([
            "kind": "python", "starter": "", "solution": solution, "files": files, "checks": checks,
        ])
    }

    @Test(arguments: [
        (right, "passed", [true, true, true], ""),
        (right + "import sys\nsys.exit()", "passed", [true, true, true], ""),
        (
            right.replacing("* 2", with: "+ 1"), "failed", [false, false, true],
            #""expected":"4","actual":"3""#
        ),
        (right + "1 / 0", "crashed", [true, true, true], #""line":4"#),
        ("def double(n)\n    return 1", "compile-error", [false, false, false], "SyntaxError"),
        ("open('a', 'w').write('.' * 9_000_000)", "output-limit", [false, false, false], ""),
        ("import os\nos._exit(0)", "failed", [false, false, false], ""),
        (
            right + "import asyncio\nasyncio.run(asyncio.sleep(0.01))", "passed",
            [true, true, true],
            ""
        ),
        (right.replacing("* 2", with: "/ 0"), "failed", [false, false, true], "Line 2: Zero"),
        (right + "print(double(int(input())))", "passed", [true, true, true], "EOFError"),
        (right + "import pickle\npickle.loads(b'')", "crashed", [true, true, true], "EOFError"),
        ("import nosuchmodule", "crashed", [false, false, false], "nosuchmodule"),
        (
            right.replacing(
                "    return", with: "    if n == 2: __import__('os')._exit(0)\n    return"),
            "failed", [false, true, true], ""
        ),
    ])
    func checksRunInTheScriptsNamespace(
        code: String, verdict: String, passes: [Bool], detail: String
    ) throws {
        let run = try site().grade(code)
        #expect(try run.json["verdict"] as? String == verdict, "\(run.output)")
        #expect(
            try (run.json["checks"] as? [[String: Any]])?.map { $0["passed"] as? Bool } == passes)
        #expect(detail.isEmpty || run.output.contains(detail), "\(run.output)")
        #expect(!run.output.contains("7654"))
    }

    @Test func aStudentMayHaveSeveralFiles() throws {
        let folder = try site().folder
        let files = [
            "a/main.py": "from pkg.m import *", "a/pkg/__init__.py": "", "a/pkg/m.py": Self.right,
            "b/answer.py": Self.right, "b/try_it.py": "import answer",
            "d/answer.py": Self.right, "d/main.py": "from math import sqrt",
            "e/answer.py": Self.right, "e/main.py": "from answer import double as twice",
            "f/answer.py": Self.right, "f/answer (old).py": Self.right.replacing("* 2", with: ""),
            "g/answer.py": Self.right, "g/main.py": "from math import *  # (all)",
            "h/tea.py": "import sys, teapot\n" + Self.right, "h/teapot.py": "",
            "i/answer.py": "import helper\n" + Self.right + "helper.back()",
            "i/helper.py": "def back():\n    if __import__('sys').modules.get('answer'): return\n"
                + "    import answer",
            "j/main.py": "from answer import (\n    double,\n    first,\n)",
            "j/answer.py": "from a import *", "j/a.py": Self.right,
            "c/answer.py": Self.right, "c/test_answer.py": "import nosuch\nfrom answer import *",
        ]
        for (name, text) in files { try folder.write("class/" + name, text) }
        let run = try Invocation(
            ["grade", "en/lessons/tea.json", "class", "--by-student"], in: folder)
        #expect(run.status == 0, "\(run.output)")
    }

    @Test(arguments: [
        "n = int(input())\ndef double(n): return n * 2\nprint(double(n))",
        "import sys\ndef double(n): return n * 2\nprint(double(int(sys.stdin.readline())))",
        "k = len(open(0).read())\ndef double(n): return n * k\nprint(double(2))",
        "def double(n): return n * 2\nsum = double(int(input()))\nprint(sum)",
    ])
    func aScriptMayReadInputBeforeItsFunctionsAreTried(code: String) throws {
        let checks = [
            ["id": "a", "test": "sum(map(double, [1, 2])) == 6"],
            ["id": "b", "stdin": "2\n", "stdout": "4"],
        ]
        let run = try ExerciseSite(["kind": "python", "checks": checks]).grade(code)
        #expect(run.status == 0, "\(run.output)")
    }

    @Test(arguments: [
        (["py": "n = 2"], "solution-fails"), (["a.py": "n = 1", "b.py": ""], "unproved-code"),
    ])
    func aSolutionInAnObjectIsRunOrNamed(files: [String: String], rule: String) throws {
        let site = try ExerciseSite([
            "kind": "python", "solution": files, "checks": [["id": "a", "test": "n == 1"]],
        ])
        let check = try Invocation(
            ["check", "--compile", "--select", rule, "--format", "json"], in: site.folder)
        #expect(try check.diagnostics.map { $0["rule"] as? String } == [rule])
    }

    @Test func inputDoesNotChangeWhatTheTestsSee() throws {
        let checks = [
            ["id": "a", "test": "add(1) == [1]"], ["id": "b", "stdin": "2\n", "stdout": "[2]"],
        ]
        let code = "seen = []\ndef add(n): return seen.append(n) or seen\nprint(add(int(input())))"
        #expect(try ExerciseSite(["kind": "python", "checks": checks]).grade(code).status == 0)
    }

    @Test func theProgramAndItsFunctionsMayBeInTwoFiles() throws {
        let checks = [
            ["id": "a", "test": "double(2) == 4"], ["id": "b", "stdin": "2\n", "stdout": "4"],
        ]
        let folder = try ExerciseSite(["kind": "python", "checks": checks]).folder
        try folder.write("class/a/run.py", "import os, tools\nprint(tools.double(int(input())))")
        try folder.write("class/a/tools.py", "def double(n): return n * 2  # See 'notes.txt'.")
        try folder.write("class/a/notes.txt", "")
        let run = try Invocation(
            ["grade", "en/lessons/tea.json", "class", "--by-student", "--format", "json"],
            in: folder)
        #expect(run.status == 0, "\(run.output)")
        #expect(run.output.contains("only the exercise's data"), "\(run.output)")
    }

    @Test(arguments: [
        ("sum = 0\nseen = []", "(n := 2) and sum([n]) == 2 and sum.__name__", 0),
        ("max = n = 0\ndef add():\n    global n\n    n += 1", "not add() and n == max(0, 1)", 0),
        ("list = [1]", "isinstance([], (list, tuple)) and type([]) in (list, tuple)", 0),
        ("id = 7\ndef find(key): return key", "find(key=id) == 7", 0),
        ("xs = []", "(xs.append(1), xs.append(2)) and len(xs) == 2", 0),
        ("def is_even(n): pass", "is_even(4), '4 is even'", 1),
        ("xs = []", "xs.append(1), len(xs) == 1", 0),
        ("n = 1\nwhile True:\n  try: int(input('?')); break\n  except: print('No')", "n == 1", 0),
        ("n = 2\nwhile True:\n  try: int(input('?')); break\n  except: print('No')", "n == 1", 1),
        ("def half(n): return n / 2", "math.isclose(half(1), 0.5)", 0),
        ("name = input.__name__", "name == 'input'", 0),
        ("name = input.__qualname__ + input.__doc__", "name.startswith('inputRead')", 0),
        ("turn = 6.283185307179586", "math.isclose(turn, 2 * math.pi)", 0),
        ("n = 1\nclass Form: read = input\nForm().read('?')", "n == 1", 0),
        ("def root(n): return math.sqrt(n)", "math.isclose(root(4), 2)", 1),
        ("len = str = 3", "sorted(map(str, [10, 9]), key=len) == ['9', '10']", 0),
        ("n = 3", "n == 3, 'n is three'", 0), ("n = 2", "n == 3, 'n is three'", 1),
        ("import os\nos.chdir(os.path.dirname(__file__))", "True", 0),
    ])
    func aCheckMeansWhatItsAuthorMeant(code: String, test: String, status: Int) throws {
        let run = try ExerciseSite(["kind": "python", "checks": [["id": "a", "test": test]]]).grade(
            code)
        #expect(run.status == status, "\(run.output)")
    }

    @Test(arguments: [
        ("area=5", "area == 4", 1), ("if True:\n    area, n = 5, 0", "area == 4", 1),
        ("from math import *\narea: int = 5", "area == 4", 1),
        ("import shapes\nshapes.area = 5", "shapes.area == 5", 0),
        ("def main():\n    from shapes import area\n    print(area)\nmain()", "area == 4", 0),
        ("import shapes\nfor half in [shapes.half(2)]: print(half)", "half(4) == 2", 0),
        ("half=lambda n: n", "half(4) == 2", 1),
        ("def f():\n    pass\narea=5", "area == 5", 0),
    ])
    func aProgramThatHasTheNamesIsWhatIsJudged(main: String, test: String, status: Int) throws {
        let folder = try ExerciseSite(["kind": "python", "checks": [["id": "a", "test": test]]])
            .folder
        try folder.write("class/a/main.py", main)
        try folder.write("class/a/shapes.py", "area = 4\ndef half(n): return n / 2")
        let run = try Invocation(
            ["grade", "en/lessons/tea.json", "class", "--by-student"], in: folder)
        #expect(run.status == status, "\(run.output)")
    }

    @Test func longValuesAreShownWhereTheyDiffer() throws {
        let check = ["id": "a", "test": "text == '.' * 3000 + 'tea'"]
        let run = try ExerciseSite(["kind": "python", "checks": [check]]).grade(
            "text = '.' * 3000 + 'sea'")
        #expect(run.output.contains(".tea'"))
        #expect(run.output.contains(".sea'"))
    }

    @Test func aFileIsReadInTheEncodingThatItNames() throws {
        let site = try ExerciseSite([
            "kind": "python", "checks": [["id": "a", "test": "tea == 'thé'"]],
        ])
        let latin1 = "# coding: latin-1\ntea = 'thé'".unicodeScalars.map { UInt8($0.value) }
        try site.folder.write("a.py", Data(latin1))
        let run = try Invocation(["grade", "en/lessons/tea.json", "a.py"], in: site.folder)
        #expect(run.status == 0, "\(run.output)")
    }

    @Test func keysThatOnlySwiftIsJudgedByAreReported() throws {
        let site = try ExerciseSite([
            "kind": "python", "solution": "n = 1", "tests": "assert n == 1",
            "checks": [["id": "a", "test": "n == 1", "tolerance": 0.1]],
        ])
        let check = try Invocation(
            ["check", "--select", "incomplete-exercise", "--format", "json"], in: site.folder)
        let pointers = try check.diagnostics.compactMap { $0["pointer"] as? String }
        #expect(pointers.sorted() == ["/exercise/checks/0/tolerance", "/exercise/tests"])
    }

    @Test func aSettingThatIsMistypedIsReported() throws {
        func pointers(_ exercise: [String: Any]) throws -> [String] {
            let check = try Invocation(
                ["check", "--format", "json"], in: ExerciseSite(exercise).folder)
            let found = try check.diagnostics.filter {
                $0["rule"] as? String == "incomplete-exercise"
            }
            return found.compactMap { $0["pointer"] as? String }.sorted()
        }
        let checks: [[String: Any]] = [
            ["id": "a", "test": "n", "hidden": "True", "point": 2],
            ["id": "b", "test": "n", "points": "2, hidden: true"],
            ["id": "c", "test": "n", "hidden": true, "points": 0.5, "hints": ["So."]],
        ]
        #expect(
            try pointers(["kind": "python", "solution": "n = 1", "checks": checks]) == [
                "/exercise/checks/0/hidden", "/exercise/checks/0/point",
                "/exercise/checks/1/points",
            ])
        let sql: [String: Any] = ["kind": "sql", "solution": "SELECT 1", "order_matters": true]
        #expect(try pointers(sql) == ["/exercise/order_matters"])
    }

    @Test(arguments: [
        "[f(x) == x for x in (1, 2)]", "(f(x) == x for x in (1, 2))", "[f(1) == 1, f(2) == 2]",
        "{f(x) > 0 and f(x) == x for x in (1, 2)}", "[bool(f(x) - 1) for x in (2, 3)]",
        "list(f(x) == x for x in (1, 2))", "tuple(map(lambda x: f(x) == x, (1, 2)))",
        "[[f(1) == 1], [f(2) == 2]]", "{x: f(x) == x for x in (1, 2)}",
        "map(lambda x: f(x) == x, (1, 2))", "[print(), bool(f(2) - 1)]",
        "[{2: True}.get(f(x)) for x in (2,)]", "[x for x in (False, 2) if f(x) != 1]",
        "[bool(f(0)), print()] and f(2) == 2", "[x - 2 for x in (2,) if f(x) == x]",
    ])
    func eachOfAListOfComparisonsMustBeTrue(test: String) throws {
        let site = try ExerciseSite(["kind": "python", "checks": [["id": "a", "test": test]]])
        #expect(try site.grade("def f(x): return x").status == 0)
        #expect(try site.grade("def f(x): return 1").status == 1)
    }

    @Test(arguments: ["n = 2", "assert n == 2", "(n == 2", "m = 1\nn == 2"])
    func aCheckThatIsNoExpressionIsTheLessonsFault(test: String) throws {
        let checks = [
            ["id": "a", "stdout": ""], ["id": "b", "test": "n"], ["id": "c", "test": test],
        ]
        let site = try ExerciseSite(["kind": "python", "solution": "n = 2", "checks": checks])
        let run = try site.grade("n = 2")
        #expect(try run.json["verdict"] as? String == "grader-error")
        #expect(run.output.contains("is no Python expression"))
        let check = try Invocation(["check", "--compile", "--format", "json"], in: site.folder)
        let errors = try check.diagnostics.filter { $0["severity"] as? String == "error" }
        #expect(errors.map { $0["pointer"] as? String } == ["/exercise/checks/2/test"])
    }

    @Test func aPassThatRestsOnOneOfTwoVersionsSaysSo() throws {
        let site = try ExerciseSite(["kind": "python", "checks": [["id": "a", "test": "n == 1"]]])
        try site.folder.write("class/ann/a.py", "n = 1")
        try site.folder.write("class/ann/a_v2.py", "n = 2")
        let run = try site.gradeClass()
        #expect(run.status == 0)
        #expect(run.output.contains(#"  warning: "a.py" is graded"#))
    }

    @Test func aHelperMayHaveTheNameOfThePracticeFile() throws {
        let site = try ExerciseSite([
            "kind": "python", "checks": [["id": "a", "test": "f(2) == 4"]],
        ])
        try site.folder.write("class/ann/exercise.py", "def double(n): return 2 * n")
        try site.folder.write(
            "class/ann/answer.py", "from exercise import double\ndef f(n): return double(n)")
        let run = try site.gradeClass()
        #expect(run.status == 0)
    }

    @Test func aMainFileRunsBeforeThePracticeFileThatItImports() throws {
        let site = try ExerciseSite(["kind": "python", "checks": [["id": "a", "stdout": "4"]]])
        try site.folder.write("class/ann/exercise.py", "def double(n): return 2 * n")
        try site.folder.write("class/ann/main.py", "import exercise\nprint(exercise.double(2))")
        let run = try site.gradeClass()
        #expect(run.status == 0)
    }

    @Test func anEndlessLoopIsNotRunForEveryCheck() throws {
        let checks = (0..<10).map { ["id": "c\($0)", "test": "spin()"] }
        let site = try ExerciseSite(["kind": "python", "checks": checks])
        try site.folder.write("a.py", "def spin():\n    while True: pass")
        let run = try Invocation(
            ["grade", "en/lessons/tea.json", "a.py", "--max-seconds", "1"], in: site.folder)
        #expect(run.output.ranges(of: "Not run").count == 2, "\(run.output)")
    }

    @Test(arguments: [("print('no')", 0), ("print('yes')", 1)])
    func aCheckOfOutputDoesNotGoByTheExitStatus(line: String, status: Int) throws {
        let site = try ExerciseSite(["kind": "python", "checks": [["id": "a", "stdout": "no"]]])
        #expect(try site.grade("import sys\n\(line)\nsys.exit(1)").status == status)
    }

    @Test(arguments: [
        ("main.py", "import sys\nfrom exercise import double\nprint(double(int(sys.argv[1])))"),
        ("main.py", "from exercise import double\ndouble = double(2)"),
        ("old/main.py", "import exercise\nprint(5)"),
    ])
    func aProgramThatTriesThePracticeFileOutIsNotWhatIsTested(name: String, code: String) throws {
        let site = try ExerciseSite([
            "kind": "python", "checks": [["id": "a", "test": "double(2) == 4"]],
        ])
        try site.folder.write("class/ann/exercise.py", "def double(n): return 2 * n")
        try site.folder.write("class/ann/" + name, code)
        let run = try site.gradeClass()
        #expect(run.status == 0, "\(run.output)")
    }

    @Test func aProgramThatAddsToThePracticeFileIsWhatIsTested() throws {
        let site = try ExerciseSite([
            "kind": "python", "checks": [["id": "a", "test": "double(3) == result"]],
        ])
        try site.folder.write("class/ann/exercise.py", "def double(n): return 2 * n")
        try site.folder.write(
            "class/ann/main.py", "from exercise import double\nresult = double(3)")
        let run = try site.gradeClass()
        #expect(run.status == 0, "\(run.output)")
    }

    @Test func aClassIsNotFoundByTheStartOfItsName() throws {
        let site = try ExerciseSite([
            "kind": "python", "checks": [["id": "a", "test": "Tea().n == 1"]],
        ])
        try site.folder.write("class/ann/a.py", "class Teapot: pass")
        try site.folder.write("class/ann/answer.py", "class Tea: n = 1")
        let run = try site.gradeClass()
        #expect(run.status == 0, "\(run.output)")
    }

    @Test func aCheckThatIsNoExpressionIsReportedWithoutASolution() throws {
        let checks = [["id": "a", "test": "assert n == 1"]]
        let site = try ExerciseSite(["kind": "python", "starter": "n = 0", "checks": checks])
        let run = try Invocation(["check", "--compile"], in: site.folder)
        #expect(run.output.contains("no answer can pass"))
    }

    @Test func aStartersStandInIsNoBuiltIn() throws {
        let site = try ExerciseSite([
            "kind": "python", "checks": [["id": "a", "test": "abs(-2) == 2"]],
        ])
        #expect(try site.grade("abs = None").status == 1)
    }

    @Test func aCheckOfTwoKindsIsReported() throws {
        let site = try ExerciseSite([
            "kind": "python", "solution": "n = 1",
            "checks": [["id": "a", "test": "n == 1", "stdout": "1"]],
        ])
        let check = try Invocation(["check", "--format", "json"], in: site.folder)
        let pointers = try check.diagnostics.map { $0["pointer"] as? String }
        #expect(pointers.contains("/exercise/checks/0/stdout"))
    }

    @Test func outputIsCompared() throws {
        let site = try ExerciseSite([
            "kind": "python", "checks": [["id": "a", "stdin": "2\n", "stdout": "4"]],
        ])
        #expect(try site.grade("print(int(input()) * 2)").status == 0)
        let wrong = try site.grade("print(input() * 2)")
        #expect(wrong.status == 1)
        #expect(wrong.output.contains("2↵"))
        for reading in ["open(0)", "__import__('sys').stdin.buffer", "open('/dev/stdin')"] {
            #expect(try site.grade("print(int(\(reading).read()) * 2)").status == 0, "\(reading)")
        }
    }

    @Test(arguments: [
        ("data-run='python' data-check='runs' data-output='3'", "print(7 // 2)", []),
        ("data-run='python' data-check='runs' data-output='3.5'", "print(7 // 2)", ["false-claim"]),
        ("data-run='python' data-output='3'", "import logging; logging.error('a'); print(3)", []),
        ("data-run='python' data-output='ERROR:root:a'", "import logging; logging.error('a')", []),
        ("data-run='python' data-check='error'", "print(1", []),
        ("data-run='python' data-check='error'", "print(1)", ["false-claim"]),
        ("data-run='python' data-check='skip'", "print(1", []),
        ("data-check='runs'", "print(1 / 0)", ["unproved-code"]),
    ])
    func aBlocksClaimIsProved(claim: String, code: String, rules: [String]) throws {
        let html = "<pre \(claim)><code class='language-python'>\(code)</code></pre>"
        let lesson = try JSONSerialization.data(withJSONObject: ["id": "a", "html": html])
        let folder = try Scratch(["a.json": String(decoding: lesson, as: UTF8.self)])
        let check = try Invocation(["check", "--compile", "--format", "json"], in: folder)
        #expect(try check.diagnostics.map { $0["rule"] as! String } == rules)
    }

    @Test(arguments: ["2", ""])
    func aCheckOfTheOutputIsComplete(output: String) throws {
        let site = try ExerciseSite([
            "kind": "python", "starter": "", "solution": "print(\(output))",
            "checks": [["id": "a", "stdout": output], ["id": "b", "stdin": "1"]],
        ])
        let check = try Invocation(
            ["check", "--select", "incomplete-exercise", "--format", "json"], in: site.folder)
        #expect(try check.diagnostics.map { $0["pointer"] as? String } == ["/exercise/checks/1"])
    }

    @Test func theChecksOfAFillAreNotPassedOverInSilence() throws {
        let site = try ExerciseSite([
            "kind": "fill", "language": "python", "template": "n = {{0}}",
            "blanks": [["answers": ["1"]]], "checks": [["id": "a", "test": "n == 2"]],
        ])
        let check = try Invocation(
            ["check", "--compile", "--select", "unproved-code", "--format", "json"], in: site.folder
        )
        #expect(try check.diagnostics.map { $0["pointer"] as? String } == ["/exercise/checks"])
    }

    @Test(arguments: ["DELETE", "WAL"])
    func aDatabaseCanBeKeptInAFile(journal: String) throws {
        let code = """
            import sqlite3
            with sqlite3.connect('teas.db') as shop:
                shop.execute('PRAGMA journal_mode = \(journal)')
                shop.execute("CREATE TABLE teas AS SELECT 'assam'")
            first, = sqlite3.connect('teas.db').execute('SELECT * FROM teas').fetchone()
            def double(n): return n * 2
            """
        let run = try site().grade(code)
        #expect(run.status == 0, "\(run.output)")
    }

    @Test func nothingOutsideTheDataIsRead() throws {
        let site = try site()
        let run = try site.grade("print(open('\(site.folder.path)/secret.txt').read())")
        #expect(run.output.contains("PermissionError") && !run.output.contains("hidden words"))
        #expect(try self.site(files: ["../secret.txt"]).grade(Self.right).status == 2)
    }

    @Test(arguments: ["import collection", "from collection import deque", "import deque"])
    func aMistypedImportIsTheLearnersFault(line: String) throws {
        let solution = "import collections\nfrom collections import deque\n" + Self.right
        #expect(try site(solution: solution).grade(line + "\n" + Self.right).status == 1)
    }

    @Test func aPackageThatIsMissingIsNotTheLearnersFault() throws {
        let code = "import nosuchmodule\n" + Self.right
        let run = try site(solution: code).grade(code)
        #expect(run.status == 2)
        #expect(run.output.contains("not installed"))
    }

    @Test(arguments: [
        ("g == 'A' or 'a'", 1), ("'cat' or 'dog' in text", 1), ("('a' or 'b') in text", 1),
        ("all(c == 'a' or 'b' for c in text)", 1), ("n == 1 or 2 or 3", 1),
        ("g == 'A' or 'a' == g", 0), ("g == 'A' or 'a' in g", 0), ("(g or 'a') == 'a'", 0),
        ("g == 'A' or ''", 0), ("n == 1 or 2 * n == 4", 0), ("n == 1  # or 2", 0),
        ("g == 'a or b' or 'b'.upper() == g", 0), ("f(1) or f(2)", 0),
    ])
    func aConstantBesideAnOrIsReported(test: String, count: Int) throws {
        let site = try ExerciseSite(["kind": "python", "checks": [["id": "a", "test": test]]])
        let check = try Invocation(
            ["check", "--select", "constant-beside-or", "--format", "json"], in: site.folder)
        #expect(try check.diagnostics.count == count)
    }

    @Test(arguments: [
        "import shelve, dbm.dumb\nwith shelve.Shelf(dbm.dumb.open('a')) as s: s['a'] = 1",
        "import getpass\ngetpass.getuser()", "assert __builtins__.len('a') == 1",
        "import mimetypes\nmimetypes.guess_type('a.txt')",
        "import shutil\nshutil.copy('teas.csv', 'a')\nshutil.copy2('a', 'b')",
    ])
    func theStandardLibraryWorksOnTheScriptsOwnFiles(code: String) throws {
        #expect(try site().grade(Self.right + code).status == 0)
    }

    @Test(arguments: [(64, "memory-limit"), (1024, "passed")])
    func anExerciseSetsItsOwnLimits(megabytes: Int, verdict: String) throws {
        let site = try ExerciseSite([
            "kind": "python", "limits": ["megabytes": megabytes],
            "checks": [["id": "a", "test": "True"]],
        ])
        let grade = try site.grade("import time\na = b'.' * 200_000_000\ntime.sleep(0.5)")
        #expect(grade.output.contains(#""verdict":"\#(verdict)""#))
    }

    @Test(arguments: [
        (#""hnts": ["So."]"#, ["unknown-key"]), (#""points": 3, "limits": null"#, []),
        (#""limits": {"seconds": "5", "cpu": 1}"#, ["unknown-key"]),
        (#""checks": [{"id": "a", "test": "True", "points": 2000000}]"#, ["invalid-check"]),
    ])
    func whatCannotCountIsReported(member: String, rules: [String]) throws {
        let exercise = #"{"kind": "python", "prompt": "<p>Try.</p>", \#(member)}"#
        let folder = try Scratch([
            "a.json": #"{"id": "a", "html": "<p>Tea.</p>", "exercise": \#(exercise)}"#
        ])
        let arguments = ["check", "--format", "json", "--ignore", "incomplete-exercise"]
        let found = try Invocation(arguments, in: folder).diagnostics
        #expect(found.compactMap { $0["rule"] as? String } == rules)
    }

    @Test func aVersionManagerIsAskedInTheUsersFolder() throws {
        let site = try site()
        let python = try #require(Programs.find("python3"))
        try site.folder.script(
            "shims/python3", "echo Welcome; test -f secret.txt && exec \(python) \"$@\"")
        let path = site.folder.path + "/shims:/usr/bin:/bin"
        let grade = try Invocation(
            ["grade", "en/lessons/tea.json", "-"], input: Self.right, in: site.folder,
            environment: ["PATH": path])
        #expect(grade.status == 0, "\(grade.remarks)")
    }

    @Test func aRewordedTaskMakesNoWorkOfAStarter() throws {
        let script = """
            practise() { echo quit | $LESSON practice en/lessons/tea.json "$@"; }
            practise >/dev/null; echo 'a = 2' >>$(find lesson-practice -name exercise.py)
            practise --folder mine >/dev/null
            sed s/Try/Begin/ en/lessons/tea.json >new; mv new en/lessons/tea.json; practise
            """
        let site = try site()
        #expect(
            try Invocation.shell(script, in: site.folder).output.contains("lesson-practice/tea"))
    }

    @Test func aScriptThatGuardsItsInputFaresNoWorse() throws {
        let guarded = "try: n = int(input())\nexcept: exit(1)"
        #expect(try site().grade(Self.right + guarded).status == 0)
        #expect(try site().grade(guarded + "\n" + Self.right).status == 1)
        let faulty = "try: input()\nexcept EOFError: pass\ndoubel(1)"
        #expect(try site().grade(Self.right + faulty).status == 1)
        #expect(try site().grade(Self.right + "raise EOFError").status == 1)
    }

    @Test func aMarkInMathsHidesNoModule() throws {
        let check = ["id": "a", "test": "math.isclose(average, 85)"]
        let site = try ExerciseSite(["kind": "python", "checks": [check]])
        #expect(try site.grade("math = 90\naverage = (math + 80) / 2").status == 0)
    }

    @Test func anErrorInAnotherFileNamesThatFile() throws {
        let site = try site()
        try site.folder.write(
            "class/ann/main.py", "import os\nos.chdir('/')\nimport helper\n" + Self.right)
        try site.folder.write("class/ann/helper.py", "a = 1\nb = 1 +")
        #expect(try site.gradeClass().output.contains("(helper.py, line 2)"))
    }

    @Test(arguments: [
        "print(f'{list(a.keys() & a.keys())}')",
        "class S: stock = {}\nprint(list(list(a) - S.stock.keys()))",
    ])
    func aSetFromADictionarysKeysPassesInNoOrder(code: String) throws {
        for expected in ["['apple', 'pear']", "['pear', 'apple']"] {
            let site = try ExerciseSite([
                "kind": "python", "checks": [["id": "a", "stdout": expected]],
            ])
            #expect(try site.grade("a = {'apple': 1, 'pear': 2}\n" + code).status == 1)
        }
    }

    @Test func aWrongOutputIsReportedWhereItIsClaimed() throws {
        let draft =
            "---\nid: a\n---\n```python run=python runs\nprint(2)\n```\n\n```output\n3\n```\n"
        let check = try Invocation(
            ["check", "--compile", "--format", "json", "a.md"], in: Scratch(["a.md": draft]))
        #expect(try check.diagnostics.map { $0["line"] as? Int } == [9])
    }

    @Test func anEnvironmentMayHoldACopyOfTheInterpreter() throws {
        let site = try site()
        let made = try Invocation.shell(
            "python3 -m venv --copies --without-pip env", in: site.folder)
        try #require(made.status == 0, "\(made.remarks)")
        let grade = try Invocation(
            ["grade", "en/lessons/tea.json", "-"], input: Self.right, in: site.folder,
            environment: ["PATH": site.folder.path + "/env/bin"])
        #expect(grade.status == 0, "\(grade.remarks)")
    }

    @Test func aTeacherHearsOfAHiddenCheckThatIsShown() throws {
        let check = ["id": "a", "test": "a == 7", "hidden": "true"]
        let site = try ExerciseSite(["kind": "python", "solution": "a = 7", "checks": [check]])
        try site.folder.write("class/ada.py", "a = 1")
        let copy = try Invocation(
            ["export", "en/lessons/tea.json", "--to", "student"], in: site.folder)
        #expect(copy.remarks.contains("this check is shown"))
        #expect(try site.gradeClass().remarks.contains("this check is shown"))
    }

    @Test(arguments: [String(repeating: "ش", count: 130) + ".py", "exercise.py/a.py", "a\0.py"])
    func aFilesNameWaivesNothing(name: String) async throws {
        let site = try ExerciseSite(["kind": "python", "checks": [["id": "a", "test": "a == 1"]]])
        let lesson = try LessonFile(path: site.folder.path + "/en/lessons/tea.json").lesson()
        let files = [Submission.File(name: "main.py", code: "a = 2"), .init(name: name, code: "")]
        let grade = try await Grader(Graders.options).grade(Submission(files: files), for: lesson)
        #expect(grade.verdict == .failed)
    }

    @Test func aPromptKnowsWhereItsDataLies() async throws {
        let site = try site()
        let unit = try Workspace(paths: [site.folder.path + "/en"]).outline().units[0]
        let prompt = try #require(try QuizAttempt(unit).prompt)
        let grade = try await Grader(Graders.options).grade(
            Submission(code: Self.right), for: prompt)
        #expect(grade.verdict == .passed)
    }

    @Test func aTestThatIsNoTextIsReported() throws {
        let site = try ExerciseSite([
            "kind": "python", "solution": "a = 1", "checks": [["id": "a", "test": true]],
        ])
        let check = try Invocation(["check", "--format", "json"], in: site.folder)
        #expect(
            try check.diagnostics.map { $0["pointer"] as? String } == ["/exercise/checks/0/test"])
    }
}
