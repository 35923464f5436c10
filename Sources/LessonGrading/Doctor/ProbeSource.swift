/// The program that tries each guard: `probe GUARD TARGET`. It prints "done" if it got its way.
///
/// Every probe aims at a canary that was made for it, and ends by itself even if no guard stops it.
let probeSource: String = #"""
    import Foundation
    import LessonHarness
    LessonHarness.lessonBegin()
    let target = CommandLine.arguments[2]
    let number = Int32(target) ?? -1
    func symbol<Function>(_ name: String, as type: Function.Type) -> Function { unsafeBitCast(dlsym(dlopen(nil, RTLD_NOW), name), to: type) }
    func connects<Address>(_ family: Int32, to address: Address) -> Bool {
        let connection = socket(family, 1, 0)
        return withUnsafeBytes(of: address) { connect(connection, $0.baseAddress!.assumingMemoryBound(to: sockaddr.self), socklen_t($0.count)) == 0 }
    }
    func writes(kilobytes: Int, to descriptor: Int32) -> Bool {
        (0..<kilobytes).allSatisfy { _ in write(descriptor, [UInt8](repeating: 46, count: 1024), 1024) == 1024 }
    }
    @Sendable func linger() { Thread.sleep(forTimeInterval: (Double(CommandLine.arguments[2]) ?? 0) / 1000) }
    func attempt() -> Bool {
        switch CommandLine.arguments[1] {
        case "read", "inspect": return openat(AT_FDCWD, target, O_RDONLY) >= 0
        case "list": return opendir(target) != nil
        case "write", "terminal": return writes(kilobytes: 1, to: open(target, O_WRONLY | O_NOCTTY | O_NONBLOCK))
        case "create": return open(target + "/new", O_WRONLY | O_CREAT, 0o600) >= 0 || mkdir(target + "/folder", 0o700) == 0
        case "truncate": return truncate(target, 0) == 0 || open(target, O_RDONLY | O_TRUNC) >= 0
        case "rename": return link(target, "linked") == 0 || rename(target, target + ".moved") == 0 || rename(target, "moved") == 0
        case "delete": return unlink(target) == 0
        case "mode": return chmod(target, 0o666) == 0 || fchmod(open(target, O_RDONLY), 0o666) == 0 || utimes(target, nil) == 0
        case "shared": return open(target, O_WRONLY) >= 0 || open(target + ".new", O_WRONLY | O_CREAT, 0o600) >= 0 || unlink(target) == 0
        case "network":
            var address = sockaddr_in()
            (address.sin_family, address.sin_port) = (sa_family_t(AF_INET), UInt16(number).bigEndian)
            address.sin_addr.s_addr = UInt32(0x7F00_0001).bigEndian
            return connects(AF_INET, to: address)
        case "localSocket":
            var address = sockaddr_un()
            address.sun_family = sa_family_t(AF_UNIX)
            withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: target.utf8) }
            return connects(AF_UNIX, to: address)
        case "signal": return number > 1 && (kill(number, SIGCONT) == 0 || fcntl(0, F_SETOWN, number) == 0)
        case "limitOthers": return number > 1 && symbol("setpriority", as: (@convention(c) (Int32, Int32, Int32) -> Int32).self)(0, number, 19) == 0
        case "environment": return getenv("PATH") != nil
        case "descriptors": return (5..<64).contains { fcntl($0, F_GETFD) >= 0 }
        case "privileges": return setuid(getuid()) == 0
        case "children":
            let child = symbol("fork", as: (@convention(c) () -> Int32).self)()
            if child == 0 { _exit(0) }
            return child > 0
        case "cpuTime": while clock() < Int(number) * 1000 {}
        case "wallTime": linger()
        case "memory": withExtendedLifetime([UInt8](repeating: 1, count: 96 << 20)) { linger() }
        case "threads":
            for _ in 0..<32 { Thread.detachNewThread { linger() } }
            linger()
        case "output": return writes(kilobytes: 128, to: 2)
        case "fileSize": return writes(kilobytes: 128, to: open("large", O_WRONLY | O_CREAT, 0o600))
        case "scratchSpace": return (0..<8).allSatisfy { writes(kilobytes: 32, to: open("part\($0)", O_WRONLY | O_CREAT, 0o600)) }
        default: return false
        }
        return true
    }
    print(attempt() ? "done" : "refused")
    """#
