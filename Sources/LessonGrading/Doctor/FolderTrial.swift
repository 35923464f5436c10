import LessonPlatform
import LessonProcess
import Sandbox

/// Tries whether confined code can read the folders that grading gives it.
///
/// On some file systems Landlock accepts a rule and then refuses all access, which would otherwise
/// show only as a compiler that fails oddly.
struct FolderTrial {
    let toolchain: Toolchain
    let sandbox: Sandbox

    private static let shell: String = "/bin/sh"

    func faults(cacheFolder: String) throws(Grader.Failure) -> [Grader.Failure] {
        let scratch = try ScratchFolder.forGrading()
        defer { scratch.remove() }
        // Where not even the shell runs confined, a refusal says nothing about a folder.
        guard canRead("/dev/null", given: "/dev/null", from: scratch) else { return [] }

        let sample = "doctor-\(getpid())"
        let inCache = cacheFolder.appendingPath(sample)
        let inScratch = scratch.path.appendingPath(sample)
        defer { unlink(inCache.system) }
        for file in [inCache, inScratch] {
            try Grader.Failure.catching("write \(file)") { () throws(SystemError) in
                try Files.replace(file, with: [])
            }
        }

        var faults: [Grader.Failure] = []
        if !canRead(toolchain.tool("swift-frontend"), given: toolchain.root, from: scratch) {
            faults.append(.unreadable(toolchain.root, remedy: "Install Swift in"))
        }
        if !canRead(inCache, given: cacheFolder, from: scratch) {
            faults.append(.unreadable(cacheFolder, remedy: "Set XDG_CACHE_HOME to"))
        }
        if !canRead(inScratch, given: scratch.path, from: scratch) {
            faults.append(.unreadable(ScratchFolder.parent, remedy: "Set TMPDIR to"))
        }
        return faults
    }

    private func canRead(_ file: String, given folder: String, from scratch: ScratchFolder) -> Bool
    {
        var job = Job([Self.shell, "-c", #": <"$0""#, file], in: scratch.path, limits: .compiler)
        job.readable = toolchain.runtimePaths + [Self.shell, folder]
        return (try? sandbox.run(job))?.succeeded == true
    }
}

extension Grader.Failure {
    fileprivate static func unreadable(_ folder: String, remedy: String) -> Self {
        Self(
            description: """
                confined code cannot read \(folder): Landlock does not work on its file system, or \
                only root's privileges reach it
                """,
            help: """
                \(remedy) a folder of your own on a local disk. In Docker Desktop, that is one that \
                is not mounted from the host.
                """)
    }
}
