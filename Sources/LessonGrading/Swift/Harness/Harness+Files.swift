extension Harness {
    /// The part that lets a program copy its own files on Linux.
    ///
    /// Copying a file also sets its mode, owner and times. Landlock cannot confine those calls to a
    /// folder, so the sandbox refuses them all. For a file in the program's own folder, these
    /// stand-ins report success instead. They change nothing, and are no part of any guard.
    static let filesSource: String = #"""
        #if os(Linux)
        internal import Glibc

        func isInOwnFolder(_ path: String) -> Bool {
            guard let home = getenv("HOME"), let resolved = realpath(path, nil) else {
                return false
            }
            defer { free(resolved) }
            return (String(cString: resolved) + "/").hasPrefix(String(cString: home) + "/")
        }

        /// The result of a call, or 0 if the sandbox refused it and the file is the program's.
        func excusing(_ result: Int32, on path: String) -> Int32 {
            guard result != 0, errno == EPERM else { return result }
            defer { errno = EPERM }
            return isInOwnFolder(path) ? 0 : result
        }

        func excusing(_ result: Int32, on descriptor: Int32) -> Int32 {
            excusing(result, on: "/proc/self/fd/\(descriptor)")
        }

        @_cdecl("chmod")
        package func lessonSetMode(_ path: UnsafePointer<CChar>, _ mode: UInt32) -> Int32 {
            let call: @convention(c) (UnsafePointer<CChar>, UInt32) -> Int32 = original("chmod")
            return excusing(call(path, mode), on: String(cString: path))
        }

        @_cdecl("fchmod")
        package func lessonSetOpenMode(_ file: Int32, _ mode: UInt32) -> Int32 {
            let call: @convention(c) (Int32, UInt32) -> Int32 = original("fchmod")
            return excusing(call(file, mode), on: file)
        }

        @_cdecl("fchown")
        package func lessonSetOpenOwner(_ file: Int32, _ user: UInt32, _ group: UInt32) -> Int32 {
            let call: @convention(c) (Int32, UInt32, UInt32) -> Int32 = original("fchown")
            return excusing(call(file, user, group), on: file)
        }

        @_cdecl("chown")
        package func lessonSetOwner(_ path: UnsafePointer<CChar>, _ user: UInt32, _ group: UInt32) -> Int32 {
            let call: @convention(c) (UnsafePointer<CChar>, UInt32, UInt32) -> Int32 = original("chown")
            return excusing(call(path, user, group), on: String(cString: path))
        }

        @_cdecl("utimes")
        package func lessonSetTimes(_ path: UnsafePointer<CChar>, _ times: UnsafeRawPointer?) -> Int32 {
            let call: @convention(c) (UnsafePointer<CChar>, UnsafeRawPointer?) -> Int32 = original("utimes")
            return excusing(call(path, times), on: String(cString: path))
        }

        @_cdecl("futimens")
        package func lessonSetOpenTimes(_ file: Int32, _ times: UnsafeRawPointer?) -> Int32 {
            let call: @convention(c) (Int32, UnsafeRawPointer?) -> Int32 = original("futimens")
            return excusing(call(file, times), on: file)
        }

        /// A program cannot set extended attributes, so its files have none to copy.
        @_cdecl("flistxattr")
        package func lessonListAttributes(
            _ file: Int32, _ list: UnsafeMutableRawPointer?, _ size: Int
        ) -> Int {
            0
        }

        @_cdecl("listxattr")
        package func lessonListAttributesByPath(
            _ path: UnsafePointer<CChar>, _ list: UnsafeMutableRawPointer?, _ size: Int
        ) -> Int {
            0
        }
        #endif
        """#
}
