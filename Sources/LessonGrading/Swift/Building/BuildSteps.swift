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
            if compiler.hasSpareCore, let outcome = try compileOnTwoCores(by: plan) {
                return outcome
            }
            let compiled = try step(frontend(plan) + ["-c"] + names + ["-o", "code.o"])
            guard compiled.succeeded else { return compiled }
            let linker = Linker(objects: ["code.o"], plan: plan, steps: self)
            defer { linker.removeObjects() }
            let linked = try linker.link()
            return linked.succeeded ? compiled : linked
        }
    }

    /// With threads, the frontend writes an object for each file.
    ///
    /// - Returns: `nil` if they do not link. One object may then give an error with its place.
    private func compileOnTwoCores(by plan: BuildPlan) throws(Grader.Failure) -> Compiler.Outcome? {
        let objects = names.map { $0 + ".o" }
        let linking = Linking(objects, by: plan, in: self)
        defer { linking.end() }
        let outputs = objects.flatMap { ["-o", $0] }
        let compiled = try step(frontend(plan) + ["-c", "-num-threads", "2"] + names + outputs)
        guard compiled.succeeded else { return compiled }
        return try linking.outcome().succeeded ? compiled : nil
    }

    private func runDriver() throws(Grader.Failure) -> Compiler.Outcome {
        let driver = compiler.driver(module: build.program.module, modules: build.modules)
        let linking = cache.harnessObjects + ["-o", "program"]
        let action = build.goal == .program ? linking : [build.goal.rawValue, "-o", "discarded"]
        return try step(driver + build.program.flags + names + action) { $0.allowsChildren = true }
    }

    // MARK: Compiling the checks apart

    /// Compiles only the learner's files, and links them with checks that were compiled before.
    ///
    /// - Returns: `nil` where only a full compile can tell what is wrong.
    private func runShortcut(by plan: BuildPlan) throws(Grader.Failure) -> Compiler.Outcome? {
        guard let apart = build.program.apart, build.goal == .program else { return nil }
        if apart.isQuick, isFirstSight(of: apart) { return nil }
        return try withFiles(build.program.files) { () throws(Grader.Failure) in
            try compileAndLink(without: apart, by: plan)
        }
    }

    private func compileAndLink(
        without apart: Compiler.Program.Apart, by plan: BuildPlan
    ) throws(Grader.Failure) -> Compiler.Outcome? {
        let own = names.filter { $0 != apart.name }
        let objects = own.map { $0 + ".o" }
        let linking = Linking(objects + [Self.checksObject], by: plan, in: self)
        defer { linking.end() }
        let early = onSpareCore { steps throws(Grader.Failure) in
            try steps.placeChecks(apart, by: plan)
        }
        defer { early?.end() }

        let inputs = own.flatMap { ["-primary-file", $0] } + [apart.name]
        let compiled = try step(frontend(plan) + ["-c"] + inputs + objects.flatMap { ["-o", $0] })
        guard compiled.succeeded || compiled.concernsOnlySubmission else { return nil }
        let hasChecks = if let early { try early.value() } else { try placeChecks(apart, by: plan) }
        // Even the submission's own errors depend on the checks: an error in them stops a full
        // compile before it notices a missing `return`.
        guard hasChecks else { return nil }
        guard compiled.succeeded else { return compiled }
        return try linking.outcome().succeeded ? compiled : nil
    }

    /// Puts the object of the checks into the build's folder, and returns whether they compile.
    private func placeChecks(
        _ apart: Compiler.Program.Apart, by plan: BuildPlan
    ) throws(Grader.Failure) -> Bool {
        guard let object = try compiledChecks(apart, by: plan) else { return false }
        // A linker may be waiting for the file, and must not see half of it.
        let path = folder.appendingPath(Self.checksObject)
        try Grader.Failure.catching("write to \(folder)") { () throws(SystemError) in
            try Files.create(path + ".part", with: object)
            guard rename((path + ".part").system, path.system) == 0 else { throw SystemError() }
        }
        return true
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
    private func withFiles<Result>(
        _ files: [ProgramSources.File], _ body: () throws(Grader.Failure) -> Result
    ) throws(Grader.Failure) -> Result {
        FolderTree.remove(folder)
        try Compiler.write(files, to: folder)
        // Code is not meant to read its checks when it runs.
        defer { for file in files { unlink(folder.appendingPath(file.name).system) } }
        return try body()
    }

    private func frontend(_ plan: BuildPlan) -> [String] {
        let replacements = [
            cache.modules: build.modules, BuildPlan.moduleName: build.program.module,
        ]
        return plan.frontend.map { replacements[$0] ?? $0 } + build.program.flags
    }

    /// Starts `work` beside this thread's, if there is a core for it.
    func onSpareCore<Value: Sendable>(
        _ work: @escaping @Sendable (BuildSteps) throws(Grader.Failure) -> Value
    ) -> SideWork<Value, Grader.Failure>? {
        guard compiler.hasSpareCore else { return nil }
        return SideWork(partOf: compiler.cancellation) { cancellation throws(Grader.Failure) in
            var steps = self
            steps.compiler.cancellation = cancellation
            return try work(steps)
        }
    }

    func read(_ file: String) -> [UInt8]? {
        let path = file.isAbsolutePath ? file : folder.appendingPath(file)
        return try? Files.read(path, limit: build.limits.fileBytes)
    }

    func step(
        _ arguments: [String], adjusting adjust: (inout Job) -> Void = { _ in }
    ) throws(Grader.Failure) -> Compiler.Outcome {
        var job = compiler.job(arguments, in: folder)
        job.limits = build.limits
        adjust(&job)
        let sandbox = build.isTrusted ? .unconfined : compiler.sandbox
        let result = try job.run(in: sandbox, until: compiler.cancellation)
        // Now, before anything is removed and there is room again.
        if !result.succeeded { try FolderTree.requireRoom(in: folder) }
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
