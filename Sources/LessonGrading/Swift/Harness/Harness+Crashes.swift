extension Harness {
    /// The part that reports a crash, for `Backtrace` to read.
    ///
    /// Descriptor 4 gets the program's base address at the start, and on a crash the faulting
    /// address and the stack.
    static let crashSource: String = #"""
        #if canImport(Darwin)
        internal import Darwin
        #else
        internal import Glibc
        #endif

        typealias Words = UnsafeMutablePointer<UInt>
        typealias WalkStack = @convention(c) (Words, Int32) -> Int32
        typealias Locate = @convention(c) (UnsafeRawPointer, Words) -> Int32
        typealias SignalHandler = @convention(c) (
            Int32, UnsafeMutablePointer<siginfo_t>?, UnsafeMutableRawPointer?
        ) -> Void

        // A signal handler may not allocate, so all that it needs is made before.
        nonisolated(unsafe) let crashReport: Words = .allocate(capacity: 130)
        let walkStack: WalkStack? = systemFunction("backtrace")

        /// A function or a variable of the system's that Swift does not import.
        func systemFunction<Function>(_ name: String) -> Function? {
            dlsym(dlopen(nil, RTLD_NOW), name).map { unsafeBitCast($0, to: Function.self) }
        }

        public func lessonBegin() {
            seedHashing()
            stopBuffering()
            reportBaseAddress()
            // The first walk loads a library.
            _ = walkStack?(crashReport, 1)
            addSignalStack()
            catchCrashes()
        }

        /// A call of `print` itself takes the compiler far longer.
        public func lessonPrint(_ text: StaticString) { print(text, terminator: "") }

        /// The standard library offers only one fixed seed. Its own is the first word of these, and
        /// must not change once anything has been hashed.
        func seedHashing() {
            guard let seed = getenv("\#(seedVariable)") else { return }
            let parameters: Words? = systemFunction("_swift_stdlib_Hashing_parameters")
            parameters?.pointee = UInt(atoi(seed))
        }

        /// Otherwise what was printed before a crash is lost with the buffer.
        func stopBuffering() {
            #if canImport(Darwin)
            let output = stdout
            #else
            let output = dlsym(nil, "stdout").load(as: UnsafeMutablePointer<FILE>.self)
            #endif
            setvbuf(output, nil, _IONBF, 0)
        }

        func reportBaseAddress() {
            let locate: Locate? = systemFunction("dladdr")
            _ = locate?(#dsohandle, crashReport)
            // It is the second word of what `dladdr` finds.
            write(4, crashReport + 1, 8)
        }

        func catchCrashes() {
            let handler: SignalHandler = { number, info, _ in
                #if canImport(Darwin)
                crashReport[0] = UInt(bitPattern: info?.pointee.si_addr)
                #else
                crashReport[0] = UInt(bitPattern: info?.pointee._sifields._sigfault.si_addr)
                #endif
                let frameCount = Int(walkStack?(crashReport + 1, 128) ?? 0)
                write(4, crashReport, 8 + 8 * frameCount)
                // Darwin does not reset the handler of a trap.
                signal(number, SIG_DFL)
                raise(number)
            }
            var action = sigaction()
            action.sa_flags = SA_SIGINFO | SA_ONSTACK | Int32(truncatingIfNeeded: SA_RESETHAND)
            #if canImport(Darwin)
            action.__sigaction_u.__sa_sigaction = handler
            #else
            action.__sigaction_handler.sa_sigaction = handler
            #endif
            for number in [SIGILL, SIGTRAP, SIGSEGV, SIGBUS, SIGFPE, SIGABRT] {
                sigaction(number, &action, nil)
            }
        }

        /// A handler cannot run on the very stack that has overflowed.
        func addSignalStack() {
            var stack = stack_t()
            stack.ss_size = 128 << 10
            stack.ss_sp = malloc(Int(stack.ss_size))
            sigaltstack(&stack, nil)
        }
        """#

    /// The environment variable that picks one of the fixed orders of sets and dictionaries.
    static let seedVariable: String = "LESSON_HASH_SEED"
}
