import LessonPlatform

/// Takes the terminal over, and gives it back however the program ends or stops.
///
/// The signal handlers only read memory that was set up beforehand, and only make calls that are safe in a handler.
enum RawMode {
    private struct State {
        var cooked: termios = termios()
        var raw: termios = termios()
        var isActive: Bool = false
        /// Gets a byte whenever the screen has to be drawn again.
        var wake: Int32 = -1
    }

    private nonisolated(unsafe) static let state: UnsafeMutablePointer<State> = {
        let state: UnsafeMutablePointer<State> = .allocate(capacity: 1)
        state.initialize(to: State())
        return state
    }()
    private nonisolated(unsafe) static let previous: UnsafeMutablePointer<sigaction> = .allocate(capacity: 65)

    /// The alternate screen, with no cursor and no wrapping.
    private static let entering: StaticString = "\u{1B}[?1049h\u{1B}[?25l\u{1B}[?7l\u{1B}[2J"
    private static let leaving: StaticString = "\u{1B}[0m\u{1B}[?7h\u{1B}[?25h\u{1B}[?1049l\u{1B}[8h\u{1B}[0 k"
    private static let endings: [Int32] = [
        SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE,
    ]

    static func start(waking descriptor: Descriptor) throws(SystemError) {
        _ = try retrying { tcgetattr(0, &state.pointee.cooked) }
        var raw: termios = state.pointee.cooked
        raw.c_lflag &= ~tcflag_t(ICANON | ECHO | IEXTEN)
        raw.c_iflag &= ~tcflag_t(IXON | ICRNL)
        withUnsafeMutableBytes(of: &raw.c_cc) { ($0[Int(VMIN)], $0[Int(VTIME)]) = (1, 0) }
        (state.pointee.raw, state.pointee.wake) = (raw, descriptor.raw)
        for number in endings {
            handle(number) { number in
                RawMode.leave()
                sigaction(number, RawMode.previous + Int(number), nil)
                raise(number)
            }
        }
        handle(SIGTSTP) { _ in
            RawMode.leave()
            kill(getpid(), SIGSTOP)
        }
        handle(SIGCONT) { _ in
            RawMode.enter()
            RawMode.wake()
        }
        handle(SIGWINCH) { _ in RawMode.wake() }
        enter()
    }

    static func stop() {
        leave()
        for number in endings + [SIGTSTP, SIGCONT, SIGWINCH] { sigaction(number, previous + Int(number), nil) }
    }

    private static func handle(_ number: Int32, with handler: @escaping @convention(c) (Int32) -> Void) {
        sigaction(number, nil, previous + Int(number))
        // A signal that was ignored, as under nohup, stays ignored.
        if unsafeBitCast(signal(number, handler), to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) {
            signal(number, SIG_IGN)
        }
        var action: sigaction = sigaction()
        sigaction(number, nil, &action)
        action.sa_flags |= SA_ONSTACK
        sigaction(number, &action, nil)
    }

    private static func wake() { _ = write(state.pointee.wake, entering.utf8Start, 1) }

    private static func enter() {
        tcsetattr(0, TCSANOW, &state.pointee.raw)
        if !state.pointee.isActive { _ = write(1, entering.utf8Start, entering.utf8CodeUnitCount) }
        state.pointee.isActive = true
    }

    private static func leave() {
        guard state.pointee.isActive else { return }
        state.pointee.isActive = false
        _ = write(1, leaving.utf8Start, leaving.utf8CodeUnitCount)
        tcsetattr(0, TCSANOW, &state.pointee.cooked)
    }
}
