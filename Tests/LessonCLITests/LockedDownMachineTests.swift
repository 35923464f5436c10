import Foundation
import LessonProcess
import Testing

@testable import TestSupport

/// Files that may not be read, and limits that leave no room.
@Suite(.enabled(if: Graders.isAvailable && Programs.find("python3") != nil && canBeRefused))
struct LockedDownMachineTests {
    private let folder: Scratch

    init() throws {
        let exercise = """
            {"kind": "python", "prompt": "Set it.", "starter": "n = 0", "solution": "n = 1",
             "checks": [{"id": "a", "test": "n == 1"}]}
            """
        folder = try Scratch([
            "a.json": #"{"id": "a", "html": "<p>A.</p>", "exercise": \#(exercise)}"#
        ])
    }

    @Test func whatTheTeacherCannotReadIsNoZero() throws {
        for name in ["ann/a.py", "ann/private/b.txt", "eve/a.py", "kim.zip"] {
            try folder.write("class/" + name, "n = 1")
        }
        let run = try Invocation.shell(
            """
            chmod 0 class/ann/private class/eve/a.py class/kim.zip
            \(withoutPrivilege) $LESSON grade a.json class --by-student --format csv
            status=$?; chmod -R u+rwx class; exit $status
            """, in: folder)
        let rows = run.output.split(whereSeparator: \.isNewline).dropFirst()
        #expect(
            rows.map { $0.split(separator: ",")[2] } == ["passed", "grader-error", "grader-error"])
        #expect(!run.output.contains("damaged"))
        #expect(run.status == 2)
    }

    @Test func aFolderThatIsClosedForNowIsNotForgotten() throws {
        let run = try Invocation.shell(
            """
            export XDG_DATA_HOME=$PWD/data; mkdir one two
            (cd one && echo quit | $LESSON practice ../a.json >/dev/null)
            chmod 0 one
            (cd two && echo quit | \(withoutPrivilege) $LESSON practice ../a.json 2>&1)
            chmod 700 one; cat data/lesson/preferences.json; ls two
            """, in: folder)
        #expect(run.output.contains("permission denied"))
        #expect(run.output.contains(#"one/lesson-practice""#))
        #expect(!run.output.hasSuffix("lesson-practice\n"))
    }

    #if os(Linux)
        @Test func codeIsGradedInAFolderWhoseNameIsNotUTF8() throws {
            try folder.write("a.py", "n = 1")
            let run = try Invocation.shell(
                """
                export TMPDIR=$PWD/$(printf 'jos\\351'); mkdir "$TMPDIR"
                $LESSON grade a.json a.py; rmdir "$TMPDIR"
                """, in: folder)
            #expect(run.output.contains("1 check"))
            #expect(run.status == 0)
        }

        @Test func progressStaysInAHomeWhoseNameIsNotUTF8() throws {
            let run = try Invocation.shell(
                """
                unset XDG_DATA_HOME; export HOME=$PWD/homes/$(printf 'jos\\351'); mkdir -p "$HOME"
                echo quit | $LESSON practice a.json >/dev/null
                test -s "$HOME/.local/share/lesson/progress.jsonl"; status=$?; rm -r homes; exit $status
                """, in: folder)
            #expect(run.status == 0)
        }
    #endif

    #if os(Linux)
        /// No thread's stack fits into the memory that is allowed.
        @Test func withoutThreadsNothingHangs() throws {
            try folder.write("b.json", #"{"id": "b", "html": "<p>B.</p>"}"#)
            try folder.write("a.py", "n = 1")
            func run(_ command: String) throws -> Invocation {
                let limits = "ulimit -s 4000000 && ulimit -v 3000000"
                return try Invocation.shell(
                    "\(limits) && timeout -s KILL 60 $LESSON \(command)", in: folder)
            }
            #expect(try run("check a.json b.json").status == 0)
            #expect(try run("check --compile a.json").remarks.contains("cannot start a thread"))
            #expect(try run("grade a.json a.py").remarks.contains("cannot start a thread"))
        }
    #endif

    @Test func aBaselineKeepsTheFaultsOfAClosedFolder() throws {
        try folder.write("site/fr/b.json", #"{"id": "b", "html": "<p>TODO.</p>"}"#)
        _ = try Invocation.shell(
            """
            $LESSON check site --write-baseline known; chmod 0 site/fr
            \(withoutPrivilege) $LESSON check site --write-baseline known; chmod 700 site/fr
            """, in: folder)
        #expect(try folder.read("known").contains("leftover-todo"))
    }

    @Test func aStudentsOnlyFileIsNeverTakenForTheirOwnTest() throws {
        try folder.write("class/eve/test_a.py", "n = 1")
        let run = try Invocation.shell(
            """
            chmod 0 class/eve/test_a.py
            \(withoutPrivilege) $LESSON grade a.json class --by-student --format csv
            """, in: folder)
        #expect(run.output.contains("eve,yes,grader-error"))
    }

    @Test(arguments: [("n = 2", "one/a.py"), ("n = 0", "two/a.py")])
    func aStarterOnlyTakesThePlaceOfAnotherStarter(first: String, found: String) throws {
        let run = try Invocation.shell(
            """
            export XDG_DATA_HOME=$PWD/data; mkdir one two three
            echo '\(first)' >one/a.py; echo 'n = 0' >two/a.py
            for place in one two; do (cd $place && echo quit | $LESSON quiz ../a.json >/dev/null); done
            cd three; echo quit | $LESSON quiz ../a.json
            """, in: folder)
        #expect(run.output.contains(found))
    }

    @Test func aStarterHidesNoWorkInThePracticeFolder() throws {
        let run = try Invocation.shell(
            """
            export XDG_DATA_HOME=$PWD/data; mkdir one two; echo 'n = 0' >two/a.py
            cd one; echo quit | $LESSON practice ../a.json >/dev/null
            echo 'n = 2' >>$(find lesson-practice -name exercise.py)
            (cd ../two; echo quit | $LESSON quiz ../a.json >/dev/null)
            echo quit | $LESSON practice ../a.json
            """, in: folder)
        #expect(run.output.contains("exercise.py"))
    }

    @Test func whatWouldNotBeGradedNeedNotBeRead() throws {
        for name in ["ann/old.zip", "eve/test_a.py", "kim/Package.swift"] {
            try folder.write("class/" + name, "")
            try folder.write("class/\(name.prefix(3))/a.py", "n = 2")
        }
        try folder.write("class/lee/a.py", String(repeating: "#", count: 2 << 20))
        let run = try Invocation.shell(
            """
            chmod 0 class/*/old.zip class/*/test_a.py class/*/Package.swift
            \(withoutPrivilege) $LESSON grade a.json class --by-student --format csv
            """, in: folder)
        for row in ["ann,yes,failed", "eve,yes,failed", "kim,yes,failed", "lee,yes,compile-error"] {
            #expect(run.output.contains(row))
        }
    }

    @Test func aQuizMeanwhileHidesNoWorkInTheClosedFolder() throws {
        let run = try Invocation.shell(
            """
            export XDG_DATA_HOME=$PWD/data; mkdir one two
            (cd one && echo quit | $LESSON practice ../a.json >/dev/null)
            chmod 0 one
            (cd two && echo quit | \(withoutPrivilege) $LESSON quiz ../a.json >/dev/null)
            chmod 700 one; cd one; echo quit | $LESSON practice ../a.json
            """, in: folder)
        #expect(run.output.contains("exercise.py"))
        #expect(!run.output.contains("two/a.py"))
    }
}

/// Root may read anything, unless it gives that up.
private let withoutPrivilege =
    geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search" : ""

private let canBeRefused =
    (try? Invocation.shell(
        "touch a; chmod 0 a; \(withoutPrivilege) sh -c '! cat a'", in: Scratch([:])))?.status == 0
