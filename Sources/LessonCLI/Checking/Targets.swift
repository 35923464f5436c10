import LessonLint
import LessonTerminalUI
import LessonWorkspace

/// The files that `check` or `fmt` is given.
struct Targets: Sendable {
    private static let standardInput: String = "-"

    let workspace: Workspace
    /// As the user named them.
    private let paths: [String]

    /// Reports the paths that are not there, and goes on with the others.
    init(_ arguments: Arguments, _ console: Console) throws(CommandFailure) {
        paths = arguments.operands.isEmpty ? ["."] : arguments.operands
        workspace = Workspace(
            inputs: paths.contains(Self.standardInput) ? [try Input.standardInput()] : [],
            paths: paths.filter { $0 != Self.standardInput })
        for missing in workspace.missingPaths {
            console.report(CommandFailure(missing.description))
        }
    }

    /// Whether every path was there.
    var isComplete: Bool { workspace.missingPaths.isEmpty }

    var includesStandardInput: Bool { paths.contains(Self.standardInput) }

    var isOnlyStandardInput: Bool { paths == [Self.standardInput] }

    /// Ends a run that met no lesson and no course.
    func nothingFound(to verb: String, passedOver: Int) throws(CommandFailure) -> ExitStatus {
        // The missing paths have explained it already.
        guard isComplete else { return .couldNotRun }
        throw CommandFailure(
            workspace.nothingFound(to: verb, in: paths, filesPassedOver: passedOver))
    }
}

extension CommandFailure {
    init(_ failure: CheckFailure) {
        self.init(failure.message, help: failure.help)
    }
}
