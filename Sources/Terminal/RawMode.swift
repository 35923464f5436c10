import LessonPlatform

/// Takes the terminal over, and gives it back however the program ends or stops.
///
/// The signal handlers only use memory that was set up beforehand, and only make calls that are
/// safe in a handler.
enum RawMode {
    /// What the handlers need.
    private struct State {
        /// The settings that the terminal had before.
        var cooked: termios = .init()
        var raw: termios = .init()
        var isActive = false
        /// Gets a byte whenever the screen has to be drawn again.
        var wake: Int32 = -1
    }

    /// Behind a pointer, since Swift's checks on access to a variable are not safe in a handler.
    private nonisolated(unsafe) static let state: UnsafeMutablePointer<State> = {
        let state = UnsafeMutablePointer<State>.allocate(capacity: 1)
        state.initialize(to: State())
        return state
    }()

    /// What each signal did before, by its number.
    private nonisolated(unsafe) static let previous: UnsafeMutablePointer<sigaction> =
        .allocate(capacity: highestSignal + 1)
    private static let highestSignal: Int = 64

    /// The alternate screen, with no cursor and no wrapping, and with pastes marked, cleared.
    private static let entering: StaticString =
        "\u{1B}[?1049h\u{1B}[?25l\u{1B}[?7l\u{1B}[?2004h\u{1B}[2J"
    /// Undoes that, and resets the style and the terminal's handling of text direction. Where
    /// there is no alternate screen, as in GNU screen, the prompt gets an empty last row.
    private static let leaving: StaticString =
        """
        \u{1B}[0m\u{1B}[999;1H\u{1B}[2K\
        \u{1B}[?2004l\u{1B}[?7h\u{1B}[?25h\u{1B}[?1049l\u{1B}[8h\u{1B}[0 k
        """
    /// The signals that end the program.
    private static let endings: [Int32] = [
        SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE,
    ]

    static func start(waking descriptor: Descriptor) throws(SystemError) {
        _ = try retrying { tcgetattr(STDIN_FILENO, &state.pointee.cooked) }
        state.pointee.raw = rawSettings(from: state.pointee.cooked)
        state.pointee.wake = descriptor.raw
        for number in endings {
            handle(number) { number in
                RawMode.leave()
                // The signal then does what it would have done.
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
        for number in endings + [SIGTSTP, SIGCONT, SIGWINCH] {
            sigaction(number, previous + Int(number), nil)
        }
    }

    /// Keys come one by one, unechoed and untranslated. Ctrl-C and Ctrl-Z still send their signals.
    private static func rawSettings(from cooked: termios) -> termios {
        var raw = cooked
        raw.c_lflag &= ~tcflag_t(ICANON | ECHO | IEXTEN)
        raw.c_iflag &= ~tcflag_t(IXON | ICRNL)
        // Swift sees this C array as a tuple, which has no subscript.
        withUnsafeMutableBytes(of: &raw.c_cc) { controls in
            controls[Int(VMIN)] = 1
            controls[Int(VTIME)] = 0
        }
        return raw
    }

    private static func handle(
        _ number: Int32, with handler: @escaping @convention(c) (Int32) -> Void
    ) {
        sigaction(number, nil, previous + Int(number))
        handleUnlessIgnored(number, with: handler)
        // After a stack overflow, a handler can only run on the spare stack.
        var action = sigaction()
        sigaction(number, nil, &action)
        action.sa_flags |= SA_ONSTACK
        // `kill` also continues a suspended job, which must end before it asks for the terminal.
        if endings.contains(number) { sigaddset(&action.sa_mask, SIGCONT) }
        sigaction(number, &action, nil)
    }

    /// Any byte will do.
    private static func wake() {
        _ = write(state.pointee.wake, entering.utf8Start, 1)
    }

    private static func enter() {
        tcsetattr(STDIN_FILENO, TCSANOW, &state.pointee.raw)
        if !state.pointee.isActive { send(entering) }
        state.pointee.isActive = true
    }

    private static func leave() {
        guard state.pointee.isActive else { return }
        state.pointee.isActive = false
        send(leaving)
        tcsetattr(STDIN_FILENO, TCSANOW, &state.pointee.cooked)
    }

    private static func send(_ text: StaticString) {
        _ = write(STDOUT_FILENO, text.utf8Start, text.utf8CodeUnitCount)
    }
}
