import LessonLint
import LessonLoading
import LessonPlatform
import LessonSyntax
import LessonText

/// `check --fix`, `--unsafe-fixes` and `--diff`.
struct FixRun: Sendable {
    static let fix: Flag = Flag("fix", help: "Makes the safe fixes, and leaves every other byte as it is.")
    static let unsafeFixes: Flag = Flag("unsafe-fixes", help: "Also makes the fixes that are worth a look.")
    static let diff: Flag = Flag("diff", help: "Shows what the fixes would change, and exits 1 if that is anything.")

    let arguments: Arguments
    let console: Console

    private func fixing(_ subject: Checker.Subject) -> (file: LoadedFile, text: [UInt8], fixed: Int)? {
        let file: LoadedFile = LoadedFile(subject.input)
        return file.isUnrelated
            ? nil
            : Fixer.fix(file, with: subject.settings, allowingUnsafe: arguments.has(Self.unsafeFixes)).map {
                (file, $0.text, $0.fixed)
            }
    }

    func apply(_ subjects: [Checker.Subject]) throws(Failure) -> (fixed: Int, couldWrite: Bool) {
        guard arguments.has(Self.fix) || arguments.has(Self.unsafeFixes) else { return (0, true) }
        guard !arguments.operands.contains("-") else {
            throw Failure("standard input cannot be fixed in place", help: "--diff shows the fixes.")
        }
        let counts: [Int?] = subjects.parallelMap { subject in
            guard let (file, text, fixed) = fixing(subject) else { return 0 }
            return console.replace(file.input.path, with: file.document.source.encode(text)) ? fixed : nil
        }
        return (counts.compactMap { $0 }.reduce(0, +), !counts.contains(nil))
    }

    func preview(_ subjects: [Checker.Subject]) -> ExitStatus {
        let diffs: [UnifiedDiff] = subjects.parallelMap { subject in
            fixing(subject).map {
                UnifiedDiff(path: subject.input.path, old: $0.file.document.source.bytes, new: $0.text)
            }
        }.compactMap { $0 }
        for diff in diffs { diff.write(to: console.output) }
        console.remarks.write([Line("Fixes would change \(diffs.count.counting("file")).")])
        return diffs.isEmpty ? .fine : .faultsFound
    }
}

extension Console {
    /// Replaces a user's file in one step, or says why not.
    func replace(_ path: String, with bytes: [UInt8]) -> Bool {
        Interruption.hold()
        defer { Interruption.release() }
        do {
            try Files.replace(path, with: bytes)
            return true
        } catch {
            report(Failure("cannot write \(path): \(error)", help: "The file is as it was."))
            return false
        }
    }
}
