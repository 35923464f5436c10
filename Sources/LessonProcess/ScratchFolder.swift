import LessonPlatform

/// A private temporary folder. Until it is removed, Ctrl-C waits, so that it is never left behind.
package struct ScratchFolder: Sendable {
    package let path: String
    /// Locked for as long as the folder is in use, which tells it from one whose owner was killed.
    private let lock: Descriptor

    package static let prefix: String = "lesson-scratch-"
    package static let parent: String =
        Environment["TMPDIR"].flatMap(Files.resolve) ?? Files.resolve("/tmp") ?? "/tmp"
    private static let sweepOnce: Void = sweep()

    package init() throws(SystemError) {
        _ = Self.sweepOnce
        RunningWork.begin()
        path = Self.parent.appendingPath(
            "\(Self.prefix)\(getpid())-\(String(UInt64.random(in: 0 ... .max), radix: 36))")
        do throws(SystemError) {
            _ = try retrying { [path] in mkdir(path.system, 0o700) }
            lock = try Descriptor(opening: path, flags: O_RDONLY)
            flock(lock.raw, LOCK_EX | LOCK_NB)
        } catch {
            rmdir(path.system)
            RunningWork.end()
            throw error
        }
    }

    package func remove() {
        FolderTree.remove(path)
        lock.close()
        RunningWork.end()
    }

    /// Removes what a `lesson` that was killed outright could not.
    private static func sweep() {
        for name in (try? Files.names(in: parent, startingWith: prefix)) ?? [] {
            guard let owner = pid_t(name.dropFirst(prefix.count).prefix { $0 != "-" }), owner > 0,
                kill(owner, 0) != 0,
                errno == ESRCH,
                let folder = try? Descriptor(
                    opening: parent.appendingPath(name), flags: O_RDONLY | O_NOFOLLOW | O_DIRECTORY)
            else { continue }
            defer { folder.close() }
            var status = stat()
            if fstat(folder.raw, &status) == 0, status.st_uid == geteuid(),
                flock(folder.raw, LOCK_EX | LOCK_NB) == 0
            {
                FolderTree.remove(parent.appendingPath(name))
            }
        }
    }
}
