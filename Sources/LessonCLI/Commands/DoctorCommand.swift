import LessonGrader
import LessonPlatform
import LessonSyntax
import LessonText
import Sandbox

extension Command {
    static let doctor: Command = Command(
        name: "doctor", operands: "", operandCount: 0...0,
        summary: "Reports the toolchain, and proves each of the sandbox's guards.",
        details: """
            Each guard gets a harmless probe, aimed at a file, process or loopback listener made for it. \
            Exits 0 if code can be graded safely here, and 2 if not.
            """,
        ownFlags: []
    ) { arguments, console throws(Failure) in try DoctorRun(console: console).run(arguments) }
}

private struct DoctorRun {
    let console: Console

    func run(_ arguments: Arguments) throws(Failure) -> ExitStatus {
        fact("lesson", Program.version)
        fact("data", Environment.dataFolder ?? "no home folder, so nothing is saved")
        if let toolchain = try? Toolchain.find() { fact("toolchain", "\(toolchain.version), in \(toolchain.root)") }
        let grader: Grader = try Grader(arguments, console)
        fact("cache", grader.cacheFolder)
        switch grader.sandbox.mechanism {
        case .landlock(let abi): fact("sandbox", "Landlock (version \(abi)), seccomp and resource limits")
        case .seatbelt: fact("sandbox", "Seatbelt and resource limits")
        case .none: fact("sandbox", "none")
        }
        let proofs: [Prober.Proof]
        do { proofs = try prove(grader) } catch { throw Failure(error.description) }
        guard !proofs.contains(.broken) else {
            throw Failure("a guard does not hold, so do not grade code that you do not trust")
        }
        console.output.write([.blank, Line("Code can be graded here.", .good)])
        return .fine
    }

    private func prove(_ grader: Grader) throws(Grader.Failure) -> [Prober.Proof] {
        let scratch: ScratchFolder = try Grader.Failure.scratchFolder()
        defer { scratch.remove() }
        let prober: Prober = try Prober(grader, in: scratch.path)
        console.output.write([.blank, Line("Graded code…")])
        return try Guard.allCases.map { promise throws(Grader.Failure) in
            let proof: Prober.Proof = try prober.prove(promise, in: grader.sandbox)
            let mark: Span =
                proof == .holds ? Span("  ✓ ", .good) : proof == .broken ? Span("  ✗ ", .bad) : Span("  ? ", .caution)
            let remark: String = proof == .holds ? "" : proof == .broken ? ": NOT TRUE HERE" : ": cannot be tried here"
            console.output.write([Line([mark, Span(promise.promise + remark)])])
            return proof
        }
    }

    private func fact(_ name: String, _ value: String) {
        console.output.write([Line([Span(name.rightPadded(to: 11), .strong), Span(value)])])
    }
}
