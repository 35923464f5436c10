import LessonGrading
import LessonLint
import LessonLocale
import LessonModel
import LessonPlatform
import LessonRendering
import LessonSyntax
import LessonTerminalUI
import LessonVerify

extension Flag {
    static let noSandbox: Flag = .init(
        "no-sandbox", help: "Runs code unconfined. Only for code that you trust.")
    static let maxSeconds: Flag = .init(
        "max-seconds", .number(1...3600),
        help: "The most CPU time that a lesson may ask for. The default is 30.")
    static let maxMegabytes: Flag = .init(
        "max-megabytes", .number(32...1 << 20),
        help: "The most memory that a lesson may ask for. The default is 2048.")

    /// The flags of every command that compiles.
    static let grading: [Flag] = [.noSandbox, .maxSeconds, .maxMegabytes]
}

extension Grader.Options {
    init(_ arguments: Arguments) {
        self.init()
        isConfined = !arguments.has(.noSandbox)
        showsHiddenChecks = arguments.has(GradeFlags.showHidden)
        ceilings.seconds = arguments.number(.maxSeconds) ?? ceilings.seconds
        ceilings.megabytes = arguments.number(.maxMegabytes) ?? ceilings.megabytes
    }
}

extension Grader {
    /// How many jobs to run at once, which is no more than this process can open files for.
    static func jobs(asking asked: Int?) -> Int {
        let wanted = min(asked ?? Environment.processorCount, Int(Int16.max))
        Resource.openFiles.raiseLimit(to: wanted * openFilesOfJob)
        return max(1, min(wanted, Resource.openFiles.limit / openFilesOfJob))
    }

    /// With an assignment, only the tools for its language have to be there.
    init(
        _ arguments: Arguments, speaking language: Language = .english,
        for assignment: Assignment? = nil, hasSpareCore: Bool = false,
        onWarming: @escaping @Sendable () -> Void
    ) throws(CommandFailure) {
        var options = Options(arguments)
        options.language = language
        options.onWarming = onWarming
        options.requiresSwift = assignment == nil
        options.hasSpareCore = hasSpareCore
        do {
            try self.init(options)
            if let assignment { try requireTools(for: assignment) }
        } catch {
            throw CommandFailure(error.description, help: error.help)
        }
    }

    init(_ arguments: Arguments, _ console: Console) throws(CommandFailure) {
        try self.init(arguments) { console.remarks.write([Line(Phrase.warming[.english], .faint)]) }
    }
}

extension Grader {
    /// For `--compile`, which needs a Swift toolchain unless no file has Swift to prove.
    init(proving outcome: Checker.Outcome, _ arguments: Arguments, _ console: Console)
        throws(CommandFailure)
    {
        do {
            try self.init(arguments, console)
        } catch {
            var options = Options(arguments)
            options.requiresSwift = false
            guard !CompileCheck.needsSwift(outcome), let grader = try? Grader(options) else {
                throw error
            }
            self = grader
        }
    }
}
