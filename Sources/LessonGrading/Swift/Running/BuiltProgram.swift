import LessonLocale
import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

/// A program that the compiler has made, ready to run in the sandbox.
package struct BuiltProgram {
    let folder: String
    let compiler: Compiler
    var limits: Job.Limits
    /// The language in which to say why a run stopped.
    package var language: Language = .english
    var hashOrder: HashOrder = .random
    var columnShifts: ColumnShifts = .init()

    package init(folder: String, compiler: Compiler, limits: Job.Limits) {
        self.folder = folder
        self.compiler = compiler
        self.limits = limits
    }

    /// A job in a new, empty folder, so that no run sees what another left.
    func job() throws(Grader.Failure) -> Job {
        let home = folder + "-run"
        try FolderTree.renew(home)
        var job = Job([folder + "/program"], in: home, limits: limits)
        job.readable = compiler.toolchain.runtimePaths + [folder + "/program"]
        job.environment = [
            "HOME=\(home)", "CFFIXED_USER_HOME=\(home)", "TMPDIR=\(home)", "LANG=C.UTF-8", "TZ=UTC",
            "SWIFT_BACKTRACE=enable=no",
        ]
        job.environment += hashOrder.swiftEnvironment
        return job
    }

    package func run() throws(Grader.Failure) -> ProgramRun { try run(job()) }

    func run(_ job: Job) throws(Grader.Failure) -> ProgramRun {
        let result = try job.runJudged(in: compiler.sandbox, until: compiler.cancellation)
        if case .exited = result.ending, result.channels[1].isEmpty {
            throw .broken(
                "the compiled program did not start: \(result.errorText.abridged(to: 400))")
        }
        var run = ProgramRun(result, limits: job.limits, language: language) {
            backtrace(from: result.channels[1])
        }
        if let stop = run.stop, let line = stop.line {
            run.stop?.column = columnShifts.asWritten(column: stop.column, ofLine: line)
        }
        return run
    }

    /// Looks up the addresses that the harness wrote. Without a symbolizer the stack is empty.
    private func backtrace(from report: [UInt8]) -> Backtrace {
        let offsets = Backtrace.offsets(in: report)
        guard !offsets.isEmpty, let symbolizer = compiler.toolchain.symbolizer else {
            return Backtrace()
        }
        let command = [
            symbolizer, "--no-debuginfod", "--output-style=JSON",
            "--obj=program",
        ]
        let job = compiler.job(command + offsets.map(String.init), in: folder)
        guard let result = try? compiler.sandbox.run(job, until: compiler.cancellation) else {
            return Backtrace()
        }
        return Backtrace(symbolizerOutput: result.output)
    }
}
