import LessonRendering
import LessonTerminalUI

extension Console {
    func report(_ failure: CommandFailure) {
        remarks.write([Line([Span("error: ", .bad), Span(failure.message)])])
        if let help = failure.help { remarks.write([Line("  " + help)]) }
    }
}
