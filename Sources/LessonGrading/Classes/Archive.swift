import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

/// A student's zip, which the system's `unzip` opens in the sandbox.
struct Archive {
    enum Outcome {
        /// With the names of all the files in it, of which only the code was written.
        case extracted(names: [String])
        /// The reason reads on from the zip's name.
        case refused(reason: String)
    }

    let path: String
    let sandbox: Sandbox

    private static let mostMegabytes: Int = 32
    private static let mostNames: Int = 50_000
    private static let limits: Job.Limits = .init(
        cpuSeconds: 10, wallSeconds: 30, memoryBytes: 256 << 20, outputBytes: 16 << 20,
        fileBytes: mostMegabytes << 20, scratchBytes: mostMegabytes << 20)
    /// These hold much code, and none of it the student's.
    private static let toolsOwn: [String] = [".build/*", "*/.build/*", "*/site-packages/*"]
    /// The statuses of `unzip` for a warning, and for a zip in which no name matches.
    private static let harmlessStatuses: [Int32] = [0, 1, 11]

    func extractFiles(ending: String, into folder: String) throws(Grader.Failure) -> Outcome {
        guard let zip = Files.resolve(path) else { return .refused(reason: "is gone") }
        let listing = try unzip(["-Z1", zip], reading: zip, in: folder)
        if let reason = Self.fault(of: listing) { return .refused(reason: reason) }
        let names = listing.outputText.lines.filter { !$0.hasSuffix("/") }
        guard names.count <= Self.mostNames else {
            return .refused(reason: "holds more than \(Self.mostNames) files")
        }
        if let stray = names.first(where: Self.leadsOutside) {
            return .refused(reason: "has a path that leads outside it: \(stray.abridged().quoted)")
        }
        // With a password given, it asks for none.
        let arguments = ["-qq", "-o", "-C", "-P", "", zip, "*.\(ending)", "-x"] + Self.toolsOwn
        let extraction = try unzip(arguments, reading: zip, in: folder)
        return Self.fault(of: extraction).map(Outcome.refused) ?? .extracted(names: names)
    }

    private static func leadsOutside(_ name: String) -> Bool {
        let steps = name.split { $0 == "/" || $0 == "\\" }
        return name.hasPrefix("/") || steps.contains("..")
    }

    private static func fault(of result: JobResult) -> String? {
        switch result.ending {
        case .exited(let status) where harmlessStatuses.contains(status): nil
        case .exited(82), .exited(5): "is locked with a password"
        case .exited(81): "is packed or locked in a way that `unzip` does not know"
        case .exited: "is damaged, or is no zip"
        case .breached, .signalled: "is too large: its code may take up \(mostMegabytes) MB"
        }
    }

    private func unzip(_ arguments: [String], reading zip: String, in folder: String)
        throws(Grader.Failure) -> JobResult
    {
        guard let program = Programs.find("unzip").flatMap(Files.resolve) else {
            throw Grader.Failure(description: "`unzip` is not in PATH, so no zip can be opened")
        }
        guard program.fileName != "busybox" else {
            throw Grader.Failure(
                description: "this `unzip` is BusyBox's, which cannot list a zip as is needed",
                help: "Install the package `unzip`.")
        }
        var job = Job([program] + arguments, in: folder, limits: Self.limits)
        job.readable = Job.systemLibraries + [program, zip]
        job.environment = ["LC_ALL=C.UTF-8"]
        return try job.run(in: sandbox, until: Cancellation())
    }
}
