import LessonGrader
import LessonPlatform
import LessonSyntax
import LessonText

extension Flag {
    static let noSandbox: Flag = Flag("no-sandbox", help: "Runs code unconfined. Only for code that you trust.")
    static let maxSeconds: Flag = Flag(
        "max-seconds", .number(1...3600), help: "The most CPU time that a lesson may ask for. The default is 30.")
    static let maxMegabytes: Flag = Flag(
        "max-megabytes", .number(32...1 << 20), help: "The most memory that a lesson may ask for. The default is 2048.")

    /// The flags of every command that compiles.
    static let grading: [Flag] = [.noSandbox, .maxSeconds, .maxMegabytes]
}

extension Grader {
    init(_ arguments: Arguments, onWarming: @escaping @Sendable () -> Void) throws(CommandFailure) {
        var options: Options = Options()
        options.isConfined = !arguments.has(.noSandbox)
        options.ceilings.seconds = arguments.number(.maxSeconds) ?? options.ceilings.seconds
        options.ceilings.megabytes = arguments.number(.maxMegabytes) ?? options.ceilings.megabytes
        options.ceilings.crowding = ((arguments.number(.jobs) ?? 1) - 1) / Environment.processorCount + 1
        options.onWarming = onWarming
        do { try self.init(options) } catch { throw CommandFailure(error.description, help: error.help) }
    }

    init(_ arguments: Arguments, _ console: Console) throws(CommandFailure) {
        try self.init(arguments) { console.remarks.write([Line(Phrase.warming[.english], .faint)]) }
    }
}

/// Inside `Grader`, its own `Failure` hides ours.
typealias CommandFailure = Failure
