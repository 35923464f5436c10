import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

/// The processes of one build, run while the cache is in order.
struct BuildSteps {
    var compiler: Compiler
    let build: Compiler.Build

    private var cache: BuildCache { compiler.cache }
    private var folder: String { build.folder }
    private var names: [String] { build.program.files.map(\.name) }

    private static let checksObject: String = "checks.o"

    /// Builds by the plan's commands, or through the driver if there is no plan.
    func run(by plan: BuildPlan?) throws(Grader.Failure) -> Compiler.Outcome {
        if let plan, let outcome = try runShortcut(by: plan) { return outcome }
        return try withFiles(build.program.files) { () throws(Grader.Failure) in
            guard let plan else { return try runDriver() }
            guard build.goal == .program else {
                return try step(frontend(plan) + names + [build.goal.rawValue, "-o", "discarded"])
            }
            let compiled = try step(frontend(plan) + ["-c"] + names + ["-o", "code.o"])
            guard compiled.succeeded else { return compiled }
            let linked = try link(["code.o"], by: plan)
            return linked.succeeded ? compiled : linked
        }
    }

    private func runDriver() throws(Grader.Failure) -> Compiler.Outcome {
        let driver = compiler.driver(module: build.program.module, modules: build.modules)
        let linking = cache.harnessObjects + ["-o", "program"]
        let action = build.goal == .program ? linking : [build.goal.rawValue, "-o", "discarded"]
        return try step(driver + build.program.flags + names + action, allowsChildren: true)
    }

    // MARK: Compiling the checks apart

    /// Compiles only the learner's files, and links them with checks that were compiled before.
    ///
    /// - Returns: `nil` where only a full compile can tell what is wrong.
    private func runShortcut(by plan: BuildPlan) throws(Grader.Failure) -> Compiler.Outcome? {
        guard let apart = build.program.apart, build.goal == .program else { return nil }
        if apart.isQuick, isFirstSight(of: apart) { return nil }
        let early = compiler.hasSpareCore ? startCompiling(apart, by: plan) : nil
        defer { early?.end() }
        let own = names.filter { $0 != apart.name }
        let objects = own.map { $0 + ".o" }
        let inputs = own.flatMap { ["-primary-file", $0] } + [apart.name]
        let compiled = try withFiles(build.program.files) { () throws(Grader.Failure) in
            try step(frontend(plan) + ["-c"] + inputs + objects.flatMap { ["-o", $0] })
        }
        guard compiled.succeeded || compiled.concernsOnlySubmission else { return nil }
        let checks = if let early { try early.value() } else { try compiledChecks(apart, by: plan) }
        // Even the submission's own errors depend on the checks: an error in them stops a full
        // compile before it notices a missing `return`.
        guard let checks else { return nil }
        guard compiled.succeeded else { return compiled }
        try Grader.Failure.catching("write to \(folder)") { () throws(SystemError) in
            try Files.create(folder.appendingPath(Self.checksObject), with: checks)
        }
        return try link(objects + [Self.checksObject], by: plan).succeeded ? compiled : nil
    }

    private func startCompiling(
        _ apart: Compiler.Program.Apart, by plan: BuildPlan
    ) -> SideWork<[UInt8]?, Grader.Failure> {
        SideWork(partOf: compiler.cancellation) { cancellation throws(Grader.Failure) in
            var steps = self
            steps.compiler.cancellation = cancellation
            return try steps.compiledChecks(apart, by: plan)
        }
    }

    /// Whether these checks have not met these declarations before. From now on they have.
    private func isFirstSight(of apart: Compiler.Program.Apart) -> Bool {
        let key = ["seen", cache.stamp] + files(for: apart).map(\.text)
        guard cache.objects.object(for: key) == nil else { return false }
        cache.objects.keep([], for: key)
        return true
    }

    private func files(for apart: Compiler.Program.Apart) -> [ProgramSources.File] {
        apart.declarations + build.program.files.filter { $0.name == apart.name }
    }

