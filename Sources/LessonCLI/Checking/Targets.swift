import LessonLoading
import LessonSyntax

/// The files that `check` or `fmt` is given.
struct Targets {
    let inputs: [Input]
    private let paths: [String]
    private let walk: FolderWalk

    /// Whether every path was there. Those that were not have been reported.
    var isComplete: Bool { walk.missing.isEmpty }

    init(_ arguments: Arguments, _ console: Console) throws(Failure) {
        paths = arguments.operands.isEmpty ? ["."] : arguments.operands
        walk = FolderWalk(paths.filter { $0 != "-" })
        inputs = (paths.contains("-") ? [try Input.standardInput()] : []) + walk.inputs
        for missing in walk.missing { console.report(Failure("\(missing.path): \(missing.cause)")) }
    }

    func nothingFound(to verb: String, passedOver count: Int) throws(Failure) -> ExitStatus {
        guard isComplete else { return .couldNotRun }
        throw Failure(
            "nothing to \(verb): no lesson or course in \(paths.joined(separator: ", "))", help: passedOver(count))
    }

    func passedOver(_ files: Int) -> String? {
        let parts: [String] = [(files, "other JSON file"), (walk.foldersPassedOver, "folder")].filter { $0.0 > 0 }.map {
            $0.counting($1)
        }
        return parts.isEmpty ? nil : "Passed over \(parts.joined(separator: " and "))."
    }
}
