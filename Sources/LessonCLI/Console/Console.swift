import LessonPlatform
import LessonText

/// The program's standard output and standard error.
final class Console: Sendable {
    enum Colouring: String, CaseIterable {
        case auto, always, never
    }

    /// Results.
    let output: Stream = Stream(.standardOutput)
    /// Progress and remarks.
    let remarks: Stream = Stream(.standardError)

    init() { use(colour: .auto) }

    func use(colour: Colouring) {
        let isWanted: Bool = Environment["NO_COLOR"] == nil && Environment["TERM"] != "dumb"
        for stream in [output, remarks] {
            stream.display.isStyled = colour == .always || (colour == .auto && isWanted && stream.display.isTerminal)
        }
    }

    /// What is remembered holds for terminals only, and what the flag says for pipes too.
    func use(direction: Direction?) {
        let remembered: Direction? =
            direction == nil && (output.display.isTerminal || remarks.display.isTerminal)
            ? Preferences().direction : nil
        for stream in [output, remarks] {
            let isTerminal: Bool = stream.display.isTerminal
            stream.display.order = (direction ?? (isTerminal ? remembered : nil) ?? .auto).order(onTerminal: isTerminal)
            stream.display.takesDirection = Direction.isVTE
        }
    }

    func warn(_ message: String) { remarks.write([Line([Span("warning: ", .caution), Span(message)])]) }

    func report(_ failure: Failure) {
        remarks.write(
            [Line([Span("error: ", .bad), Span(failure.message)])] + (failure.help.map { [Line("  " + $0)] } ?? []))
    }
}

/// One of the two places that the program writes to. After a failed write it takes no more.
final class Stream: Sendable {
    let descriptor: Descriptor
    private let state: Locked<(display: Display, failure: SystemError?, held: String?)> = Locked((Display(), nil, nil))

    init(_ descriptor: Descriptor) {
        self.descriptor = descriptor
        (display.isTerminal, display.width) = (descriptor.isTerminal, readingWidth)
    }

    var display: Display {
        get { state.withLock { $0.display } }
        set { state.withLock { $0.display = newValue } }
    }

    /// Keeps what is written until `release`, as while the full screen is up.
    func hold() { state.withLock { $0.held = "" } }

    func release() { write(formatted: state.withLock { $0.held.take() } ?? "") }

    var failure: SystemError? { state.withLock { $0.failure } }

    /// The terminal's width, up to what is comfortable to read.
    var readingWidth: Int { descriptor.terminalSize.map { min($0.columns, 100) } ?? 80 }

    func write(_ lines: [Line]) { write(formatted: display.text(of: lines)) }

    func write(unfinished line: Line) { write(formatted: display.row(line).text) }

    /// Writes text that its format has already made safe, such as JSON.
    func write(formatted text: String) {
        state.withLock { state in
            state.held?.append(text)
            guard state.failure == nil, state.held == nil else { return }
            do throws(SystemError) { try descriptor.write(text) } catch { state.failure = error }
        }
    }
}
