import Foundation
import LessonProcess
import Testing

@testable import TestSupport

/// What is graded where a student hands in more than the answer.
@Suite(.enabled(if: Graders.isAvailable && Programs.find("python3") != nil)) struct HandinTests {
    private static let hasUnzip = Programs.find("unzip") != nil
    private static let starter = "def one(): pass"
    private static let right = "def one(): return 1"
    private static let wrong = "def one(): return 2"
    private static let byValue = ["id": "a", "test": "one() == 1"]
    private static let byOutput = ["id": "a", "stdout": "1"]

    /// Ada's row. Each of her folders whose name ends in `.zip` is packed first.
    private func row(of files: [String: String], check: [String: String] = byValue) throws -> String
    {
        let site = try ExerciseSite([
            "kind": "python", "starter": Self.starter, "solution": Self.right, "checks": [check],
        ])
        for (name, text) in files { try site.folder.write("class/ada/" + name, text) }
        let packing = """
            for zip in class/ada/*.zip; do
                test -d "$zip" || continue
                (cd "$zip" && python3 -m zipfile -c ../packed *) && rm -r "$zip" && mv class/ada/packed "$zip"
            done
            $LESSON grade en/lessons/tea.json class --by-student --format csv | sed 1d
            """
        return try Invocation.shell(packing, in: site.folder).output.replacing("\"", with: "")
    }

    @Test(arguments: [("print(1)", "print(2)", "passed"), ("print(2)", "print(1)", "failed")])
    func aBackupIsNotTheProgram(main: String, backup: String, verdict: String) throws {
        let row = try row(of: ["main.py": main, "backup/main.py": backup], check: Self.byOutput)
        #expect(row.hasPrefix("ada,yes,\(verdict)"))
        #expect(row.contains("may be the answer too: backup/main.py"))
    }

    @Test(arguments: [("add (1).py", "print(1)"), ("Untitled.py", "\n"), ("main.py", "# Notes")])
    func aCopyOrAnEmptyFileLeavesNoDoubt(name: String, text: String) throws {
        let row = try row(of: ["add.py": "print(1)", name: text], check: Self.byOutput)
        #expect(row.hasPrefix("ada,yes,passed"))
        #expect(row.contains(": " + name))
    }

    @Test func aResultUnderTheFunctionsNameIsNotTheFunction() throws {
        let files = ["sums.py": Self.right, "main.py": "import sums\none = sums.one()"]
        #expect(try row(of: files).hasPrefix("ada,yes,passed"))
    }

    @Test func aVirtualEnvironmentDoesNotCount() throws {
        var files = ["a.py": Self.right, "env/bin/activate_this.py": "print()"]
        for number in 0...200 { files["env/lib/site-packages/\(number).py"] = "" }
        #expect(try row(of: files).split(whereSeparator: \.isNewline) == ["ada,yes,passed,1,1,1,"])
    }

    @Test func whatLiesBesideTheStarterIsNamed() throws {
        #expect(try row(of: ["a.py": Self.starter, "a.py.txt": Self.right]).contains("a.py.txt"))
    }

    @Test(
        .enabled(if: hasUnzip),
        arguments: [
            ("a.py", starter), ("test_a.py", "from a import one\nassert one()"), ("b.py", ""),
            ("test_a.py", "from a import one\nprint(one())"), ("conftest.py", "import sys"),
            ("test_a.py", "from exercise import one"), ("test_a.py", "import a\none = a.one"),
            ("test_a.py", "def test_one(): assert one()"),
        ])
    func aZipIsOpenedBesideWhatIsNoWork(name: String, text: String) throws {
        #expect(
            try row(of: [name: text, "final.zip/a.py": Self.right]).hasPrefix("ada,yes,passed"))
    }

    @Test(.enabled(if: hasUnzip)) func aZipThatDoesNotCountIsNamed() throws {
        let beside = try row(of: ["a.py": Self.right, "final.zip/a.py": Self.wrong])
        #expect(beside.contains("not opened, since there is other code: final.zip"))
        let two = try row(of: ["v1.zip/a.py": Self.wrong, "v2.zip/a.py": Self.right])
        #expect(
            two.contains("a.py is graded, and not what may be the answer too: v2.zip/a.py"))
    }

    @Test(arguments: [
        ("one = sums.one()", "one == 1", "passed"), ("one = sums.two", "one() == 1", "failed"),
    ])
    func whatTheProgramItselfSetsCounts(line: String, test: String, verdict: String) throws {
        let files = [
            "sums.py": Self.right + "\ndef two(): return 2", "main.py": "import sums\n" + line,
        ]
        #expect(
            try row(of: files, check: ["id": "a", "test": test]).hasPrefix("ada,yes,\(verdict)"))
    }

    @Test func anEditorsSampleIsNotTheProgram() throws {
        let sample =
            "def print_hi(name):\n    print(f'Hi, {name}')\nif True:\n    print_hi('PyCharm')"
        let row = try row(
            of: ["main.py": sample, "week/main.py": "print(1)"], check: Self.byOutput)
        #expect(row.hasPrefix("ada,yes,passed"))
    }

    @Test(
        .enabled(if: hasUnzip),
        arguments: [
            ["t_test.py": "one, two = (lambda: 1), 2", "old.zip/a.py": wrong],
            ["test_scores.py": "import unittest\n" + right, "old.zip/a.py": wrong],
            ["test_scores.py": right + "\nassert one()", "handout.zip/a.py": starter],
            [
                "code.zip/main.py": "from lib.a import one", "lib.zip/lib/a.py": right,
                "code.zip/__init__.py": "", "lib.zip/__init__.py": "",
            ],
        ])
    func openingZipsLosesNoAnswer(files: [String: String]) throws {
        #expect(try row(of: files).hasPrefix("ada,yes,passed"))
    }

    @Test func busyBoxsUnzipCostsNoStudentTheMark() throws {
        let site = try ExerciseSite(["kind": "python", "checks": [Self.byValue]])
        try site.folder.write("class/ada.zip", "PK")
        try site.folder.script("bin/busybox", "exit 1")
        let script = """
            ln -s busybox bin/unzip
            PATH="$PWD/bin:$PATH" $LESSON grade en/lessons/tea.json class --by-student
            """
        let run = try Invocation.shell(script, in: site.folder)
        #expect(run.status == 2)
        #expect((run.output + run.remarks).contains("BusyBox"))
    }
}
