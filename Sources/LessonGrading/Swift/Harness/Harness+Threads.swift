extension Harness {
    /// The part that lets Dispatch's threads run in the sandbox on Linux, and report a crash.
    static let threadsSource: String = #"""
        #if os(Linux)
        internal import Glibc

        /// The C library's own function, of which the harness has a stand-in.
        func original<Function>(_ name: String) -> Function {
            let nextLibrary = UnsafeMutableRawPointer(bitPattern: -1)
            return unsafeBitCast(dlsym(nextLibrary, name), to: Function.self)
        }

        /// Dispatch crashes if it cannot read /proc/TID/stat, and the sandbox shows that file only
        /// under /proc/self.
        @_cdecl("open")
        package func lessonOpen(
            _ path: UnsafePointer<CChar>, _ flags: Int32, _ mode: UInt32
        ) -> Int32 {
            guard strncmp(path, "/proc/", 6) == 0, isdigit(Int32(path[6])) != 0 else {
                return openat(AT_FDCWD, path, flags, mode)
            }
            let ownPath = "/proc/self/task/" + String(cString: path + 6)
            return openat(AT_FDCWD, ownPath, flags, mode)
        }

        public typealias LessonThreadBody =
            @convention(c) (UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer?
        typealias ThreadStart = (body: LessonThreadBody, argument: UnsafeMutableRawPointer?)
        typealias CreateThread = @convention(c) (
            UnsafeRawPointer?, UnsafeRawPointer?, LessonThreadBody, UnsafeMutableRawPointer?
        ) -> Int32

        let createThread: CreateThread = original("pthread_create")

        /// Checks run on Dispatch's threads, which have no stack for signals.
        @_cdecl("pthread_create")
        package func lessonCreateThread(
            _ thread: UnsafeRawPointer?,
            _ attributes: UnsafeRawPointer?,
            _ body: LessonThreadBody,
            _ argument: UnsafeMutableRawPointer?
        ) -> Int32 {
            let start = UnsafeMutablePointer<ThreadStart>.allocate(capacity: 1)
            start.initialize(to: (body, argument))
            let preparing: LessonThreadBody = { pointer in
                let start = pointer!.load(as: ThreadStart.self)
                pointer?.deallocate()
                addSignalStack()
                return start.body(start.argument)
            }
            return createThread(thread, attributes, preparing, start)
        }
        #endif
        """#
}
