import LessonLint
import LessonLoading
import LessonPlatform
import LessonSyntax
import LessonText
import Terminal

/// `show --watch`: the preview and the faults, again on every save.
struct Watch {
    private let show: ShowRun
    private let inputs: [Input]
    private var diagnostics: [Diagnostic] = []
    /// The last version of each file that could be read, so that a half-written one does not blank the page.
    private var lastGood: [Int: LoadedFile] = [:]

    init(_ show: ShowRun) throws(Failure) {
        (self.show, inputs) = (show, try show.shelf.selection())
        guard inputs.allSatisfy({ Files.kind(of: $0.path) == .file }), !show.arguments.operands.isEmpty else {
            throw Failure("--watch needs a file or a folder")
        }
    }

    private mutating func reload() {
        var finder: SettingsFinder = SettingsFinder(selection: Settings.Selection())
        do {
            diagnostics =
                Checker().check(try inputs.map { input throws(SettingsFile.Invalid) in try finder.subject(for: input) })
                .diagnostics
        } catch {
            diagnostics = error.diagnostics
        }
        for (index, file) in inputs.map({ LoadedFile($0) }).enumerated() {
            // A draft with a fault is still mostly there, unless the editor has only just emptied the file.
            if file.draft.map({ !$0.source.bytes.isEmpty }) ?? file.isUsable { lastGood[index] = file }
        }
    }

    private var summary: String {
        "\(show.arguments.operands[0]): " + (diagnostics.isEmpty ? "no faults" : diagnostics.count.counting("fault"))
    }

    private func preview(width: Int) -> [Line] {
        inputs.indices.compactMap { lastGood[$0] }.map { show.lines(of: $0, width: width) }.spaced
    }

    mutating func run() -> ExitStatus {
        var watch: FileWatch = FileWatch { [inputs] in inputs.map(\.path) }
        reload()
        guard let screen = FullScreen() else { return printOnEachSave(&watch) }
        defer { screen.close() }
        let presenter: ScreenPresenter = ScreenPresenter(
            screen: screen, language: .english, widest: show.arguments.number(.width) ?? 100
        ) { [console = show.console] in console.output.display }
        var (viewport, laidOut): (Viewport, (width: Int, lines: [Line])) = (Viewport(), (0, []))
        while true {
            if watch.hasChanged() {
                reload()
                laidOut.width = 0
            }
            let layout: Layout = presenter.layout()
            if laidOut.width != layout.width {
                laidOut = (
                    layout.width,
                    [
                        diagnostics.map { layout.fitting($0.lines) }
                            .spaced, preview(width: layout.width),
                    ].spaced
                )
            }
            // The first fault stays in sight, wherever the page is scrolled to.
            let title: String = summary + (diagnostics.first.map { " · \($0.line): \($0.message)" } ?? "")
            guard
                let key = presenter.show(
                    Page(title: title, body: laidOut.lines, keys: [("↑↓ Space", .scroll), ("q", .quit)]), in: &viewport,
                    waiting: FileWatch.milliseconds)
            else { continue }
            if let _: Move<Onward> = presenter.leaving(by: key) { return .fine }
            _ = viewport.scroll(for: key.command)
        }
    }

    private mutating func printOnEachSave(_ watch: inout FileWatch) -> ExitStatus {
        let output: Stream = show.console.output
        while output.failure == nil {
            output.write(
                [
                    preview(width: show.arguments.number(.width) ?? output.readingWidth), diagnostics.flatMap(\.lines),
                    [Line(summary, .strong), .blank],
                ].spaced)
            while !watch.hasChanged() {
                // Asked for no event, this only wakes when the reader has gone.
                var reader: pollfd = pollfd(fd: output.descriptor.raw, events: 0, revents: 0)
                if poll(&reader, 1, Int32(FileWatch.milliseconds)) > 0 { return .fine }
            }
            reload()
        }
        return .fine
    }
}
