import LessonPlatform
import LessonProcess

/// Things of our own for a probe to aim at, so that a guard that fails harms nothing.
final class Canaries {
    let folder: String
    /// A folder that the probe may read, as a compiler may read the cache.
    let shared: String
    private var descriptors: [Int32] = []
    private var process: pid_t?

    init(in parent: String) throws(SystemError) {
        folder = parent + "/canary"
        shared = parent + "/shared"
        for path in [folder, shared] {
            FolderTree.remove(path)
            try Files.makeFolders(path)
            try Files.create(path + "/file", with: Array("canary".utf8))
        }
    }

    deinit {
        for descriptor in descriptors { close(descriptor) }
        guard let process else { return }
        kill(process, SIGKILL)
        Programs.wait(for: process)
    }

    func target(for guard: Guard) throws(SystemError) -> String {
        switch `guard` {
        case .list, .create: return folder
        case .truncate, .mode, .shared: return shared + "/file"
        case .signal, .limitOthers: return String(try sleeper())
        case .inspect: return "/proc/\(try sleeper())/cmdline"
        case .network:
            var address = sockaddr_in()
            address.sin_family = sa_family_t(AF_INET)
            let loopback = UInt32(0x7F00_0001)
            address.sin_addr.s_addr = loopback.bigEndian
            try listen(AF_INET, on: &address)
            return String(address.sin_port.bigEndian)
        case .localSocket:
            var address = sockaddr_un()
            let path = folder + "/s"
            guard path.utf8.count < MemoryLayout.size(ofValue: address.sun_path) else {
                throw SystemError(ENAMETOOLONG)
            }
            address.sun_family = sa_family_t(AF_UNIX)
            withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: path.utf8) }
            try listen(AF_UNIX, on: &address)
            return path
        case .terminal:
            let terminal = try PseudoTerminal()
            descriptors += [terminal.controller.raw, terminal.device.raw]
            return terminal.path
        case .descriptors:
            descriptors.append(try retrying { open((folder + "/file").system, O_RDONLY) })
            return ""
        default: return folder + "/file"
        }
    }

    private func sleeper() throws(SystemError) -> pid_t {
        let started = try Programs.start(["/bin/sleep", "20"])
        process = started
        return started
    }

    private func listen<Address: BitwiseCopyable>(_ family: Int32, on address: inout Address)
        throws(SystemError)
    {
        // SOCK_STREAM, whose type differs between systems.
        let stream: Int32 = 1
        let listener: Int32 = try retrying { socket(family, stream, 0) }
        descriptors.append(listener)
        guard withUnsafeMutableBytes(of: &address, { startListening(listener, on: $0) }) else {
            throw SystemError()
        }
    }
}

/// Leaves the address that the system chose in `address`.
private func startListening(_ listener: Int32, on address: UnsafeMutableRawBufferPointer) -> Bool {
    guard let generic = address.baseAddress?.assumingMemoryBound(to: sockaddr.self) else {
        return false
    }
    var length = socklen_t(address.count)
    return bind(listener, generic, length) == 0 && listen(listener, 1) == 0
        && getsockname(listener, generic, &length) == 0
}
