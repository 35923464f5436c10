import LessonLint
import LessonPlatform
import LessonRendering
import LessonSyntax
import LessonTerminalUI

/// `check --fix`, `--unsafe-fixes` and `--diff`.
struct FixRun: Sendable {
    /// What saving the fixes came to.
    struct Tally {
        var faultsFixed: Int = 0
        var couldWriteAll: Bool = true
    }

    let check: WorkspaceCheck
    let allowsUnsafe: Bool
    let console: Console

    func save() -> Tally {
        let tallies = check.fixFiles(allowingUnsafe: allowsUnsafe) { file in
            let isSaved = console.replace(file.path, with: file.bytesToSave)
            return Tally(faultsFixed: isSaved ? file.faultsFixed : 0, couldWriteAll: isSaved)
        }
        return Tally(
            faultsFixed: tallies.map(\.faultsFixed).reduce(0, +),
            couldWriteAll: tallies.allSatisfy(\.couldWriteAll))
    }

    func preview() -> ExitStatus {
        let diffs = check.fixFiles(allowingUnsafe: allowsUnsafe) { file in
            if !file.isUTF8 {
                console.warn("\(file.path) is not UTF-8, so `patch` cannot apply this; --fix can")
            }
            let (old, new) = file.versions
            return UnifiedDiff(path: file.path, old: old, new: new)
        }
        for diff in diffs { diff.write(to: console.output) }
        console.remarks.write([Line("Fixes would change \(diffs.count.counting("file")).")])
        return diffs.isEmpty ? .fine : .faultsFound
    }
}
