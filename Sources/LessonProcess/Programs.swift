import LessonPlatform

/// Other programs on this machine.
package enum Programs {
    /// The first executable of this name in `PATH`.
    ///
    /// Relative folders are passed over, since the current one may hold what students handed in.
    package static func find(_ name: String, in path: String? = Environment["PATH"]) -> String? {
        (path ?? "").split(separator: ":").lazy.map {
            String($0).appendingPath(name)
        }
        .first { $0.isAbsolutePath && Files.kind(of: $0) == .file && access($0.system, X_OK) == 0 }
    }

    /// Whether a program is a short script, such as a version manager puts in `PATH`.
    package static func isScript(_ path: String) -> Bool {
        (try? Files.read(path, limit: 1 << 14))?.starts(with: "#!".utf8) == true
    }

    /// Starts a program that we trust, with our terminal and our environment.
    package static func start(_ arguments: [String]) throws(SystemError) -> pid_t {
        var process: pid_t = 0
        #if canImport(Darwin)
            var attributes: posix_spawnattr_t?
        #else
            var attributes = posix_spawnattr_t()
        #endif
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        // It must not inherit the signals that we ignore or block.
        var all = sigset_t()
        var none = sigset_t()
        sigfillset(&all)
        sigemptyset(&none)
        posix_spawnattr_setsigdefault(&attributes, &all)
        posix_spawnattr_setsigmask(&attributes, &none)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK))
        let words = CStringList(arguments)
        let variables = CStringList(Environment.assignments)
        let code = withExtendedLifetime((words, variables)) {
            posix_spawn(&process, arguments[0], nil, &attributes, words.pointer, variables.pointer)
        }
        guard code == 0 else { throw SystemError(code) }
        return process
    }

    /// Waits for a child to end, and returns its raw status.
    @discardableResult package static func wait(for process: pid_t) -> Int32 {
        var status: Int32 = 0
        _ = try? retrying { waitpid(process, &status, 0) }
        return status
    }
}

/// Strings as C wants a list of them: with a null pointer at the end.
package final class CStringList {
    package let pointer: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>
    private let count: Int

    package init(_ strings: [String]) {
        count = strings.count
        pointer = .allocate(capacity: count + 1)
        pointer.initialize(from: strings.map { strdup($0.system) } + [nil], count: count + 1)
    }

    deinit {
        for index in 0..<count { free(pointer[index]) }
        pointer.deallocate()
    }
}
