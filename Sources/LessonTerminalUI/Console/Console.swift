import LessonLocale
import LessonPlatform
import LessonRendering

/// The program's standard output and standard error.
package final class Console: Sendable {
    /// When to use colour. The raw values are those of `--color`.
    package enum Colouring: String, CaseIterable {
        case auto, always, never
    }

    /// Results.
    package let output: OutputChannel = .init(.standardOutput)
    /// Progress and remarks.
    package let remarks: OutputChannel = .init(.standardError)

    private var channels: [OutputChannel] { [output, remarks] }

    package init() {
        use(colour: .auto)
    }

    package func use(colour: Colouring) {
        let isWelcome = Environment["NO_COLOR"] == nil && Environment["TERM"] != "dumb"
        for channel in channels {
            channel.display.isStyled =
                switch colour {
                case .always: true
                case .never: false
                case .auto: isWelcome && channel.display.isTerminal
                }
        }
    }

    /// A direction that is given holds for pipes too. Without one, terminals get the remembered one.
    package func use(direction: Direction?) {
        for channel in channels {
            let isTerminal = channel.display.isTerminal
            let chosen = direction ?? (isTerminal ? Preferences.standard.direction : nil) ?? .auto
            channel.display.order = chosen.order(onTerminal: isTerminal)
            channel.display.takesDirection = Direction.isVTE
            channel.display.lacksIsolates = Direction.isMLTerm
        }
    }

    /// Tells a learner something about their progress.
    package func tell(_ notices: [Phrase], in language: Language) {
        remarks.write(notices.map { Line($0[language], .caution) })
    }

    package func warn(_ message: String) {
        remarks.write([Line([Span("warning: ", .caution), Span(message)])])
    }
}
