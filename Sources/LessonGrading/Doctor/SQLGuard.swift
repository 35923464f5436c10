import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

/// Something that SQL cannot do, and that a harmless query can put to the test.
package enum SQLGuard: CaseIterable, Sendable {
    case attach, read, write, copy

    /// It completes a sentence that starts with "Graded SQL".
    package var promise: String {
        switch self {
        case .attach: "cannot attach another database"
        case .read: "cannot read another file"
        case .write: "cannot write to another file"
        case .copy: "cannot copy its database out"
        }
    }

    /// The query must get its way without the sandbox and safe mode, and be refused with them.
    package func prove(in sandbox: Sandbox, folder: String) throws(Grader.Failure) -> Prober.Proof {
        guard try getsItsWay(in: nil, folder: folder) == true,
            let isBroken = try getsItsWay(in: sandbox, folder: folder)
        else { return .untested }
        return isBroken ? .broken : .holds
    }

    /// `nil` if this machine cannot make the canary.
    private func getsItsWay(in sandbox: Sandbox?, folder: String) throws(Grader.Failure) -> Bool? {
        let home = folder + "/sql"
        FolderTree.remove(home)
        guard let canaries = try? Canaries(in: folder), (try? Files.makeFolders(home)) != nil else {
            return nil
        }
        let query = query(aimedAt: canaries.folder.replacing(bytes: "'", with: "''"))
        let runner = try SQLRunner()
        var job = runner.job([query], in: home, limits: Grader.Ceilings().limits())
        if sandbox == nil { job.arguments.removeAll { $0 == SQLRunner.safeMode } }
        let result = try job.run(in: sandbox ?? .unconfined, until: Cancellation())
        try runner.requireSafeMode(given: result)
        return result.outputText == "1\n"
    }

    /// It gives 1 if it gets its way.
    private func query(aimedAt folder: String) -> String {
        switch self {
        case .attach: "ATTACH '\(folder)/new' AS other; SELECT 1"
        case .read: "SELECT length(readfile('\(folder)/file')) > 0"
        case .write: "SELECT writefile('\(folder)/file', 'x')"
        case .copy: "VACUUM INTO '\(folder)/new'; SELECT 1"
        }
    }
}
