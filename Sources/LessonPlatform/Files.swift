/// The file system, by path.
///
/// These call the C library for its exact errors, and because a check reads thousands of files.
package enum Files {
    /// What a path leads to.
    package enum Kind: Sendable {
        case file, folder, link, other
    }

    /// The same for every path to one file.
    package struct Identity: Sendable, Hashable {
        let device: Int64
        let inode: UInt64
    }

    /// What the system knows of a file without opening it.
    package struct Status: Sendable, Equatable {
        package let kind: Kind
        package let identity: Identity
        package let size: Int
        package let mode: mode_t
        package let modifiedNanoseconds: Int
        /// When anything about the file last changed. No program can set this back.
        package let changedNanoseconds: Int
    }

    /// A name in a folder. `isFile` is only set where the listing itself shows a regular file.
    package typealias FolderEntry = (name: String, isFile: Bool)

    /// The part of a mode that is not the file's kind.
    private static let permissionBits: mode_t = 0o7777

    package static func status(
        of path: String, followingLinks: Bool = true
    ) throws(SystemError) -> Status {
        var info = stat()
        _ = try retrying { followingLinks ? stat(path.system, &info) : lstat(path.system, &info) }
        let kind: Kind =
            switch info.st_mode & S_IFMT {
            case S_IFREG: .file
            case S_IFDIR: .folder
            case S_IFLNK: .link
            default: .other
            }
        #if canImport(Darwin)
            let modified = info.st_mtimespec
            let changed = info.st_ctimespec
        #else
            let modified = info.st_mtim
            let changed = info.st_ctim
        #endif
        let device = Int64(truncatingIfNeeded: info.st_dev)
        return Status(
            kind: kind,
            identity: Identity(device: device, inode: UInt64(info.st_ino)),
            size: Int(info.st_size),
            mode: info.st_mode & permissionBits,
            modifiedNanoseconds: nanoseconds(modified),
            changedNanoseconds: nanoseconds(changed))
    }

    /// It wraps, so that a file with an absurd date is no crash.
    private static func nanoseconds(_ time: timespec) -> Int {
        time.tv_sec &* 1_000_000_000 &+ time.tv_nsec
    }

    /// `nil` if nothing can be found there.
    package static func kind(of path: String) -> Kind? { try? status(of: path).kind }

    /// Reads a whole file, and fails with `EFBIG` past `limit` bytes.
    package static func read(_ path: String, limit: Int) throws(SystemError) -> [UInt8] {
        let file = try Descriptor(opening: path, flags: O_RDONLY)
        defer { file.close() }
        return try file.readToEnd(limit: limit)
    }

    /// The names in a folder, in byte order.
    package static func names(in folder: String, startingWith prefix: String = "")
        throws(SystemError) -> [String]
    {
        try entries(in: folder, startingWith: prefix).map(\.name)
    }

    /// What a folder holds, in byte order.
    package static func entries(in folder: String, startingWith prefix: String = "")
        throws(SystemError) -> [FolderEntry]
    {
        guard let stream = opendir(folder.system) else { throw SystemError() }
        defer { closedir(stream) }
        // An entry may be shorter than its type says, so its name is read in place, not copied.
        let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        var entries: [FolderEntry] = []
        while let entry = readdir(stream) {
            let start = UnsafeRawPointer(entry) + nameOffset
            let name = String(system: start.assumingMemoryBound(to: CChar.self))
            if name == "." || name == ".." || !name.utf8.starts(with: prefix.utf8) { continue }
            let isFile = Int(entry.pointee.d_type) == Int(DT_REG)
            entries.append((name, isFile))
        }
        return entries.sorted { $0.name.utf8.lexicographicallyPrecedes($1.name.utf8) }
    }

    /// The absolute path with every link followed.
    package static func resolve(_ path: String) -> String? {
        guard let resolved = realpath(path.system, nil) else { return nil }
        defer { free(resolved) }
        return String(system: resolved)
    }

    /// Where a chain of links ends at which there is no file yet.
    private static func missingTarget(of path: String) -> String {
        let chain = sequence(first: path) { link in
            var target = [CChar](repeating: 0, count: Int(PATH_MAX) + 1)
            guard readlink(link.system, &target, Int(PATH_MAX)) > 0 else { return nil }
            let name = String(system: target)
            return name.hasPrefix("/") ? name : link.parentPath.appendingPath(name)
        }
        // The limit ends a circle of links.
        return Array(chain.prefix(40)).last ?? path
    }

    /// Makes a folder and any that are missing above it.
    package static func makeFolders(_ path: String, mode: mode_t = 0o777) throws(SystemError) {
        if kind(of: path) == .folder { return }
        if path.parentPath != path { try makeFolders(path.parentPath, mode: mode) }
        if mkdir(path.system, mode) == 0 { return }
        let error = SystemError()
        // Another process may have made it in the meantime.
        if kind(of: path) == .folder { return }
        throw error.code == EEXIST ? SystemError(ENOTDIR) : error
    }

    /// Writes a file that must not exist yet. It fails with `EEXIST` if it does.
    package static func create(
        _ path: String, with bytes: [UInt8], mode: mode_t = 0o666
    ) throws(SystemError) {
        let file = try Descriptor(opening: path, flags: O_WRONLY | O_CREAT | O_EXCL, mode: mode)
        defer { file.close() }
        do {
            try file.write(bytes)
        } catch {
            unlink(path.system)
            throw error
        }
    }

    /// Writes a safe copy under the first free name, counting from 1, and returns that name.
    ///
    /// Only its owner may read it, since the original may have been private.
    package static func keep(_ bytes: [UInt8], as name: (Int) -> String) throws(SystemError)
        -> String
    {
        var number = 1
        while kind(of: name(number)) != nil { number += 1 }
        let path = name(number)
        try create(path, with: [], mode: 0o600)
        do {
            // Unlike creating, replacing waits until the bytes are on the disk.
            try replace(path, with: bytes)
        } catch {
            unlink(path.system)
            throw error
        }
        return path
    }

    /// Replaces a file in one step, keeping its mode and any symbolic link to it.
    ///
    /// On failure the old file is whole.
    package static func replace(_ path: String, with bytes: [UInt8]) throws(SystemError) {
        let target = resolve(path) ?? missingTarget(of: path)
        var old = stat()
        let exists = stat(target.system, &old) == 0
        if exists, old.st_mode & S_IFMT != S_IFREG { throw SystemError(EINVAL) }
        // Renaming would replace even a file that is read-only.
        if exists, access(target.system, W_OK) != 0 { throw SystemError() }
        // Beside the file, since a rename cannot leave its file system.
        let temporaryName = ".lesson-\(UInt64.random(in: 0 ... .max)).tmp"
        let temporary = target.parentPath.appendingPath(temporaryName)
        let file = try Descriptor(opening: temporary, flags: O_WRONLY | O_CREAT | O_EXCL)
        defer { file.close() }
        do throws(SystemError) {
            if exists {
                // Only root may hand a file back to its owner, so a refusal is no failure.
                if fchown(file.raw, old.st_uid, old.st_gid) != 0 {
                    // A member of its group may keep that.
                    _ = fchown(file.raw, geteuid(), old.st_gid)
                }
                _ = try retrying { fchmod(file.raw, old.st_mode & permissionBits) }
            }
            try file.write(bytes)
            _ = try retrying { fsync(file.raw) }
            _ = try retrying { rename(temporary.system, target.system) }
        } catch {
            unlink(temporary.system)
            throw error
        }
    }
}
