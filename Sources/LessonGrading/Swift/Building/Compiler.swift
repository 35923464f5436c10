import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

/// Compiles untrusted Swift inside the sandbox.
package struct Compiler: Sendable {
    /// How far to go. The raw value is the frontend's flag.
    package enum Goal: String, Sendable {
        case syntax = "-parse"
        case types = "-typecheck"
        /// Every diagnostic, a missing `return` included, without making a program.
        case diagnostics = "-emit-sil"
        /// The file `program` in the build folder.
        case program = "-c"
    }

    /// How a compile ended, and what the compiler said.
    package struct Outcome: Sendable {
        package let ending: JobResult.Ending
        package let log: String
        package let messages: [CompilerMessage]

        package var succeeded: Bool { ending == .exited(0) }
        package var errors: [CompilerMessage] { messages.filter { $0.severity == .error } }

        init(_ result: JobResult) {
            ending = result.ending
            log = result.errorText
            messages = CompilerMessage.messages(in: log)
        }

        /// Why it failed, for a message. A crash may leave no words.
        var cause: String {
            guard log.isBlank else { return log.abridged(to: 400) }
            return switch ending {
            case .exited(let status): "it ended with status \(status)"
            case .signalled(let signal): "it crashed with signal \(signal)"
            case .breached: "it passed a limit"
            }
        }

        /// Whether the failure may be the cache's or the machine's rather than the code's.
        var isSuspect: Bool {
            if case .breached = ending { return false }
            return !succeeded
                && (errors.isEmpty || errors.contains { $0.file == nil || $0.concernsModules })
        }
    }

    /// The files of one module, and how to compile them.
    struct Program {
        /// A file whose object can serve every program that has the same declarations.
        struct Apart {
            let name: String
            /// The other files, cut down to what this one can depend on.
            let declarations: [ProgramSources.File]
            /// Whether it compiles so fast that a process of its own only pays if it is used again.
            let isQuick: Bool
        }

        let files: [ProgramSources.File]
        var module: String = BuildPlan.moduleName
        /// For the driver and the frontend alike.
        var flags: [String] = []
        var apart: Apart?
    }

    /// What to compile, and where.
    struct Build {
        let program: Program
        var folder: String
        let goal: Goal
        /// The folder of compiled modules.
        var modules: String
        /// Whether it is our own code, built while the cache is filled.
        var isTrusted: Bool = false

        var limits: Job.Limits { isTrusted ? .trusted : .compiler }
    }

    package let toolchain: Toolchain
    package let sandbox: Sandbox
    let swiftVersion: Int
    let cache: BuildCache
    let usesDriver: Bool
    let hasSpareCore: Bool
    package var cancellation: Cancellation
    let onWarming: @Sendable () -> Void
    package var moduleName: String = BuildPlan.moduleName

    /// Writes `files` into a new `folder` and compiles them there.
    package func compile(
        _ files: [ProgramSources.File], in folder: String, for goal: Goal
    ) throws(Grader.Failure) -> Outcome {
        try compile(Program(files: files, module: moduleName), in: folder, for: goal)
    }

    func compile(_ program: Program, in folder: String, for goal: Goal) throws(Grader.Failure)
        -> Outcome
    {
        var build = Build(program: program, folder: folder, goal: goal, modules: cache.modules)
        let outcome = try runWithCache(build)
        guard outcome.isSuspect else { return outcome }
        // Code of our own that is known to be right shows whose fault it is.
        let trial = trialBuild(in: folder)
        if try !runWithCache(trial).succeeded {
            cache.discard()
            let second = try runWithCache(trial)
            guard second.succeeded else {
                throw .broken(
                    "the compiler does not work in the sandbox: \(second.cause)")
            }
            return try runWithCache(build)
        }
        // The code may import a module that the cache lacks and that it may not add. Otherwise
        // the fault is the code's only if it comes again, now that the machine is known to work.
        if outcome.errors.contains(where: \.concernsModules) { build.modules = folder + "/modules" }
        return try runWithCache(build)
    }

    private func trialBuild(in folder: String) -> Build {
        Build(
            program: Program(files: [("main.swift", Harness.trial)]), folder: folder,
            goal: .program,
            modules: cache.modules)
    }

    private func runWithCache(_ build: Build) throws(Grader.Failure) -> Outcome {
        try cache.use(warm: warm) { plan throws(Grader.Failure) in try run(build, by: plan) }
    }

    /// Fills the cache. Only our own code is compiled here, so it runs unconfined.
    ///
    /// - Returns: The plan, if there is one and it builds a program.
    private func warm() throws(Grader.Failure) -> BuildPlan? {
        onWarming()
        let scratch = try ScratchFolder.forGrading()
        defer { scratch.remove() }
        func runInCache(_ arguments: [String]) throws(Grader.Failure) -> JobResult {
            var job = Job(arguments, in: cache.folder, limits: .trusted)
            job.environment = environment(folder: scratch.path)
            return try job.run(in: .unconfined, until: cancellation)
        }

        // The driver only lists its commands for a file that exists.
        try Self.write(Harness.files + [("main.swift", "")], to: cache.folder)
        let harness = try runInCache(
            driver(module: Harness.module, modules: cache.modules) + Harness.flags
                + Harness.files.map(\.name))
        guard harness.succeeded else {
            try FolderTree.requireRoom(in: cache.folder)
            throw .unfitToolchain(
                "this toolchain cannot compile with Swift Testing: \(Outcome(harness).cause)"
            )
        }

        var trial = trialBuild(in: scratch.path + "/build")
        trial.isTrusted = true
        if !usesDriver {
            let plan = BuildPlan(driverCommand: driver(modules: cache.modules)) { command in
                (try? runInCache(command)).map { $0.outputText + $0.errorText }
            }
            if let plan, try run(trial, by: plan).succeeded { return plan }
        }
        let outcome = try run(trial, by: nil)
        guard outcome.succeeded else {
            throw .unfitToolchain(
                "this toolchain cannot build a program: \(outcome.cause)")
        }
        return nil
    }

    func driver(module: String = BuildPlan.moduleName, modules: String) -> [String] {
        [
            toolchain.tool("swiftc"),
            "-module-name", module,
            "-swift-version", String(swiftVersion),
            "-wmo", "-Onone", "-gline-tables-only",
            "-diagnostic-style", "llvm",
            "-module-cache-path", modules,
            "-I", cache.folder,
        ] + toolchain.platformFlags
    }

    private func run(_ build: Build, by plan: BuildPlan?) throws(Grader.Failure) -> Outcome {
        try BuildSteps(compiler: self, build: build).run(by: plan)
    }

    /// A job for one of the toolchain's programs.
    package func job(_ arguments: [String], in folder: String) -> Job {
        var job = Job(arguments, in: folder, limits: .compiler)
        job.environment = environment(folder: folder)
        job.readable = toolchain.compilerPaths + [cache.folder]
        return job
    }

    private func environment(folder: String) -> [String] {
        [
            "PATH=\(toolchain.root)/bin:/usr/bin:/bin", "HOME=\(folder)",
            "TMPDIR=\(Self.temporaryFolder(folder))",
            "LANG=C.UTF-8",
            "SWIFT_BACKTRACE=enable=no",
            // The compiler takes fewer page faults when its heap grows in large steps.
            "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=33554432",
        ]
    }

    /// The driver crashes if the path of its temporary folder is not ASCII. On Linux, its working
    /// folder has such a path whatever it is called.
    private static func temporaryFolder(_ folder: String) -> String {
        #if os(Linux)
            if folder.hasByte(where: \.isBeyondASCII) { return "/proc/self/cwd" }
        #endif
        return folder
    }

    static func write(_ files: [ProgramSources.File], to folder: String) throws(Grader.Failure) {
        try Grader.Failure.catching("write to \(folder)") { () throws(SystemError) in
            try Files.makeFolders(folder, mode: 0o700)
            for file in files {
                try Files.create(folder.appendingPath(file.name), with: Array(file.text.utf8))
            }
        }
    }
}