    /// The object of the checks, which is made from nothing but what it is stored under.
    private func compiledChecks(
        _ apart: Compiler.Program.Apart, by plan: BuildPlan
    ) throws(Grader.Failure) -> [UInt8]? {
        let files = files(for: apart)
        let inputs = apart.declarations.map(\.name) + ["-primary-file", apart.name]
        let command = frontend(plan) + ["-c"] + inputs + ["-o", Self.checksObject]
        let key = [cache.stamp] + command + files.map(\.text)
        if let known = cache.objects.object(for: key) { return known }

        var aside = build
        aside.folder += "-checks"
        defer { FolderTree.remove(aside.folder) }
        let steps = BuildSteps(compiler: compiler, build: aside)
        let outcome = try steps.withFiles(files) { () throws(Grader.Failure) in
            try steps.step(command)
        }
        guard outcome.succeeded, let object = steps.read(Self.checksObject) else { return nil }
        cache.objects.keep(object, for: key)
        return object
    }

    // MARK: Single steps

    /// Runs `body` in a new build folder that holds these files until it returns.
    private func withFiles(
        _ files: [ProgramSources.File], _ body: () throws(Grader.Failure) -> Compiler.Outcome
    ) throws(Grader.Failure) -> Compiler.Outcome {
        FolderTree.remove(folder)
        try Compiler.write(files, to: folder)
        // Code is not meant to read its checks when it runs.
        defer { for file in files { unlink(folder.appendingPath(file.name)) } }
        return try body()
    }

    private func frontend(_ plan: BuildPlan) -> [String] {
        let replacements = [
            cache.modules: build.modules, BuildPlan.moduleName: build.program.module,
        ]
        return plan.frontend.map { replacements[$0] ?? $0 } + build.program.flags
    }

    private func link(_ objects: [String], by plan: BuildPlan) throws(Grader.Failure)
        -> Compiler.Outcome
    {
        defer { for object in objects { unlink(folder.appendingPath(object)) } }
        let own = objects.map { ELFObject(bytes: read($0) ?? []) }
        let harness = cache.harnessObjects.map { ELFObject(bytes: read($0) ?? []) }
        let libraries = Set((own + harness).flatMap(\.libraries)).sorted()
        func link(with libraries: [String]) throws(Grader.Failure) -> Compiler.Outcome {
            // XCTest does not find the libraries that it needs, unless the program loads them all.
            let loading = libraries.contains("-lXCTest") ? "--no-as-needed" : "--as-needed"
            let inputs =
                objects + cache.harnessInputs + [loading] + libraries
                + ["--no-as-needed", "--threads=1"]
            return try step(plan.linker.flatMap { $0 == BuildPlan.objects ? inputs : [$0] })
        }
        // Reading Foundation's symbols is half of the linker's work, and most programs use none.
        if !own.contains(where: { $0.hasSymbol(containing: "Foundation") }),
            !libraries.contains("-lXCTest")
        {
            let outcome = try link(with: libraries.filter { !$0.includes("Foundation") })
            if outcome.succeeded { return outcome }
        }
        return try link(with: libraries)
    }

    private func read(_ file: String) -> [UInt8]? {
        let path = file.isAbsolutePath ? file : folder.appendingPath(file)
        return try? Files.read(path, limit: build.limits.fileBytes)
    }

    private func step(
        _ arguments: [String], allowsChildren: Bool = false
    ) throws(Grader.Failure) -> Compiler.Outcome {
        var job = compiler.job(arguments, in: folder)
        job.limits = build.limits
        job.allowsChildren = allowsChildren
        let sandbox = build.isTrusted ? .unconfined : compiler.sandbox
        let result = try Grader.Failure.run(job, in: sandbox, until: compiler.cancellation)
        // Now, before anything is removed and there is room again.
        if !result.succeeded { try Grader.Failure.requireRoom(in: folder) }
        return Compiler.Outcome(result)
    }
}

extension Compiler.Outcome {
    /// Whether the errors are ones that the submission would have beside any checks.
    fileprivate var concernsOnlySubmission: Bool {
        !errors.isEmpty
            && errors.allSatisfy { $0.file == SwiftSubmission.fileName && !$0.isClashOfNames }
    }
}
