import LessonPlatform

/// Progress in a file. It is only ever added to, so no failure can cost more than one line.
package struct ProgressLog: ProgressStore, Sendable {
    package static let largestSize: Int = 1 << 30
    private static let openingLength: Int = 40
    private static let lockAttempts: Int = 200
    private static let microsecondsBetweenAttempts: UInt32 = 10_000

    package let path: String

    package init(path: String) {
        self.path = path
    }

    /// The log in the user's data folder, if there is a home folder.
    package static var standard: ProgressLog? {
        Environment.dataFolder.map { ProgressLog(path: $0.appendingPath("progress.jsonl")) }
    }

    package var name: String { path }

    /// A log that is not there is empty.
    package func read() throws(SystemError) -> String {
        // Opening a pipe would wait for ever.
        guard Files.kind(of: path) != .other else { throw SystemError(ESPIPE) }
        do {
            let bytes = try Files.read(path, limit: Self.largestSize)
            try Self.requireUTF8(startingWith: bytes.first)
            return String(decoding: bytes, as: UTF8.self)
        } catch {
            guard error.meansAbsence else { throw error }
            return ""
        }
    }

    /// Its first bytes, which hold a time and so only change if it is replaced. `nil` if it is empty.
    var opening: [UInt8]? {
        guard let file = try? Descriptor(opening: path, flags: O_RDONLY | O_NONBLOCK) else {
            return nil
        }
        defer { file.close() }
        guard let bytes = try? file.read(upTo: Self.openingLength), !bytes.isEmpty else {
            return nil
        }
        return bytes
    }

    package func append(_ lines: [String]) throws(SystemError) {
        let file = try openLocked()
        defer { file.close() }
        try write(lines, to: file)
    }

    /// Adds the lines that this log lacks, and returns how many that was.
    @discardableResult package func merge(_ lines: [String]) throws(SystemError) -> Int {
        let file = try openLocked()
        defer { file.close() }
        let missing = LogContents.lines(lines, missingFrom: try read())
        try write(missing, to: file)
        return missing.count
    }

    private func openLocked() throws(SystemError) -> Descriptor {
        try Files.makeFolders(path.parentPath, mode: 0o700)
        let flags = O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK
        let file = try Descriptor(opening: path, flags: flags, mode: 0o600)
        // One write is whole even without the lock, so a process that was stopped while it held
        // the lock only costs a wait.
        for _ in 0..<Self.lockAttempts {
            // Any other error is that of a file system without locks.
            if flock(file.raw, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK { break }
            usleep(Self.microsecondsBetweenAttempts)
        }
        return file
    }

    private func write(_ lines: [String], to file: Descriptor) throws(SystemError) {
        guard !lines.isEmpty else { return }
        try Self.requireUTF8(startingWith: byte(at: 0, of: file))
        // A torn last line must not swallow the first of the new ones.
        let separator = endsInMidLine(file) ? "\n" : ""
        try file.write(separator + lines.map { $0 + "\n" }.joined())
        _ = try retrying { fsync(file.raw) }
    }

    private func endsInMidLine(_ file: Descriptor) -> Bool {
        let last = byte(at: lseek(file.raw, 0, SEEK_END) - 1, of: file)
        return last != nil && last != UInt8(ascii: "\n")
    }

    private func byte(at offset: off_t, of file: Descriptor) -> UInt8? {
        var byte = UInt8.zero
        return pread(file.raw, &byte, 1, offset) == 1 ? byte : nil
    }

    /// Lines of UTF-8 after UTF-16's byte order mark would leave a file that no editor can mend.
    private static func requireUTF8(startingWith first: UInt8?) throws(SystemError) {
        guard first == 0xFE || first == 0xFF else { return }
        throw SystemError(EILSEQ, reason: "it is saved as UTF-16, and has to be UTF-8")
    }
}

/// Stands in for the log where there is no home folder. It is empty, and takes nothing.
package struct MissingLog: ProgressStore {
    package init() {}

    package var name: String { "$HOME" }

    package func read() -> String { "" }

    package func append(_ lines: [String]) throws(SystemError) {
        throw SystemError(ENOENT)
    }
}
