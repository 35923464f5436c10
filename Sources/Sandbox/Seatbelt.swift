import LessonPlatform

/// The macOS sandbox: a profile that denies all but what a job is given.
enum Seatbelt {
    static let program: String = "/usr/bin/sandbox-exec"

    /// Paths go in as parameters, so that no name can change the profile.
    static func command(for job: Job) -> [String] {
        let readable = job.readable.compactMap(Files.resolve)
        let paths = readable + [job.folder].compactMap(Files.resolve)
        var profile = [
            "(version 1)", "(deny default)",
            "(allow sysctl-read (sysctl-name-prefix \"hw.\") (sysctl-name-prefix \"kern.os\"))",
            "(allow file-read-metadata)", "(allow signal (target self))",
            "(allow process-info* (target self))",
            "(allow file-read* (literal \"/\") (literal \"/dev/urandom\") (subpath \"/dev/fd\"))",
            "(allow file-read* file-write-data (literal \"/dev/null\") (subpath \"/dev/fd\"))",
        ]
        if job.allowsChildren { profile.append("(allow process-fork)") }
        for index in paths.indices {
            let rights =
                index < readable.count ? "process-exec file-map-executable" : "file-write*"
            profile.append("(allow file-read* \(rights) (subpath (param \"PATH\(index)\")))")
        }
        let parameters = paths.indices.flatMap { ["-D", "PATH\($0)=\(paths[$0])"] }
        return [program] + parameters + ["-p", profile.joined(separator: "\n")] + job.arguments
    }
}
