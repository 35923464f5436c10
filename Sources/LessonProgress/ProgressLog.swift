import LessonPlatform
import LessonSyntax

/// The file of entries. It is only ever added to, so no failure can cost more than the line being written.
package struct ProgressLog: Sendable {
    package struct Contents: Sendable {
        package var history: History = History()
        /// The numbers of the lines that were passed over.
        package var damagedLines: [Int] = []
        package var newerLines: [Int] = []
    }

    package let path: String
    package static let largest: Int = 1 << 30

    package init(path: String) { self.path = path }

    /// A log that is not there is empty.
    package func bytes() throws(SystemError) -> [UInt8] {
        // Opening a pipe would wait for ever.
        guard Files.kind(of: path) != .other else { throw SystemError(ESPIPE) }
        do { return try Files.read(path, limit: Self.largest) } catch
            where error.code == ENOENT || error.code == ENOTDIR
        { return [] }
    }

    package static func contents(of bytes: [UInt8]) -> Contents {
        var contents: Contents = Contents()
        forEachLine(of: bytes) { number, line in
            switch Entry.read(line) {
            case .entry(let entry): contents.history.add(entry)
            case .damaged: contents.damagedLines.append(number)
            case .newer: contents.newerLines.append(number)
            case .torn: break
            }
        }
        return contents
    }

    private static func forEachLine(of text: [UInt8], _ body: (Int, Bytes) -> Void) {
        text.withUnsafeBufferPointer { bytes in
            var (start, number): (Int, Int) = (0, 1)
            while start < bytes.count {
                let end: Int = bytes.offset(of: "\n", from: start, to: bytes.count)
                let line: Bytes = Bytes(
                    rebasing: bytes[start..<(end > start && bytes[end - 1] == "\r" ? end - 1 : end)])
                if !line.isEmpty { body(number, line) }
                (start, number) = (end + 1, number + 1)
            }
        }
    }

    /// The lines that are entries, of this version or a newer one.
    package static func wholeLines(in bytes: [UInt8]) -> [String] {
        var lines: [String] = []
        forEachLine(of: bytes) { _, line in
            switch Entry.read(line) {
            case .entry(let entry): lines.append(entry.line)
            case .newer: lines.append(line.string(line.indices))
            case .torn, .damaged: break
            }
        }
        return lines
    }

    package func append(_ entries: [Entry]) throws(SystemError) {
        try append { () throws(SystemError) in entries.map(\.line) }
    }

    /// Adds the lines that this log lacks, and returns how many that was.
    @discardableResult package func merge(_ lines: [String]) throws(SystemError) -> Int {
        try append { () throws(SystemError) in
            var known: Set<String> = Set(Self.wholeLines(in: try bytes()))
            return lines.filter { known.insert($0).inserted }
        }
    }

    @discardableResult private func append(_ makeLines: () throws(SystemError) -> [String]) throws(SystemError) -> Int {
        try Files.makeFolders(path.parentPath, mode: 0o700)
        let file: Descriptor = try Descriptor(
            opening: path, flags: O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK, mode: 0o600)
        defer { file.close() }
        // One write is whole even without the lock, so a process that was stopped while holding it only costs a wait.
        for _ in 0..<200 where flock(file.raw, LOCK_EX | LOCK_NB) != 0 { usleep(10_000) }
        let lines: [String] = try makeLines()
        guard !lines.isEmpty else { return 0 }
        var last: UInt8 = 0x0A
        _ = pread(file.raw, &last, 1, lseek(file.raw, 0, SEEK_END) - 1)
        try file.write((last == 0x0A ? "" : "\n") + lines.map { $0 + "\n" }.joined())
        _ = try retrying { fsync(file.raw) }
        return lines.count
    }
}
