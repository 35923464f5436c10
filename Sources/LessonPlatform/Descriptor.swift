/// An open file, pipe or terminal.
package struct Descriptor: Sendable, Equatable {
    /// What is written to one end can be read from the other.
    package typealias Pipe = (reading: Descriptor, writing: Descriptor)

    /// How much is asked for at a time where the size is unknown.
    private static let chunkSize: Int = 65_536

    package let raw: Int32

    package static let standardInput: Descriptor = .init(raw: 0)
    package static let standardOutput: Descriptor = .init(raw: 1)
    package static let standardError: Descriptor = .init(raw: 2)

    package init(raw: Int32) { self.raw = raw }

    /// Opens a file that programs started later do not inherit.
    package init(opening path: String, flags: Int32, mode: mode_t = 0o666) throws(SystemError) {
        raw = try retrying { open(path.system, flags | O_CLOEXEC, mode) }
    }

    /// Both ends close on exec.
    package static func makePipe() throws(SystemError) -> Pipe {
        var ends: [Int32] = [0, 0]
        _ = try retrying { pipe(&ends) }
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        return (Descriptor(raw: ends[0]), Descriptor(raw: ends[1]))
    }

    package func close() { closeDescriptor(raw) }

    package var isTerminal: Bool { isatty(raw) == 1 }

    package var terminalSize: (columns: Int, rows: Int)? {
        var size = winsize()
        guard ioctl(raw, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return nil }
        return (Int(size.ws_col), Int(size.ws_row))
    }

    /// Reads what is there, up to `count` bytes. Nothing means the end.
    package func read(upTo count: Int) throws(SystemError) -> [UInt8] {
        // The initializer below would lose the type of a thrown error.
        var failure: SystemError?
        let bytes = [UInt8](unsafeUninitializedCapacity: count) { buffer, length in
            do throws(SystemError) {
                length = try waiting(for: POLLIN) { readDescriptor(raw, buffer.baseAddress, count) }
            } catch {
                failure = error
            }
        }
        if let failure { throw failure }
        return bytes
    }

    /// Reads to the end, and fails with `EFBIG` past `limit` bytes.
    package func readToEnd(limit: Int) throws(SystemError) -> [UInt8] {
        let size = regularFileSize ?? 0
        guard size <= limit else { throw .larger(than: limit) }
        // Asking for one byte more shows in a single call that the file has not grown.
        var bytes = try read(upTo: size > 0 ? size + 1 : Self.chunkSize)
        if bytes.isEmpty || bytes.count == size { return bytes }
        while case let more = try read(upTo: Self.chunkSize), !more.isEmpty {
            bytes += more
            guard bytes.count <= limit else { throw .larger(than: limit) }
        }
        return bytes
    }

    private var regularFileSize: Int? {
        var status = stat()
        guard fstat(raw, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return nil }
        return Int(status.st_size)
    }

    /// Writes all the bytes, however many calls that takes.
    package func write(_ bytes: [UInt8]) throws(SystemError) {
        var offset = 0
        while offset < bytes.count {
            offset += try waiting(for: POLLOUT) {
                bytes[offset...].withUnsafeBytes { writeDescriptor(raw, $0.baseAddress, $0.count) }
            }
        }
    }

    package func write(_ text: String) throws(SystemError) { try write(Array(text.utf8)) }

    /// Whoever started us may have left a shared descriptor non-blocking.
    private func waiting(for event: Int32, _ call: () -> Int) throws(SystemError) -> Int {
        while true {
            do throws(SystemError) {
                return try retrying(call)
            } catch {
                guard error.code == EAGAIN else { throw error }
                var request = pollfd(fd: raw, events: Int16(event), revents: 0)
                poll(&request, 1, -1)
            }
        }
    }
}

// Inside `Descriptor` its own methods hide these.
private func closeDescriptor(_ raw: Int32) { close(raw) }
private func readDescriptor(_ raw: Int32, _ buffer: UnsafeMutableRawPointer?, _ count: Int) -> Int {
    read(raw, buffer, count)
}
private func writeDescriptor(_ raw: Int32, _ buffer: UnsafeRawPointer?, _ count: Int) -> Int {
    write(raw, buffer, count)
}
