import LessonGrading
import LessonLocale
import LessonRendering
import LessonSyntax
import LessonTerminalUI

extension Flag {
    static let noSandbox: Flag = Flag(
        "no-sandbox", help: "Runs code unconfined. Only for code that you trust.")
    static let maxSeconds: Flag = Flag(
        "max-seconds", .number(1...3600),
        help: "The most CPU time that a lesson may ask for. The default is 30.")
    static let maxMegabytes: Flag = Flag(
        "max-megabytes", .number(32...1 << 20),
        help: "The most memory that a lesson may ask for. The default is 2048.")

    /// The flags of every command that compiles.
    static let grading: [Flag] = [.noSandbox, .maxSeconds, .maxMegabytes]
}

extension Grader.Options {
    init(_ arguments: Arguments) {
        self.init()
        isConfined = !arguments.has(.noSandbox)
        ceilings.seconds = arguments.number(.maxSeconds) ?? ceilings.seconds
        ceilings.megabytes = arguments.number(.maxMegabytes) ?? ceilings.megabytes
    }
}

extension Grader {
    init(
        _ arguments: Arguments, speaking language: Language = .english,
        onWarming: @escaping @Sendable () -> Void
    ) throws(CommandFailure) {
        var options = Options(arguments)
        options.language = language
        options.onWarming = onWarming
        do {
            try self.init(options)
        } catch {
            throw CommandFailure(error.description, help: error.help)
        }
    }

    init(_ arguments: Arguments, _ console: Console) throws(CommandFailure) {
        try self.init(arguments) { console.remarks.write([Line(Phrase.warming[.english], .faint)]) }
    }
}
