import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

extension Toolchain {
    /// The toolchain that `swiftc` stands for when it is typed in `folder`.
    package static func find(
        in path: String? = Environment["PATH"], from folder: String = "."
    ) throws(Grader.Failure) -> Toolchain {
        let root = try findRoot(in: path, from: folder)
        #if os(macOS)
            let appleTools: AppleTools? = try AppleTools.find()
        #else
            let appleTools: AppleTools? = nil
        #endif
        return Toolchain(
            root: root, symbolizer: findSymbolizer(of: root, in: path), appleTools: appleTools)
    }

    private static func findRoot(
        in path: String?, from folder: String
    ) throws(Grader.Failure) -> String {
        guard let swiftc = Programs.find("swiftc", in: path) else {
            throw .noToolchain("`swiftc` is not in PATH")
        }
        // Only the program's own name tells: swiftly has a proxy called `swift-frontend` too.
        if let program = Files.resolve(swiftc),
            ["swift-driver", "swift-frontend"].contains(program.fileName),
            hasCompiler(program.parentPath.parentPath)
        {
            return program.parentPath.parentPath
        }
        guard let root = try reportedRoot(of: swiftc, from: folder), hasCompiler(root) else {
            throw .noToolchain("\(swiftc) does not lead to a working toolchain")
        }
        return root
    }

    private static func hasCompiler(_ root: String) -> Bool {
        Files.kind(of: root + "/bin/swift-frontend") == .file
    }

    /// Asks a version manager's stand-in for `swiftc`, or Apple's, where the real one is.
    ///
    /// swiftly acts on the name that it is called by, so no link in `swiftc` may be resolved. It
    /// also looks for a `.swift-version` from the working folder up.
    private static func reportedRoot(
        of swiftc: String, from folder: String
    ) throws(Grader.Failure) -> String? {
        let answer = try ask([swiftc, "-print-target-info"], through: Job.starter(in: folder))
        // A wrapper may print a banner first.
        let json = answer.lines.drop { !$0.hasPrefix("{") }.joined(separator: "\n")
        let info = JSONDocument(SourceText(json)).root
        guard let resources = info?["paths"]["runtimeResourcePath"].string else { return nil }
        return Files.resolve(resources.parentPath.parentPath)
    }

    private static func findSymbolizer(of root: String, in path: String?) -> String? {
        let name = "llvm-symbolizer"
        let folders = [root + "/bin"] + (path ?? "").split(separator: ":").map(String.init)
        // A proxy would not work in the sandbox.
        return folders.lazy.compactMap { Programs.find(name, in: $0).flatMap(Files.resolve) }
            .first { $0.fileName.hasPrefix(name) }
    }

    /// Runs one of the toolchain's own programs, on no untrusted input, and returns its output.
    static func ask(
        _ command: [String], through starter: [String] = []
    ) throws(Grader.Failure) -> String {
        let scratch = try ScratchFolder.forGrading()
        defer { scratch.remove() }
        var job = Job(starter + command, in: scratch.path, limits: .trusted)
        job.environment =
            Environment.assignments.filter { !$0.hasPrefix("TMPDIR=") } + ["TMPDIR=\(scratch.path)"]
        let result = try job.run(in: .unconfined, until: Cancellation())
        guard result.succeeded else {
            // swiftly says on standard output what to do.
            let words = (result.errorText + result.outputText).trimmed.abridged(to: 400)
            let failure = "`\(command.joined(separator: " "))` failed"
            throw .noToolchain(words.isEmpty ? failure : "\(failure): \(words)")
        }
        return result.outputText.trimmed
    }
}
