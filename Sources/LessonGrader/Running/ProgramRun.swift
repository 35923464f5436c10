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

        static func exit(status: Int32) -> Stop {
            Stop(
                verdict: .failed,
                message: "The program ended itself with exit(\(status)) before the checks had finished.")
        }
    }

    struct Frame {
        let function: String
        let file: String
        let line: Int
        let column: Int
    }

    package let output: String
    /// Standard error, without the runtime's report of a crash.
    private(set) var errors: String
    let events: [UInt8]
    package private(set) var status: Int32 = 0
    package private(set) var stop: Stop?

    init(_ result: JobResult, limits: Job.Limits, frames: () -> [Frame]) {
        (output, errors, events) = (result.outputText, result.errorText, result.channels[0])
        switch result.ending {
        case .exited(let status): self.status = status
        case .breached(let breach): stop = Stop(verdict: breach.verdict, message: breach.explanation(limits))
        case .signalled(let signal): stop = crash(signal: signal, limits: limits, frames: frames)
        }
    }

    private static let fatalLabels: [String] = ["Fatal error", "Precondition failed", "Assertion failed"]
    /// The runtime opens its report with these, and follows them with a stack trace.
    private static let reportOpenings: [String] = ["Could not cast value of type", "Simultaneous accesses to"]

    private mutating func crash(signal: Int32, limits: Job.Limits, frames: () -> [Frame]) -> Stop {
        if ["failed to allocate", "Could not allocate", "could not allocate", "bad_alloc"].contains(
            where: errors.includes)
        {
            errors = ""
            return Stop(verdict: .memoryLimit, message: JobResult.Breach.memory.explanation(limits))
        }
        let lines: [String] = errors.lines
        var cause: String?
        var reportedLine: Int?
        if let index = lines.lastIndex(where: { line in Self.reportOpenings.contains(where: line.hasPrefix) }) {
            cause = lines[index].split(separator: " ").filter { !$0.hasPrefix("(0x") }.map {
                $0.hasPrefix("0x") ? "a variable," : $0
            }.joined(separator: " ")
            errors = lines[..<index].map { $0 + "\n" }.joined()
        } else if let index = lines.lastIndex(where: { line in Self.fatalLabels.contains(where: line.includes) }) {
            // The runtime writes `Module/File.swift:12: Fatal error: message`.
            let parts: [Substring] = lines[index].split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
            let hasPlace: Bool = parts.count == 3 && Int(parts[1]) != nil
            cause = hasPlace ? parts[2].trimmed : lines[index]
            if hasPlace, parts[0].hasSuffix(Submission.fileName) { reportedLine = Int(parts[1]) }
            errors = lines[..<index].map { $0 + "\n" }.joined()
        }
        let stack: [Frame] = frames()
        let own: Frame? = stack.first { $0.file == Submission.fileName && $0.line > 0 }
        // A trap such as an overflow prints nothing. Its reason is the name of a frame in the debugging information.
        let trap: String = "Swift runtime failure: "
        cause =
            cause
            ?? stack.prefix(8).first { $0.function.hasPrefix(trap) }.map {
                "Fatal error: " + $0.function.dropFirst(trap.count)
            }
        let fallback: String =
            signal == SIGSEGV || signal == SIGBUS
            ? "It ran out of stack or touched memory that is not its own. Does a function call itself without end?"
            : "It was ended by signal \(signal) (\(String(cString: strsignal(signal))))."
        return Stop(
            verdict: .crashed, message: "The program crashed. " + (cause?.abridged(to: 1000) ?? fallback),
            line: reportedLine ?? own?.line,
            column: reportedLine == nil || reportedLine == own?.line ? own?.column ?? 0 : 0)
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
            Int(exactly: value).map { $0.counting("second") } ?? "\((value * 100).rounded() / 100) seconds"
        }
        return switch self {
        case .cpuTime:
            "The program was stopped after computing for \(seconds(limits.cpuSeconds)). Is there a loop that never ends?"
        case .wallTime:
            "The program was stopped after \(seconds(limits.wallSeconds)). Is it waiting for something that never comes?"
        case .memory:
            "The program needed more than \(limits.memoryBytes >> 20) MB of memory. Does an array or a string grow without end?"
        case .threads: "The program started more than \(limits.threads) threads. Does a loop start one each time round?"
        case .output:
            "The program printed more than \(limits.outputBytes >> 20) MB. Is there a print in a loop that never ends?"
        case .fileSize: "The program wrote a file larger than \(limits.fileBytes >> 20) MB."
        case .scratchSpace: "The program wrote more than \(limits.scratchBytes >> 20) MB of files."
        }
    }
}
