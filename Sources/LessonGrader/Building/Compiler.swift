import LessonPlatform
import LessonSyntax
import Sandbox

/// Compiles untrusted Swift inside the sandbox.
package struct Compiler: Sendable {
    package enum Goal: String, Sendable {
        case syntax = "-parse"
        case types = "-typecheck"
        /// Every diagnostic, a missing `return` included, without making a program.
        case diagnostics = "-emit-sil"
        /// The file `program` in the build folder.
        case program = "-c"
    }

    package struct Outcome: Sendable {
        package let ending: JobResult.Ending
        package let log: String
        package let messages: [CompilerMessage]

        package var succeeded: Bool { ending == .exited(0) }
        package var errors: [CompilerMessage] { messages.filter { $0.severity == .error } }

        init(_ result: JobResult) {
            (ending, log) = (result.ending, result.errorText)
            messages = CompilerMessage.messages(in: log)
        }

        /// Whether the failure may be the cache's or the machine's rather than the code's.
        var isSuspect: Bool {
            if case .breached = ending { return false }
            return !succeeded && (errors.isEmpty || errors.contains { $0.file == nil || $0.concernsModules })
        }
    }

    package let toolchain: Toolchain
    package let sandbox: Sandbox
    let swiftVersion: Int
    let cache: BuildCache
    let usesDriver: Bool
    let onWarming: @Sendable () -> Void

    /// Writes `files` into a new `folder` and compiles them there.
    package func compile(_ files: [(name: String, text: String)], in folder: String, for goal: Goal) throws(Grader
        .Failure) -> Outcome
    {
        func attempt(ownModules: Bool = false) throws(Grader.Failure) -> Outcome {
            try cache.use(warm: warm) { plan throws(Grader.Failure) in
                try build(
                    files, in: folder, for: goal, plan: plan, modules: ownModules ? folder + "/modules" : cache.modules,
                    in: sandbox)
            }
        }
        let outcome: Outcome = try attempt()
        guard outcome.isSuspect else { return outcome }
        if try !trial(in: folder).succeeded {
            cache.discard()
            let second: Outcome = try trial(in: folder)
            guard second.succeeded else {
                throw .broken("the compiler does not work in the sandbox: \(second.log.abridged(to: 400))")
            }
            return try attempt()
        }
        // The code imports a module that the cache lacks and that it may not add.
        return outcome.errors.contains(where: \.concernsModules) ? try attempt(ownModules: true) : outcome
    }

    /// Compiles code of our own that is known to be right.
    private func trial(in folder: String) throws(Grader.Failure) -> Outcome {
        try cache.use(warm: warm) { plan throws(Grader.Failure) in
            try build(
                [("main.swift", Harness.trial)], in: folder, for: .program, plan: plan, modules: cache.modules,
                in: sandbox)
        }
    }

    /// Fills the cache. Only our own code is compiled here, so it runs unconfined.
    private func warm() throws(Grader.Failure) -> BuildPlan? {
        onWarming()
        let scratch: ScratchFolder = try Grader.Failure.scratchFolder()
        defer { scratch.remove() }
        func run(_ arguments: [String]) throws(Grader.Failure) -> JobResult {
            var job: Job = Job(arguments, in: cache.folder, limits: .trusted)
            job.environment = environment(folder: scratch.path)
            return try Grader.Failure.run(job, in: .unconfined)
        }
        try write(
            [("Harness.swift", Harness.source), ("HarnessChecks.swift", Harness.checksSource), ("main.swift", "")],
            to: cache.folder)
        let harness: JobResult = try run(
            driver(module: Harness.module, modules: cache.modules)
                + [
                    "-parse-as-library", "-emit-module", "-emit-object", "-num-threads", "1", "Harness.swift",
                    "HarnessChecks.swift",
                ])
        guard harness.succeeded else {
            throw .noToolchain(
                "this toolchain cannot compile with Swift Testing: \(harness.errorText.abridged(to: 400))")
        }
        let direct: BuildPlan? =
            usesDriver ? nil : BuildPlan(driverCommand: driver(modules: cache.modules)) { try? run($0) }
        var log: String = ""
        for plan in direct == nil ? [nil] : [direct, nil] {
            let outcome: Outcome = try build(
                [("main.swift", Harness.trial)], in: scratch.path + "/build", for: .program, plan: plan,
                modules: cache.modules,
                in: .unconfined, limits: .trusted)
            if outcome.succeeded { return plan }
            log = outcome.log
        }
        throw .noToolchain("this toolchain cannot build a program: \(log.abridged(to: 400))")
    }

    private func driver(module: String = BuildPlan.moduleName, modules: String) -> [String] {
        [
            toolchain.tool("swiftc"), "-module-name", module, "-swift-version", String(swiftVersion), "-wmo", "-Onone",
            "-gline-tables-only", "-diagnostic-style", "llvm", "-module-cache-path", modules, "-I", cache.folder,
        ] + toolchain.platformFlags
    }

    private func build(
        _ files: [(name: String, text: String)], in folder: String, for goal: Goal, plan: BuildPlan?, modules: String,
        in sandbox: Sandbox, limits: Job.Limits = .compiler
    ) throws(Grader.Failure) -> Outcome {
        FolderTree.remove(folder)
        try write(files, to: folder)
        // Code can read its build folder when it runs, and is not meant to read its checks.
        defer { for file in files { unlink(folder.appendingPath(file.name)) } }
        let names: [String] = files.map(\.name)
        func run(_ arguments: [String]) throws(Grader.Failure) -> Outcome {
            var job: Job = job(arguments, in: folder)
            (job.limits, job.allowsChildren) = (limits, plan == nil)
            return Outcome(try Grader.Failure.run(job, in: sandbox))
        }
        guard let plan else {
            let ending: [String] =
                goal == .program
                ? [cache.harnessObject, cache.checksObject, "-o", "program"] : [goal.rawValue, "-o", "discarded"]
            return try run(driver(modules: modules) + names + ending)
        }
        let frontend: [String] = plan.frontend.map { $0 == cache.modules ? modules : $0 }
        let compiled: Outcome = try run(
            frontend + [goal.rawValue] + names + ["-o", goal == .program ? "code.o" : "discarded"])
        guard compiled.succeeded, goal == .program else { return compiled }
        defer { unlink(folder + "/code.o") }
        let objects: [String] = [folder + "/code.o", cache.harnessObject]
        let libraries: Set<String> = Set(
            (objects + [cache.checksObject]).flatMap {
                BuildPlan.libraries(of: (try? Files.read($0, limit: limits.fileBytes)) ?? [])
            })
        let inputs: [String] =
            objects + ["--start-lib", cache.checksObject, "--end-lib", "--as-needed"] + libraries.sorted() + [
                "--no-as-needed", "--threads=1",
            ]
        let linked: Outcome = try run(plan.linker.flatMap { $0 == BuildPlan.objects ? inputs : [$0] })
        return linked.succeeded ? compiled : linked
    }

    /// A job for one of the toolchain's programs.
    package func job(_ arguments: [String], in folder: String) -> Job {
        var job: Job = Job(arguments, in: folder, limits: .compiler)
        job.environment = environment(folder: folder)
        job.readable = toolchain.compilerPaths + [cache.folder]
        return job
    }

    private func environment(folder: String) -> [String] {
        [
            "PATH=\(toolchain.root)/bin:/usr/bin:/bin", "HOME=\(folder)", "TMPDIR=\(folder)", "LANG=C.UTF-8",
            "SWIFT_BACKTRACE=enable=no",
            // The compiler takes fewer page faults when its heap grows in large steps.
            "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=33554432",
        ]
    }

    private func write(_ files: [(name: String, text: String)], to folder: String) throws(Grader.Failure) {
        try Grader.Failure.catching("write to \(folder)") { () throws(SystemError) in
            try Files.makeFolders(folder, mode: 0o700)
            for file in files { try Files.create(folder.appendingPath(file.name), with: Array(file.text.utf8)) }
        }
    }
}
