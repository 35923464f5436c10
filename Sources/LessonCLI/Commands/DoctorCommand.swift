import LessonGrading
import LessonPlatform
import LessonProcess
import LessonRendering
import LessonSyntax
import LessonTerminalUI
import Sandbox

extension Command {
    static let doctor: Command = .init(
        name: "doctor", operands: "", operandCount: 0...0,
        summary: "Names what is missing here, and proves each of the sandbox's guards.",
        details: """
            Each guard gets a harmless probe, aimed at a file, process or loopback listener made for it. \
            Exits 0 if code can be graded safely here, and 2 if not.
            """,
        ownFlags: []
    ) { arguments, console throws(CommandFailure) in try DoctorRun(console: console).run(arguments)
    }
}

/// One run of `lesson doctor`.
private struct DoctorRun {
    let console: Console

    func run(_ arguments: Arguments) throws(CommandFailure) -> ExitStatus {
        let examination = Examination(Grader.Options(arguments))
        describe(examination)
        for fault in examination.faults { console.report(failure(for: fault)) }
        // Python and SQL can be graded without Swift, so their guards are proved without it too.
        let grader = examination.faults.isEmpty ? try Grader(arguments, console) : nil
        let proofs: [Prober.Proof]
        do {
            proofs = try prove(examination, swift: grader)
        } catch {
            throw failure(for: error)
        }
        guard !proofs.contains(.broken) else {
            throw CommandFailure(
                "a guard does not hold, so do not grade code that you do not trust")
        }
        guard grader != nil else { return .couldNotRun }
        console.output.write([.blank, Line("Code can be graded here.", .good)])
        return .fine
    }

    private func describe(_ examination: Examination) {
        fact("lesson", Program.version)
        fact("data", Environment.dataFolder ?? "no home folder, so nothing is saved")
        fact("toolchain", examination.toolchain.map { "\($0.version), in \($0.root)" })
        fact("cache", examination.cacheFolder)
        fact("sandbox", examination.sandbox.map { name(of: $0.mechanism) })
        if let toolchain = examination.toolchain { fact("symbolizer", toolchain.symbolizer) }
        fact("curl", examination.curl)
        fact("python3", examination.python)
        fact("sqlite3", examination.sqlite)
        fact("unzip", examination.unzip)
        for gap in examination.gaps {
            console.output.write([.blank, Line(gap.description, .caution), Line("  " + gap.help)])
        }
    }

    private func name(of mechanism: Sandbox.Mechanism) -> String {
        switch mechanism {
        case .landlock(let abi): "Landlock (version \(abi)), seccomp and resource limits"
        case .seatbelt: "Seatbelt and resource limits"
        case .none: "none"
        }
    }

    private func failure(for fault: Grader.Failure) -> CommandFailure {
        let leadsBackHere = fault.help?.contains("lesson doctor") == true
        return CommandFailure(fault.description, help: leadsBackHere ? nil : fault.help)
    }

    private func prove(_ examination: Examination, swift grader: Grader?) throws(Grader.Failure)
        -> [Prober.Proof]
    {
        guard let sandbox = examination.sandbox else { return [] }
        let scratch = try ScratchFolder.forGrading()
        defer { scratch.remove() }
        var proofs: [Prober.Proof] = []
        if let grader { proofs += try proveSwift(with: grader, in: scratch.path) }
        if examination.python != nil { proofs += try provePython(in: sandbox, scratch.path) }
        if examination.sqlite != nil { proofs += try proveSQL(in: sandbox, scratch.path) }
        return proofs
    }

    private func proveSwift(with grader: Grader, in folder: String) throws(Grader.Failure)
        -> [Prober.Proof]
    {
        let prober = try Prober(grader, in: folder)
        console.output.write([.blank, Line("Graded code…")])
        return try Guard.allCases.map { promise throws(Grader.Failure) in
            let proof = try prober.prove(promise, in: grader.sandbox)
            console.output.write([line(for: proof, of: promise.promise)])
            return proof
        }
    }

    /// The guards are Swift's again, so only those that do not hold are spelt out.
    private func provePython(in sandbox: Sandbox, _ folder: String) throws(Grader.Failure)
        -> [Prober.Proof]
    {
        let prober = try Prober(ofPythonIn: folder, sandbox: sandbox)
        console.output.write([.blank, Line("Graded Python…")])
        let proofs = try Guard.allCases.map { promise throws(Grader.Failure) in
            let proof = try prober.prove(promise, in: sandbox)
            if proof != .holds { console.output.write([line(for: proof, of: promise.promise)]) }
            return proof
        }
        let held = proofs.count { $0 == .holds }
        guard held > 0 || proofs.contains(.broken) else {
            throw Grader.Failure(unrunnable: "python3")
        }
        guard !proofs.contains(.broken) else { return proofs }
        console.output.write([
            line(for: .holds, of: "is held by \(held) of the \(proofs.count) guards")
        ])
        return proofs
    }

    private func proveSQL(in sandbox: Sandbox, _ folder: String) throws(Grader.Failure)
        -> [Prober.Proof]
    {
        console.output.write([.blank, Line("Graded SQL…")])
        return try SQLGuard.allCases.map { promise throws(Grader.Failure) in
            let proof = try promise.prove(in: sandbox, folder: folder)
            console.output.write([line(for: proof, of: promise.promise)])
            return proof
        }
    }

    private func line(for proof: Prober.Proof, of promise: String) -> Line {
        switch proof {
        case .holds: Line([Span("  ✓ ", .good), Span(promise)])
        case .broken: Line([Span("  ✗ ", .bad), Span(promise + ": NOT TRUE HERE")])
        case .untested: Line([Span("  ? ", .caution), Span(promise + ": cannot be tried here")])
        }
    }

    private func fact(_ name: String, _ value: String?) {
        let found = value.map { Span($0) } ?? Span("missing", .caution)
        console.output.write([Line([Span(name.rightPadded(to: 11), .strong), found])])
    }
}
