import LessonPlatform

/// Measures and removes a folder that untrusted code may have filled: odd names, closed modes,
/// endless depth.
package enum FolderTree {
    private static let deepest: Int = 32
    private static let selfAndParent: [[CChar]] = [".", ".."].map { Array($0.utf8CString) }

    /// The bytes that the tree takes, with a block at least for each entry. It stops counting once
    /// past `limit`.
    package static func size(of path: String, limit: Int) -> Int {
        func measure(_ parent: Int32, _ name: [CChar], depth: Int) -> Int {
            guard depth < deepest else { return limit + 1 }
            var total = 0
            forEachEntry(in: parent, name) { folder, entry, status in
                total += max(4096, Int(status.st_blocks) * 512)
                if status.st_mode & S_IFMT == S_IFDIR {
                    total += measure(folder, entry, depth: depth + 1)
                }
                return total <= limit
            }
            return total
        }
        return measure(AT_FDCWD, path.system, depth: 0)
    }

    package static func remove(_ path: String) {
        var hasMoved = true
        func empty(_ parent: Int32, _ name: [CChar], depth: Int) {
            forEachEntry(in: parent, name) { folder, entry, status in
                let isFolder = status.st_mode & S_IFMT == S_IFDIR
                if isFolder, depth < deepest {
                    empty(folder, entry, depth: depth + 1)
                } else if isFolder {
                    // Moved to the top for the next round, so that no depth can use up descriptors
                    // or stack.
                    fchmodat(folder, entry, 0o700, 0)
                    let top = "\(path)/\(UInt64.random(in: 0 ... .max))"
                    if renameat(folder, entry, AT_FDCWD, top.system) == 0 { hasMoved = true }
                }
                unlinkat(folder, entry, isFolder ? AT_REMOVEDIR : 0)
                return true
            }
        }
        while hasMoved {
            hasMoved = false
            empty(AT_FDCWD, path.system, depth: 0)
        }
        rmdir(path.system)
    }

    /// Visits entries for as long as `body` returns true. It never follows a link.
    private static func forEachEntry(
        in parent: Int32, _ name: [CChar], _ body: (Int32, [CChar], stat) -> Bool
    ) {
        var status = stat()
        guard fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) == 0,
            status.st_mode & S_IFMT == S_IFDIR
        else {
            return
        }
        if status.st_mode & 0o700 != 0o700 { fchmodat(parent, name, 0o700, 0) }
        let folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
        guard folder >= 0, let stream = fdopendir(folder) else { return }
        defer { closedir(stream) }
        while let entry = readdir(stream) {
            let start =
                (UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0))
                .assumingMemoryBound(to: CChar.self)
            let child = Array(UnsafeBufferPointer(start: start, count: strlen(start) + 1))
            guard !selfAndParent.contains(child),
                fstatat(folder, child, &status, AT_SYMLINK_NOFOLLOW) == 0
            else { continue }
            guard body(folder, child, status) else { return }
        }
    }
}
