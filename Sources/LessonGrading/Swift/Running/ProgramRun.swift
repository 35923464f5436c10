import LessonLocale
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
    }

    package let output: String
    /// Standard error, without the runtime's report of a crash.
    private(set) var errors: String
    let events: [UInt8]
    package private(set) var status: Int32 = 0
    package internal(set) var stop: Stop?

    private let language: Language

    init(_ result: JobResult, limits: Job.Limits, language: Language, backtrace: () -> Backtrace) {
        self.language = language
        output = result.outputText
        errors = result.errorText
        events = result.channels[0]
        switch result.ending {
        case .exited(let status): self.status = status
        case .breached(let breach):
            stop = Stop(verdict: breach.verdict, message: breach.explanation(limits)[language])
        case .signalled(let signal):
            stop = crash(signal: signal, limits: limits, backtrace: backtrace)
        }
    }

    /// Why the program ended, for a run that left checks unfinished.
    var stopOrExit: Stop {
        stop ?? Stop(verdict: .failed, message: Remark.exited(status: status)[language])
    }

    /// Why a program that was to run to its end did not end well.
    package var failure: Stop? {
        guard stop == nil, status != 0 else { return stop }
        return Stop(verdict: .failed, message: Remark.endedWith(status: status)[language])
    }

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
            return Stop(
                verdict: .memoryLimit,
                message: JobResult.Breach.memory.explanation(limits)[language])
        }
        let report = takeReport()
        let stack = backtrace()
        let cause =
            (report?.cause ?? stack.trap)?.abridged(to: 1000) ?? Self.guess(from: signal)[language]
        let frame = stack.frames.first { $0.file == SwiftSubmission.fileName && $0.line > 0 }
        var stop = Stop(verdict: .crashed, message: Remark.crashed(cause: cause)[language])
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
        let words = withoutContexts(line).split(separator: " ").filter { !$0.hasPrefix("(0x") }
        return words.map { $0.hasPrefix("0x") ? "a variable," : $0 }.joined(separator: " ")
    }

    /// The runtime calls a function's own type `Module.(unknown context at $5a0c).Name`.
    private static func withoutContexts(_ line: String) -> String {
        let steps = line.split(separator: ".", omittingEmptySubsequences: false)
        return steps.filter { !$0.hasPrefix("(unknown context") }.joined(separator: ".")
    }

    private static func guess(from signal: Int32) -> Remark {
        switch signal {
        case SIGSEGV, SIGBUS: .badAccess
        default: .signalled("\(signal) (\(String(cString: strsignal(signal))))")
        }
    }
}
