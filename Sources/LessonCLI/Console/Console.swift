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
            stream.isStyled = colour == .always || (colour == .auto && isWanted && stream.descriptor.isTerminal)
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
    private let state: Locked<(isStyled: Bool, failure: SystemError?)> = Locked((false, nil))

    init(_ descriptor: Descriptor) { self.descriptor = descriptor }

    var isStyled: Bool {
        get { state.withLock { $0.isStyled } }
        set { state.withLock { $0.isStyled = newValue } }
    }

    var failure: SystemError? { state.withLock { $0.failure } }

    /// The terminal's width, up to what is comfortable to read.
    var readingWidth: Int { descriptor.terminalSize.map { min($0.columns, 100) } ?? 80 }

    func write(_ lines: [Line]) { write(formatted: lines.text(styled: isStyled)) }

    func write(unfinished line: Line) { write(formatted: isStyled ? line.styledText : line.plainText) }

    /// Writes text that its format has already made safe, such as JSON.
    func write(formatted text: String) {
        state.withLock { state in
            guard state.failure == nil else { return }
            do throws(SystemError) { try descriptor.write(text) } catch { state.failure = error }
        }
    }
}
