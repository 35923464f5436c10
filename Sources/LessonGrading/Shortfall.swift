import LessonPlatform
import Sandbox

/// The limits of this machine's own that leave code less than it is promised.
struct Shortfall {
    /// Such as `ulimit -s`.
    let commands: String

    /// `nil` if there are none.
    init?(under limits: Job.Limits) {
        // The launcher raises the first four as far as it can, and leaves the others as they are.
        let supplies: [(resource: Resource, given: Int, promised: Int)] = [
            (.stackBytes, Resource.stackBytes.ceiling, Job.Limits.stackBytes),
            (.cpuSeconds, Resource.cpuSeconds.ceiling, Int(limits.cpuSeconds.rounded(.up))),
            (.fileBytes, Resource.fileBytes.ceiling, limits.fileBytes),
            (.dataBytes, Resource.dataBytes.ceiling, limits.memoryBytes),
            (.addressBytes, Resource.addressBytes.limit, limits.memoryBytes),
            (.processes, Resource.processes.limit, limits.threads),
            (.openFiles, Resource.openFiles.ceiling, Grader.openFilesOfJob),
        ]
        let short = supplies.filter { $0.given < $0.promised }
        guard !short.isEmpty else { return nil }
        commands = short.map { "`ulimit -\($0.resource.rawValue)`" }.joined(separator: ", ")
    }

    /// The same failure, with this as a cause that it may have.
    func added(to failure: Grader.Failure) -> Grader.Failure {
        Grader.Failure(
            description: "\(failure.description) (the cause may be a low \(commands))",
            help: failure.help)
    }
}
