import LessonGrading
import LessonLocale
import LessonModel
import LessonProcess
import LessonSyntax
import Sandbox

/// What the compiler said of some files.
struct Compilation: Sendable, Codable {
    let succeeded: Bool
    /// Whether it ended by itself, rather than by a crash or at a limit.
    let didFinish: Bool
    /// By the file's name, in the order of its lines. Those of no file have the empty name.
    let errors: [String: [CodeFault]]

    fileprivate init(_ outcome: Compiler.Outcome) {
        succeeded = outcome.succeeded
        didFinish = outcome.succeeded || outcome.ending == .exited(1)
        errors = Dictionary(grouping: outcome.errors) { $0.file ?? "" }.mapValues { messages in
            messages.map { CodeFault(line: $0.line, column: $0.column, text: $0.text) }
                .sorted { ($0.line, $0.column) < ($1.line, $1.column) }
        }
    }

    /// A failure without a place in the code may be the machine's.
    fileprivate var isLasting: Bool {
        succeeded || (didFinish && !errors.isEmpty && errors[""] == nil)
    }
}

/// Why a program did not end well.
struct ProgramStop: Sendable, Hashable, Codable {
    let verdict: Grade.Verdict
    let message: String

    var isLimit: Bool { verdict.isLimit }
}

/// One run of a whole program.
struct RecordedRun: Sendable, Hashable, Codable {
    let output: String
    let stop: ProgramStop?
}

/// What came of building a program and running it several times.
struct Execution: Sendable, Codable {
    var buildErrors: [String] = []
    /// Each different run, once. There is none if the program was not built.
    var runs: [RecordedRun] = []
}

/// Parses, compiles and runs a lesson's Swift in the sandbox, unless the cache has the result.
struct CachingCompiler: Sendable {
    private var compiler: Compiler
    private let cache: ResultCache
    private let ceilings: Grader.Ceilings
    private let swiftVersion: Int
    private let language: Language
    /// Whether a run is for a learner to watch. It is then made once, and never cached.
    var isLive: Bool = false

    /// A program gets the usual time for each of its blocks, up to this many.
    private static let mostAllowances: Int = 4

    init(_ grader: Grader, swiftVersion: Int, until cancellation: Cancellation = .init())
        throws(Grader.Failure)
    {
        language = grader.options.language
        var compiler = try grader.compiler(swiftVersion: swiftVersion, until: cancellation)
        // A program can print its module's name, and this is the one that `swiftc` gives it.
        compiler.moduleName = "main"
        self.compiler = compiler
        self.swiftVersion = swiftVersion
        cache = ResultCache(grader)
        ceilings = grader.options.ceilings
    }

    var cancellation: Cancellation {
        get { compiler.cancellation }
        set { compiler.cancellation = newValue }
    }

    /// The syntax errors of each text. Files do not affect each other's syntax, so one process
    /// parses them all.
    func syntaxFaults(in texts: [String]) throws(Grader.Failure) -> [[CodeFault]] {
        guard !texts.isEmpty else { return [] }
        let files = texts.enumerated().map { (name: "Text\($0).swift", text: $1) }
        let compilation = try compile(files, for: .syntax)
        guard compilation.didFinish else {
            guard texts.count > 1 else { return [[CodeFault(text: "the compiler did not finish")]] }
            return try syntaxFaults(in: Array(texts[..<(texts.count / 2)]))
                + syntaxFaults(in: Array(texts[(texts.count / 2)...]))
        }
        // Only a `main.swift` may have statements, and each block will stand in one.
        return files.map { file in
            (compilation.errors[file.name] ?? []).filter { !$0.text.includes("at the top level") }
        }
    }

    func compile(_ program: BlockProgram) throws(Grader.Failure) -> Compilation {
        try compile(Self.files(for: program.source()), for: .diagnostics)
    }

    /// - Parameter isAlone: Whether it is one block's own program. A batch gets no more time than
    ///   the least of its blocks would.
    func run(_ program: BlockProgram, isAlone: Bool) throws(Grader.Failure) -> Execution {
        let files = Self.files(for: program.source(isMarked: true))
        let allowances = isAlone ? min(program.blocks.count, Self.mostAllowances) : 1
        let seconds = ceilings.limits().cpuSeconds * Double(allowances)
        let limits = ceilings.limits(asking: SwiftTask.Limits(seconds: seconds))
        if isLive { return try execute(files, times: 1, within: ceilings.limits()) }
        let traits = program.traits
        return try cache.value(for: key("run for \(seconds)", files)) { execution in
            // What chance or the clock gave today says nothing of tomorrow.
            !traits.contains(.usesChance) && !execution.runs.isEmpty
                && execution.runs.allSatisfy { $0.stop?.verdict != .timeLimit }
        } else: { () throws(Grader.Failure) in
            try execute(files, times: Self.numberOfRuns(for: traits), within: limits)
        }
    }

    private static func numberOfRuns(for traits: Traits) -> Int {
        if traits.contains(.usesChance) { return 64 }
        if traits.contains(.hashes) { return Repeats.forHashing }
        return traits.isDisjoint(with: [.startsWork, .awaits]) ? 2 : 8
    }

    private static func files(for source: String) -> [ProgramSources.File] {
        ProgramSources.files(running: source, named: "Lesson.swift")
    }

    private func key(_ action: String, _ files: [ProgramSources.File]) -> [String] {
        [action, String(swiftVersion)] + files.map(\.text)
    }

    private func compile(_ files: [ProgramSources.File], for goal: Compiler.Goal)
        throws(Grader.Failure) -> Compilation
    {
        try cache.value(for: key(goal.rawValue, files), isLasting: \.isLasting) {
            () throws(Grader.Failure) in
            let scratch = try ScratchFolder.forGrading()
            defer { scratch.remove() }
            return Compilation(try compiler.compile(files, in: scratch.path + "/build", for: goal))
        }
    }

    private func execute(_ files: [ProgramSources.File], times: Int, within limits: Job.Limits)
        throws(Grader.Failure) -> Execution
    {
        let scratch = try ScratchFolder.forGrading()
        defer { scratch.remove() }
        let folder = scratch.path + "/build"
        let outcome = try compiler.compile(files, in: folder, for: .program)
        guard outcome.succeeded else { return Execution(buildErrors: outcome.errors.map(\.text)) }

        var program = BuiltProgram(folder: folder, compiler: compiler, limits: limits)
        program.language = language
        let deadline = ContinuousClock.now + Repeats.time
        var runs: [RecordedRun] = []
        for _ in 0..<times {
            let run = RecordedRun(try program.run())
            if !runs.contains(run) { runs.append(run) }
            if run.stop?.isLimit == true || ContinuousClock.now > deadline { break }
        }
        return Execution(runs: runs)
    }
}

extension RecordedRun {
    fileprivate init(_ run: ProgramRun) {
        output = run.output
        stop = run.failure.map { ProgramStop(verdict: $0.verdict, message: $0.message) }
    }
}
