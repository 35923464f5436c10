import LessonLint
import LessonRendering
import LessonSyntax
import LessonTerminalUI
import LessonWorkspace

extension Command {
    static let stamp: Command = .init(
        name: "stamp", operands: "PATH…", operandCount: 1...Int.max,
        summary: "Records that translations match their originals as they now read.",
        details: """
            PATH is a translation, or a folder with translations in it. From then on, `lesson \
            check` names each part of the original that changes. Exits 1 if a file that was named \
            is no translation, or if it or its original cannot be opened.
            """,
        ownFlags: []
    ) { arguments, console throws(CommandFailure) in
        let targets = try Targets(arguments, console)
        guard !targets.includesStandardInput else {
            throw CommandFailure("standard input cannot be stamped in place")
        }
        var run = StampRun(console: console)
        for input in targets.workspace.inputs { run.stamp(LoadedFile(input)) }
        return run.finish(isComplete: targets.isComplete)
    }
}

/// One run of `lesson stamp`.
private struct StampRun {
    let console: Console
    private var originals: Originals = .init()
    private var stamped: Int = 0
    private var current: Int = 0
    private var status: ExitStatus = .fine

    init(console: Console) {
        self.console = console
    }

    mutating func stamp(_ file: LoadedFile) {
        let path = file.input.path
        guard !file.isUnrelated else { return }
        guard file.isUsable else {
            console.explain(unusable: file)
            return refuse("cannot open \(path)")
        }
        guard let original = originals.original(of: file) else {
            guard !file.input.wasWalked else { return }
            return refuse(
                "\(path) is no translation",
                help: "Its original has the same id and another language, in the same site.")
        }
        guard original.isUsable else {
            console.explain(unusable: original)
            return refuse("cannot open \(original.input.path), the original of \(path)")
        }
        let stamp = Stamp(of: original)
        if file.document.root.flatMap(Stamp.init(in:)) == stamp {
            current += 1
        } else if console.replace(path, with: stamp.applied(to: file)) {
            console.output.write([Line(path)])
            stamped += 1
        } else {
            status = .couldNotRun
        }
    }

    func finish(isComplete: Bool) -> ExitStatus {
        var summary = "Stamped \(stamped.counting("translation"))."
        if current > 0 { summary += " \(current.counting("stamp was", "stamps were")) current." }
        console.remarks.write([Line(summary)])
        return isComplete ? status : .couldNotRun
    }

    private mutating func refuse(_ message: String, help: String? = nil) {
        console.report(CommandFailure(message, help: help))
        if status == .fine { status = .faultsFound }
    }
}
