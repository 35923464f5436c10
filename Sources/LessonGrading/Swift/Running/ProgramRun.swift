import LessonModel
import LessonPlatform
import LessonSyntax
import Sandbox

/// How one run of a program went, in words for a beginner.
package struct ProgramRun {
    /// Why a program did not reach its end.
    package struct Stop {
        package let verdict: Grade.Verdict
        package let message: String
        /// In the submission.
        var line: Int?
        var column: Int = 0
        /// Whether it touched memory that is not its own, for which the runtime gives no reason.
        var isBadAccess: Bool = false

        static func exit(status: Int32) -> Stop {
            Stop(
                verdict: .failed,
                message:
                    "The program ended itself with exit(\(status)) before the checks had finished.")
        }
    }

    package let output: String
    /// Standard error, without the runtime's report of a crash.
    private(set) var errors: String
    let events: [UInt8]
    package private(set) var status: Int32 = 0
    package internal(set) var stop: Stop?

    init(_ result: JobResult, limits: Job.Limits, backtrace: () -> Backtrace) {
        output = result.outputText
        errors = result.errorText
        events = result.channels[0]
        switch result.ending {
        case .exited(let status): self.status = status
        case .breached(let breach):
            stop = Stop(verdict: breach.verdict, message: breach.explanation(limits))
        case .signalled(let signal):
            stop = crash(signal: signal, limits: limits, backtrace: backtrace)
        }
    }

    /// Why the program ended, for a run that left checks unfinished.
    var stopOrExit: Stop { stop ?? .exit(status: status) }

    private static let fatalLabels: [String] = [
        "Fatal error", "Precondition failed", "Assertion failed",
    ]
    /// The runtime opens its report with these, and follows them with a stack trace.
    private static let reportOpenings: [String] = [
        "Could not cast value of type", "Simultaneous accesses to",
    ]

    private static let allocationFailures: [String] = [
        "failed to allocate", "Could not allocate", "could not allocate", "bad_alloc",
    ]

    /// What the runtime wrote about a crash.
    private struct Report {
        let cause: String
        /// In the submission.
        var line: Int?
    }

    private mutating func crash(signal: Int32, limits: Job.Limits, backtrace: () -> Backtrace)
        -> Stop
    {
        if Self.allocationFailures.contains(where: errors.includes) {
            errors = ""
            return Stop(verdict: .memoryLimit, message: JobResult.Breach.memory.explanation(limits))
        }
        let report = takeReport()
        let stack = backtrace()
        let cause = (report?.cause ?? stack.trap)?.abridged(to: 1000) ?? Self.guess(from: signal)
        let frame = stack.frames.first { $0.file == SwiftSubmission.fileName && $0.line > 0 }
        var stop = Stop(verdict: .crashed, message: "The program crashed. " + cause)
        stop.isBadAccess = report == nil && stack.trap == nil && [SIGSEGV, SIGBUS].contains(signal)
        stop.line = report?.line ?? frame?.line
        if let frame, frame.line == stop.line { stop.column = frame.column }
        return stop
    }

    /// Removes the runtime's report, and all that follows it, from `errors`.
    private mutating func takeReport() -> Report? {
        let lines = errors.lines
        let opening = lines.lastIndex { Self.reportOpenings.contains(where: $0.hasPrefix) }
        let fatal = lines.lastIndex { Self.fatalLabels.contains(where: $0.includes) }
        guard let index = opening ?? fatal else { return nil }
        errors = lines[..<index].map { $0 + "\n" }.joined()
        if opening != nil { return Report(cause: Self.withoutAddresses(lines[index])) }
        // The runtime writes `Module/File.swift:12: Fatal error: message`.
        let parts = lines[index].split(
            separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
        guard parts.count == 3, let line = Int(parts[1]) else { return Report(cause: lines[index]) }
        let isInSubmission = parts[0].hasSuffix(SwiftSubmission.fileName)
        return Report(cause: parts[2].trimmed, line: isInSubmission ? line : nil)
    }

    private static func withoutAddresses(_ line: String) -> String {
        let words = line.split(separator: " ").filter { !$0.hasPrefix("(0x") }
        return words.map { $0.hasPrefix("0x") ? "a variable," : $0 }.joined(separator: " ")
    }

    private static func guess(from signal: Int32) -> String {
        switch signal {
        case SIGSEGV, SIGBUS:
            "It ran out of stack or touched memory that is not its own. Does a function call itself without end?"
        default: "It was ended by signal \(signal) (\(String(cString: strsignal(signal))))."
        }
    }
}

extension JobResult.Breach {
    var verdict: Grade.Verdict {
        switch self {
        case .cpuTime, .wallTime: .timeLimit
        case .memory, .threads: .memoryLimit
        case .output, .fileSize, .scratchSpace: .outputLimit
        }
    }

    func explanation(_ limits: Job.Limits) -> String {
        func seconds(_ value: Double) -> String {
            Int(exactly: value).map { $0.counting("second") }
                ?? "\((value * 100).rounded() / 100) seconds"
        }
        return switch self {
        case .cpuTime:
            "The program was stopped after computing for \(seconds(limits.cpuSeconds)). That looks like an endless loop."
        case .wallTime:
            "The program was stopped after \(seconds(limits.wallSeconds)). Is it waiting for something that never comes?"
        case .memory:
            "The program needed more than \(limits.memoryBytes >> 20) MB of memory. Does an array or a string grow without end?"
        case .threads:
            "The program started more than \(limits.threads) threads. Does a loop start one each time round?"
        case .output:
            "The program printed more than \(limits.outputBytes >> 20) MB. Is there a print in a loop that never ends?"
        case .fileSize: "The program wrote a file larger than \(limits.fileBytes >> 20) MB."
        case .scratchSpace: "The program wrote more than \(limits.scratchBytes >> 20) MB of files."
        }
    }
}
