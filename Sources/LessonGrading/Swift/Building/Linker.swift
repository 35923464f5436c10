import LessonPlatform
import LessonSyntax
import Sandbox

/// Makes the file `program` of a build's objects and the harness.
struct Linker: Sendable {
    let objects: [String]
    let plan: BuildPlan
    let steps: BuildSteps

    /// Large libraries that most programs do without, by a part of their names, and what a symbol
    /// holds if one is needed. Reading their symbols is most of the linker's work. Where the guess
    /// is wrong, the link fails and is tried again with all of them.
    private static let signsOfUse: [(library: String, sign: String)] = [
        ("Foundation", "Foundation"),
        ("Testing", "Test"),
        ("StringProcessing", "StringProcessing"),
        ("RegexParser", "Regex"),
    ]

    private static let xcTest: String = "-lXCTest"

    private var paths: [String] { objects.map(steps.build.folder.appendingPath) }

    func link() throws(Grader.Failure) -> Compiler.Outcome {
        let own = read(objects)
        let all = libraries(of: own, and: librariesOfHarness)
        let likely = likelyUsed(all, by: own)
        let outcome = try steps.step(command(with: flags(for: likely)))
        if outcome.succeeded || likely == all { return outcome }
        return try steps.step(command(with: flags(for: all)))
    }

    func linkWithAllLibraries() throws(Grader.Failure) -> Compiler.Outcome {
        let all = libraries(of: read(objects), and: librariesOfHarness)
        return try steps.step(command(with: flags(for: all)))
    }

    /// The linker takes as long to start as to link, and the compiler ends well after it has
    /// written the objects. So this starts at once, and reads its libraries from a pipe.
    func linkWhenCompiled() throws(Grader.Failure) -> Compiler.Outcome {
        let harness = librariesOfHarness
        return try steps.step(command(with: ["@/dev/stdin"])) { job in
            job.lateInput = {
                guard paths.allSatisfy({ Files.kind(of: $0) != nil }) else { return nil }
                let own = read(objects)
                let likely = likelyUsed(libraries(of: own, and: harness), by: own)
                return Array(flags(for: likely).joined(separator: " ").utf8)
            }
        }
    }

    func removeObjects() {
        for path in paths { unlink(path.system) }
    }

    private func read(_ files: [String]) -> [ELFObject] {
        files.map { ELFObject(bytes: steps.read($0) ?? []) }
    }

    private var librariesOfHarness: [String] {
        read(steps.compiler.cache.harnessObjects).flatMap(\.libraries)
    }

    private func libraries(of own: [ELFObject], and others: [String]) -> [String] {
        Set(own.flatMap(\.libraries) + others).sorted()
    }

    private func likelyUsed(_ libraries: [String], by own: [ELFObject]) -> [String] {
        guard !libraries.contains(Self.xcTest) else { return libraries }
        let symbols = own.map(\.symbolNames).joined()
        let unused = Self.signsOfUse.filter { !symbols.includes($0.sign) }.map(\.library)
        return libraries.filter { !unused.contains(where: $0.includes) }
    }

    private func flags(for libraries: [String]) -> [String] {
        // XCTest does not find the libraries that it needs, unless the program loads them all.
        let loading = libraries.contains(Self.xcTest) ? "--no-as-needed" : "--as-needed"
        return [loading] + libraries
    }

    private func command(with libraryFlags: [String]) -> [String] {
        let inputs =
            objects + steps.compiler.cache.harnessInputs + libraryFlags
            + ["--no-as-needed", "--threads=1"]
        return plan.linker.flatMap { $0 == BuildPlan.objects ? inputs : [$0] }
    }
}
