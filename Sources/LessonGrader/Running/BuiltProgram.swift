import LessonPlatform
import LessonSyntax
import Sandbox

/// A program that the compiler has made, ready to run in the sandbox.
package struct BuiltProgram {
    let folder: String
    let compiler: Compiler
    let limits: Job.Limits
    private let home: String

    /// Runs at the same time need different `runNumber`s.
    package init(folder: String, compiler: Compiler, limits: Job.Limits, runNumber: Int = 0) {
        home = "\(folder)-run\(runNumber)"
        self.folder = folder
        self.compiler = compiler
        self.limits = limits
    }

    /// A job in a new, empty folder, so that no run sees what another left.
    package func job(arguments: [String]) throws(Grader.Failure) -> Job {
        FolderTree.remove(home)
        try Grader.Failure.catching("make \(home)") { () throws(SystemError) in try Files.makeFolders(home, mode: 0o700)
        }
        var job: Job = Job([folder + "/program"] + arguments, in: home, limits: limits)
        job.readable = compiler.toolchain.runtimePaths + [folder + "/program"]
        job.environment = [
            "HOME=\(home)", "CFFIXED_USER_HOME=\(home)", "TMPDIR=\(home)", "LANG=C.UTF-8", "TZ=UTC",
            "SWIFT_BACKTRACE=enable=no",
        ]
        return job
    }

    package func run(arguments: [String] = [], input: String = "") throws(Grader.Failure) -> ProgramRun {
        var job: Job = try job(arguments: arguments)
        job.input = Array(input.utf8)
        let result: JobResult = try Grader.Failure.run(job, in: compiler.sandbox)
        if case .exited = result.ending, result.channels[1].isEmpty {
            throw .broken("the compiled program did not start: \(result.errorText.abridged(to: 400))")
        }
        return ProgramRun(result, limits: limits) { frames(of: result.channels[1]) }
    }

    /// The crashed thread's stack, innermost first, from the addresses that the harness wrote.
    private func frames(of report: [UInt8]) -> [ProgramRun.Frame] {
        let words: [UInt64] = report.withUnsafeBytes { bytes in
            (0..<min(bytes.count / 8, 130)).map { bytes.loadUnaligned(fromByteOffset: $0 * 8, as: UInt64.self) }
        }
        guard words.count > 2 else { return [] }
        // All but the faulting address are return addresses, which belong to the instruction before.
        let offsets: [UInt64] = words[2...].map { ($0 == words[1] ? $0 : $0 &- 1) &- words[0] }.filter { $0 < 1 << 30 }
        let command: [String] = [
            compiler.toolchain.tool("llvm-symbolizer"), "--no-debuginfod", "--output-style=JSON", "--obj=program",
        ]
        guard !offsets.isEmpty,
            let result = try? compiler.sandbox.run(compiler.job(command + offsets.map(String.init), in: folder))
        else { return [] }
        return (JSONDocument(SourceText(decoding: result.output)).root?.values ?? []).flatMap { $0["Symbol"].values }
            .map {
                ProgramRun.Frame(
                    function: $0["FunctionName"].string ?? "", file: ($0["FileName"].string ?? "").fileName,
                    line: $0["Line"].integer ?? 0,
                    column: $0["Column"].integer ?? 0)
            }
    }
}
