import LessonGrading
import LessonLint
import LessonSyntax

extension Command {
    static let check: Command = .init(
        name: "check",
        operands: "[PATH…]",
        operandCount: 0...Int.max,
        summary: "Finds every fault in lessons and courses.",
        details: """
            PATH is a file, a folder or - for standard input, and the default is the current \
            folder. The nearest .lesson.json sets the rules. Exits 0 if there is no error, 1 if \
            there is one, and 2 if the check could not be made.
            """,
        ownFlags: CheckFlags.all + Flag.grading
    ) { arguments, console throws(CommandFailure) in
        try CheckRun(arguments, console).run()
    }
}

/// The flags of `check`.
enum CheckFlags {
    /// The values of `--format`.
    enum Format: String, CaseIterable {
        case text, json, github, sarif, junit
    }

    static let all: [Flag] = [
        format, strict, select, ignore, fix, unsafeFixes, diff, compile, mutants, links, baseline,
        writeBaseline, .jobs,
    ]

    static let format: Flag = .init(
        "format", .cases(of: Format.self), help: "The report's format. The default is text.")
    static let strict: Flag = .init("strict", help: "Warnings fail the check too.")
    static let select: Flag = .init(
        "select", .text("RULES"),
        help: """
            Runs only these rules or groups, with commas between. `default` and `all` are groups.
            """)
    static let ignore: Flag = .init(
        "ignore", .text("RULES"), help: "Leaves these rules or groups out.")
    static let fix: Flag = .init(
        "fix", help: "Makes the safe fixes, and leaves every other byte as it is.")
    static let unsafeFixes: Flag = .init(
        "unsafe-fixes", help: "Also makes the fixes that are worth a look.")
    static let diff: Flag = .init(
        "diff", help: "Shows what the fixes would change, and exits 1 if that is anything.")
    static let compile: Flag = .init(
        "compile", help: "Has the compiler prove the code, in the sandbox.")
    static let mutants: Flag = .init(
        "mutants",
        help: "With --compile, finds wrong changes to a solution that still pass its checks.")
    static let links: Flag = .init(
        "links", help: "Asks whether outside links lead anywhere. Nothing else uses the network.")
    static let baseline: Flag = .init(
        "baseline", .text("FILE"), help: "Lets the faults that FILE lists stand.")
    static let writeBaseline: Flag = .init(
        "write-baseline", .text("FILE"), help: "Lists the faults that are found in FILE.")
}

extension CheckOptions {
    init(_ arguments: Arguments) {
        func names(after flag: Flag) -> [String] {
            arguments.all(flag).flatMap { $0.split(separator: ",") }.map(\.trimmed)
        }
        self.init(
            select: arguments.has(CheckFlags.select) ? names(after: CheckFlags.select) : nil,
            ignore: names(after: CheckFlags.ignore),
            // A baseline that is being written applies at once.
            baseline: arguments.text(CheckFlags.writeBaseline)
                ?? arguments.text(CheckFlags.baseline))
        let proving = [CheckFlags.compile, CheckFlags.mutants, CheckFlags.links]
        provedFlags = Set(proving.filter(arguments.has).map(\.name))
        jobs = Grader.jobs(asking: arguments.number(.jobs))
    }
}
