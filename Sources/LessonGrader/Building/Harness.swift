/// The code that runs around a learner's. It is compiled once, as a module of its own, so that none of the learner's
/// names can get in its way.
package enum Harness {
    package static let module: String = "LessonHarness"
    /// Must be a program's first statement.
    package static let begin: String = "LessonHarness.lessonBegin()"

    /// Imports all that the cache should hold.
    static let trial: String = """
        import Foundation
        import LessonHarness
        import Observation
        import Testing
        #if canImport(FoundationNetworking)
        import FoundationNetworking
        #endif
        @Test func trial() { #expect(!UUID().uuidString.isEmpty) }
        LessonHarness.lessonBegin()
        LessonHarness.lessonRunChecks()
        """

    static let source: String = #"""
        #if canImport(Darwin)
        internal import Darwin
        #else
        internal import Glibc
        #endif

        typealias Backtrace = @convention(c) (UnsafeMutablePointer<UInt>, Int32) -> Int32
        nonisolated(unsafe) let frames: UnsafeMutablePointer<UInt> = .allocate(capacity: 130)
        let walkStack: Backtrace? = unsafeBitCast(dlsym(dlopen(nil, RTLD_NOW), "backtrace"), to: Backtrace?.self)

        // Descriptor 4 gets the program's base address now, and on a crash the faulting address and the stack.
        public func lessonBegin() {
            // Otherwise what was printed before a crash is lost with the buffer.
            #if canImport(Darwin)
            setvbuf(stdout, nil, _IONBF, 0)
            #else
            setvbuf(dlsym(nil, "stdout").load(as: UnsafeMutablePointer<FILE>.self), nil, _IONBF, 0)
            #endif
            _ = walkStack?(frames, 1)
            // The second word of what `dladdr` finds is the base address.
            typealias Locate = @convention(c) (UnsafeRawPointer, UnsafeMutablePointer<UInt>) -> Int32
            _ = unsafeBitCast(dlsym(dlopen(nil, RTLD_NOW), "dladdr"), to: Locate.self)(#dsohandle, frames)
            write(4, frames + 1, 8)
            addSignalStack()
            var action = sigaction()
            action.sa_flags = SA_SIGINFO | SA_ONSTACK | Int32(truncatingIfNeeded: SA_RESETHAND)
            let handler: @convention(c) (Int32, UnsafeMutablePointer<siginfo_t>?, UnsafeMutableRawPointer?) -> Void = { number, info, _ in
                #if canImport(Darwin)
                frames[0] = UInt(bitPattern: info?.pointee.si_addr)
                #else
                frames[0] = UInt(bitPattern: info?.pointee._sifields._sigfault.si_addr)
                #endif
                write(4, frames, 8 + 8 * Int(walkStack?(frames + 1, 128) ?? 0))
                // Darwin does not reset the handler of a trap.
                signal(number, SIG_DFL)
                raise(number)
            }
            #if canImport(Darwin)
            action.__sigaction_u.__sa_sigaction = handler
            #else
            action.__sigaction_handler.sa_sigaction = handler
            #endif
            for number in [SIGILL, SIGTRAP, SIGSEGV, SIGBUS, SIGFPE, SIGABRT] { sigaction(number, &action, nil) }
        }

        // A handler cannot run on the very stack that has overflowed.
        func addSignalStack() {
            var stack = stack_t()
            (stack.ss_sp, stack.ss_size) = (malloc(131_072), 131_072)
            sigaltstack(&stack, nil)
        }

        #if os(Linux)
        // Dispatch crashes if it cannot read /proc/TID/stat, and the sandbox shows that file only under /proc/self.
        @_cdecl("open") public func lessonOpen(_ path: UnsafePointer<CChar>, _ flags: Int32, _ mode: UInt32) -> Int32 {
            guard strncmp(path, "/proc/", 6) == 0, (48...57).contains(path[6]) else { return openat(AT_FDCWD, path, flags, mode) }
            return openat(AT_FDCWD, "/proc/self/task/" + String(cString: path + 6), flags, mode)
        }

        public typealias LessonThreadBody = @convention(c) (UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer?
        typealias ThreadStart = (body: LessonThreadBody, argument: UnsafeMutableRawPointer?)
        typealias CreateThread = @convention(c) (UnsafeRawPointer?, UnsafeRawPointer?, LessonThreadBody, UnsafeMutableRawPointer?) -> Int32
        let createThread = unsafeBitCast(dlsym(UnsafeMutableRawPointer(bitPattern: -1), "pthread_create"), to: CreateThread.self)

        // Checks run on Dispatch's threads, which block signals and have no stack for them.
        @_cdecl("pthread_create") public func lessonCreateThread(
            _ thread: UnsafeRawPointer?, _ attributes: UnsafeRawPointer?, _ body: LessonThreadBody, _ argument: UnsafeMutableRawPointer?
        ) -> Int32 {
            let start = UnsafeMutablePointer<ThreadStart>.allocate(capacity: 1)
            start.initialize(to: (body, argument))
            return createThread(thread, attributes, { pointer in
                let start = pointer!.load(as: ThreadStart.self)
                pointer?.deallocate()
                addSignalStack()
                return start.body(start.argument)
            }, start)
        }
        #endif
        """#
}
