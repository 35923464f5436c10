/// An open file, pipe or terminal.
package struct Descriptor: Sendable, Equatable {
    package let raw: Int32

    package static let standardInput: Descriptor = Descriptor(raw: 0)
    package static let standardOutput: Descriptor = Descriptor(raw: 1)
    package static let standardError: Descriptor = Descriptor(raw: 2)

    package init(raw: Int32) { self.raw = raw }

    package init(opening path: String, flags: Int32, mode: mode_t = 0o666) throws(SystemError) {
        raw = try retrying { open(path.system, flags | O_CLOEXEC, mode) }
    }

    /// Both ends close on exec.
    package static func makePipe() throws(SystemError) -> (reading: Descriptor, writing: Descriptor) {
        var ends: [Int32] = [0, 0]
        _ = try retrying { pipe(&ends) }
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        return (Descriptor(raw: ends[0]), Descriptor(raw: ends[1]))
    }

    package func close() { closeDescriptor(raw) }

    package var isTerminal: Bool { isatty(raw) == 1 }

    package var terminalSize: (columns: Int, rows: Int)? {
        var size: winsize = winsize()
        guard ioctl(raw, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return nil }
        return (Int(size.ws_col), Int(size.ws_row))
    }

    /// Reads what is there, up to `count` bytes. Nothing means the end.
    package func read(upTo count: Int) throws(SystemError) -> [UInt8] {
        var failure: SystemError?
        let bytes: [UInt8] = Array(unsafeUninitializedCapacity: count) { buffer, length in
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
        var status: stat = stat()
        let size: Int = fstat(raw, &status) == 0 && status.st_mode & S_IFMT == S_IFREG ? Int(status.st_size) : 0
        guard size <= limit else { throw SystemError(EFBIG) }
        var bytes: [UInt8] = try read(upTo: size > 0 ? size + 1 : 65_536)
        if bytes.isEmpty || bytes.count == size { return bytes }
        while case let more = try read(upTo: 65_536), !more.isEmpty {
            bytes += more
            guard bytes.count <= limit else { throw SystemError(EFBIG) }
        }
        return bytes
    }

    package func write(_ bytes: [UInt8]) throws(SystemError) {
        var offset: Int = 0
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
            do {
                return try retrying(call)
            } catch  where error.code == EAGAIN {
                var request: pollfd = pollfd(fd: raw, events: Int16(event), revents: 0)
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
