import Foundation
import LessonGrading
import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox
import Testing

@testable import TestSupport

@Suite(.enabled(if: Graders.isAvailable), .serialized) struct SandboxTests {
    #if os(Linux)
        @Test func everyGuardHoldsOnEveryKernel() throws {
            let scratch = try Scratch()
            let prober = try Prober(Grader(Graders.options), in: scratch.path)
            let confinement = Guard.allCases.prefix { $0 != .cpuTime }
            for promise in Guard.allCases {
                #expect(try prober.prove(promise, in: .confining()) == .holds, "\(promise)")
            }
            for promise in confinement {
                #expect(
                    try prober.prove(promise, of: .compiler, in: .confining()) == .holds,
                    "\(promise) in the compiler")
                // The versions of Landlock at which its cover changes.
                for abi in [1, 2, 3, 5] {
                    #expect(
                        try prober.prove(promise, in: .confining(newestABI: abi)) == .holds,
                        "\(promise) at \(abi)")
                }
            }
            #expect(try prober.prove(.read, in: .unconfined) == .broken)
        }

        @Test(.enabled(if: Programs.find("python3") != nil)) func everyGuardHoldsPython() throws {
            let scratch = try Scratch()
            let prober = try Prober(ofPythonIn: scratch.path, sandbox: .confining())
            for promise in Guard.allCases {
                #expect(try prober.prove(promise, in: .confining()) == .holds, "\(promise)")
            }
            #expect(try prober.prove(.read, in: .unconfined) == .broken)
        }

        @Test(.enabled(if: Programs.find("sqlite3") != nil), arguments: SQLGuard.allCases)
        func everyGuardHoldsSQL(promise: SQLGuard) throws {
            let scratch = try Scratch()
            #expect(try promise.prove(in: .confining(), folder: scratch.path) == .holds)
        }
    #else
        @Test func noGuardIsBroken() throws {
            let scratch = try Scratch()
            let prober = try Prober(Grader(Graders.options), in: scratch.path)
            for promise in Guard.allCases {
                #expect(try prober.prove(promise, in: .confining()) != .broken, "\(promise)")
            }
        }
    #endif

    @Test func theCompilerItselfCannotReadOtherFiles() throws {
        let scratch = try Scratch(["secret.swift": "let canary: Int = \"sings\""])
        var options = Graders.options
        for isConfined in [false, true] {
            options.isConfined = isConfined
            let grader = try Grader(options)
            let compiler = try grader.compiler(swiftVersion: 5)
            let build = try Scratch()
            let command = [
                compiler.toolchain.root + "/bin/swift-frontend", "-frontend", "-dump-parse",
                scratch.path + "/secret.swift",
            ]
            #expect(
                try grader.sandbox.run(compiler.job(command, in: build.path)).outputText.contains(
                    "sings")
                    == !isConfined)
        }
    }

    @Test func lateInputFollowsTheOtherOnceItIsKnown() throws {
        let scratch = try Scratch()
        let script = "read first; : >asked; read second; echo $first $second"
        var job = Job(["/bin/sh", "-c", script], in: scratch.path, limits: .compiler)
        job.input = Array("one\n".utf8)
        let sign = scratch.path + "/asked"
        job.lateInput = { Files.kind(of: sign) == nil ? nil : Array("two\n".utf8) }
        #expect(try Sandbox.unconfined.run(job).outputText == "one two\n")
    }

    @Test func aFolderIsRemovedHoweverItWasLeft() throws {
        let scratch = try Scratch(["kept/file": "canary"])
        let script =
            #"mkdir tree && cd tree && ln -s ../kept link && touch "$(printf 'a\377')"; mkdir -p "$(yes deep/ | head -150 | tr -d '\n')" && chmod 0 deep"#
        #expect(try Invocation.shell(script, in: scratch).status == 0)
        #expect(FolderTree.size(of: scratch.path + "/tree", limit: 1 << 20) > 1 << 20)
        FolderTree.remove(scratch.path + "/tree")
        #expect(!scratch.has("tree"))
        #expect(scratch.has("kept/file"))
    }

    #if os(Linux)
        @Test(arguments: [SIGINT, SIGTERM, SIGKILL])
        func nothingOutlivesAGrade(signal: Int32) throws {
            let lesson = try Project.fixture("swift-exercise-1.json").replacingOccurrences(
                of: "0.5", with: "10")
            let code =
                "func longest(_ w: [String]) -> Int { creat(\"started\", 0o600); sleep(20); return 0 }"
            let home = try Scratch([
                "a.json": lesson, "a.swift": code, "right.swift": Graders.right, "tmp/.keep": "",
            ])
            let process = Process()
            process.executableURL = URL(filePath: Invocation.executable)
            process.arguments = [
                "grade", home.path + "/a.json", home.path + "/a.swift", home.path + "/a.swift",
            ]
            process.environment = Invocation.environment(home: home).merging([
                "TMPDIR": home.path + "/tmp"
            ]) { $1 }
            try process.run()
            func programs() -> [String] {
                ((try? Files.names(in: "/proc")) ?? []).filter {
                    (try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/\($0)/exe"))?
                        .hasPrefix(
                            home.path) == true
                }
            }
            func leftovers() -> [String] {
                (FileManager.default.subpaths(atPath: home.path + "/tmp") ?? []).filter {
                    $0 != ".keep"
                }
            }
            #expect(
                eventually {
                    leftovers().contains { $0.hasSuffix("started") } && !programs().isEmpty
                })
            kill(process.processIdentifier, signal)
            #expect(eventually(within: 10) { !process.isRunning })
            #expect(eventually(within: 10) { programs().isEmpty })
            #expect(process.terminationReason == .uncaughtSignal)
            #expect(process.terminationStatus == signal)
            // What a killed grader could not remove, the next one does.
            if signal == SIGKILL {
                _ = try Invocation(
                    ["grade", "a.json", "right.swift"], in: home,
                    environment: ["TMPDIR": home.path + "/tmp"])
            }
            #expect(leftovers() == [])
        }
    #endif
}

/// Waits for something that another process brings about.
func eventually(within seconds: Int = 120, _ condition: () throws -> Bool) rethrows -> Bool {
    let deadline = ContinuousClock.now + .seconds(seconds)
    while ContinuousClock.now < deadline {
        if try condition() { return true }
        usleep(20_000)
    }
    return false
}
