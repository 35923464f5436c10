import LessonLint
import LessonRendering
import LessonTerminalUI
import LessonWorkspace

extension Console {
    func report(_ failure: CommandFailure) {
        remarks.write([Line([Span("error: ", .bad), Span(failure.message)])])
        if let help = failure.help { remarks.write([Line("  " + help)]) }
    }

    /// Shows the fault that keeps a file from being used.
    func explain(unusable file: LoadedFile) {
        let errors = file.faultsThatReadersMeet
        let cause = errors.first(where: \.stopsReading) ?? errors.first
        remarks.write(cause?.lines ?? [])
    }
}

extension LoadedFile {
    var faultsThatReadersMeet: [Diagnostic] {
        Checker().check(self).filter { $0.severity == .error || $0.isLostMarkup }
    }
}
