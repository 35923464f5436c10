import LessonLocale
import LessonModel
import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

extension Job {
    /// What goes before a command to run it in a folder of the user's, which cannot be a job's
    /// own, since that is held to a size.
    static func starter(in folder: String) -> [String] {
        ["/bin/sh", "-c", #"cd "$0" && exec "$@""#, Files.resolve(folder) ?? "/"]
    }

    /// Runs it, or fails as a grader does.
    func run(in sandbox: Sandbox, until cancellation: Cancellation) throws(Grader.Failure)
        -> JobResult
    {
        do {
            return try sandbox.run(self, until: cancellation)
        } catch {
            throw Grader.Failure(error)
        }
    }

    /// The same for the code that is judged, which is not blamed for being killed from outside.
    func runJudged(in sandbox: Sandbox, until cancellation: Cancellation) throws(Grader.Failure)
        -> JobResult
    {
        let result = try run(in: sandbox, until: cancellation)
        guard result.ending == .signalled(SIGKILL) else { return result }
        throw Grader.Failure(
            description: "the code was killed, as happens when the machine runs out of memory",
            help: "Try again, with fewer --jobs.")
    }
}

extension JobResult {
    /// Why an interpreter ended, for a run that has not done all that it should.
    func stop(under limits: Job.Limits, in language: Language) -> (
        verdict: Grade.Verdict, message: String
    ) {
        switch ending {
        case .breached(let breach): (breach.verdict, breach.explanation(limits)[language])
        case .exited(let status): (.failed, Remark.exited(status: status)[language])
        case .signalled: (.crashed, Phrase.crashed[language])
        }
    }
}

extension JobResult.Breach {
    var verdict: Grade.Verdict {
        switch self {
        case .cpuTime, .wallTime: .timeLimit
        case .memory, .threads: .memoryLimit
        case .output, .events, .fileSize, .scratchSpace: .outputLimit
        }
    }

    func explanation(_ limits: Job.Limits) -> Remark {
        switch self {
        case .cpuTime: .computedTooLong(seconds: limits.cpuSeconds.twoDecimals)
        case .wallTime: .waitedTooLong(seconds: limits.wallSeconds.twoDecimals)
        case .memory: .usedTooMuchMemory(megabytes: limits.memoryBytes >> 20)
        case .threads: .startedTooManyThreads(limits.threads)
        case .output: .printedTooMuch(megabytes: limits.outputBytes >> 20)
        case .events: .reportedTooMuch(megabytes: limits.eventBytes >> 20)
        case .fileSize: .wroteTooLargeAFile(megabytes: limits.fileBytes >> 20)
        case .scratchSpace: .wroteTooManyFiles(megabytes: limits.scratchBytes >> 20)
        }
    }
}
