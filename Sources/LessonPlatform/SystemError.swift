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

    /// By default, the failure of the call that was just made.
    package init(_ code: Int32 = errno) { self.code = code }

    /// The system's words, in lowercase to stand inside a sentence.
    package var description: String {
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
