import LessonProcess
import Testing

@testable import TestSupport

/// Grading under what a shell, a service or a version manager has set up.
@Suite(.enabled(if: Graders.isAvailable && Programs.find("python3") != nil))
struct SurroundingsTests {
    private static let grade = #""$LESSON" grade a.json a.py"#

    private func folder(code: String) throws -> Scratch {
        let lesson = """
            {"id": "a", "html": "<p>a</p>", "exercise": {"kind": "python", "prompt": "p",
             "starter": "", "solution": "n = 1", "checks": [{"id": "one", "test": "n == 1"}]}}
            """
        return try Scratch(["a.json": lesson, "a.py": code])
    }

    @Test func aCrashIsSeenWhereTheParentIgnoresItsChildren() throws {
        let start = """
            python3 -c 'import os, signal, sys
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)
            os.execv(sys.argv[1], sys.argv[1:])' \(Self.grade)
            """
        let run = try Invocation.shell(start, in: folder(code: "import os\nos.abort()"))
        #expect(run.output.contains("crashed"))
    }

    @Test(arguments: [("ulimit -f 1000; ", true), ("", false)])
    func aLowLimitOfTheMachinesIsNamed(setting: String, isNamed: Bool) throws {
        let run = try Invocation.shell(setting + Self.grade, in: folder(code: "n = 2"))
        #expect(run.status == 1)
        #expect(run.output.contains("ulimit -f") == isNamed)
    }

    @Test func codeThatIsKilledIsNotMarkedWrong() throws {
        let code = "import signal\nsignal.raise_signal(signal.SIGKILL)"
        let run = try Invocation.shell(Self.grade, in: folder(code: code))
        #expect(run.status == 2)
        #expect(run.output.contains("the code was killed"))
    }

    @Test func moreJobsThanThereAreDescriptorsForStillGradeEveryone() throws {
        let folder = try folder(code: "")
        for number in 1...12 {
            try folder.write("in/\(number).py", "import time\ntime.sleep(0.1)\nn = 1")
        }
        let run = try Invocation.shell(
            #"ulimit -n 96; "$LESSON" grade a.json in --jobs 12"#, in: folder)
        #expect(run.status == 0, "\(run.output)")
    }

    @Test func aShimThatFailsGivesItsOwnReason() throws {
        let folder = try folder(code: "n = 1")
        try folder.script("bin/python3", "echo 'version 9 is not installed' >&2; exit 1")
        let run = try Invocation.shell(#"PATH="$PWD/bin:$PATH" \#(Self.grade)"#, in: folder)
        #expect(run.status == 2)
        #expect(run.remarks.contains("version 9 is not installed"))
    }
}
