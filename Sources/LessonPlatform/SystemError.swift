#if canImport(Darwin)
    @_exported import Darwin
#elseif canImport(Musl)
    @_exported import Musl
#else
    @_exported import Glibc
#endif

/// A failed system call.
package struct SystemError: Error, Sendable, Equatable, CustomStringConvertible {
    package let code: Int32
    /// Our own words, where the system's would not name the cause.
    private let reason: String?

    /// By default, the failure of the call that was just made.
    package init(_ code: Int32 = errno, reason: String? = nil) {
        self.code = code
        self.reason = reason
    }

    /// `EFBIG`, for a file of more than this many bytes.
    package static func larger(than limit: Int) -> SystemError {
        let megabytes = limit >> 20
        let size = megabytes < 1024 ? "\(megabytes) MB" : "\(megabytes >> 10) GB"
        return SystemError(EFBIG, reason: "it is larger than the limit of \(size)")
    }

    /// Whether nothing is at the path. After any other error, something may well be.
    package var meansAbsence: Bool { code == ENOENT || code == ENOTDIR }

    /// The system's words, in lowercase to stand inside a sentence.
    package var description: String {
        if let reason { return reason }
        let text = String(cString: strerror(code))
        return text.prefix(1).lowercased() + text.dropFirst()
    }
}

/// Makes a system call again for as long as a signal interrupts it.
package func retrying<Result: SignedInteger>(_ call: () -> Result) throws(SystemError) -> Result {
    while true {
        let result = call()
        if result >= 0 { return result }
        if errno != EINTR { throw SystemError() }
    }
}
