import LessonPlatform

/// Notices saves by asking after a path, so that it also sees editors that save by renaming.
package struct FileWatch {
    private let paths: () -> [String]
    /// The files as they were at the last change that was reported, and at the last look.
    private var reported: [String: Files.Status]
    private var latest: [String: Files.Status]

    /// How often to ask.
    package static let milliseconds: Int = 100

    package init(_ paths: @escaping () -> [String]) {
        self.paths = paths
        reported = Self.statuses(of: paths())
        latest = reported
    }

    /// True once after a change, when the files have stayed the same since the last call.
    package mutating func hasChanged() -> Bool {
        let now = Self.statuses(of: paths())
        defer { latest = now }
        guard now == latest, now != reported else { return false }
        reported = now
        return true
    }

    /// Of those that are there.
    private static func statuses(of paths: [String]) -> [String: Files.Status] {
        paths.reduce(into: [:]) { $0[$1] = try? Files.status(of: $1) }
    }
}
