import LessonRendering
import Terminal

/// A preview and its faults, shown again on every save.
package struct LivePreview {
    /// What the files hold at one moment.
    package struct Content {
        /// How many faults there are.
        let summary: String
        /// The first fault in a few words, if there is one.
        let firstFault: String?
        let faults: [[Line]]
        let preview: (_ width: Int) -> [Line]

        package init(
            summary: String, firstFault: String?, faults: [[Line]],
            preview: @escaping (_ width: Int) -> [Line]
        ) {
            self.summary = summary
            self.firstFault = firstFault
            self.faults = faults
            self.preview = preview
        }
    }

    private var watch: FileWatch
    /// `nil` follows the terminal.
    private let width: Int?
    private let load: () -> Content

    package init(
        watching paths: @escaping () -> [String], width: Int?, load: @escaping () -> Content
    ) {
        watch = FileWatch(paths)
        self.width = width
        self.load = load
    }

    /// Returns when the user quits, or when nobody reads the output any more.
    package mutating func run(on output: OutputChannel) {
        guard let screen = FullScreen() else { return printEachVersion(to: output) }
        defer { screen.close() }
        show(
            with: ScreenPresenter(screen: screen, language: .english, widest: width) {
                output.display
            })
    }

    private mutating func show(with presenter: ScreenPresenter) {
        var content = load()
        var viewport = Viewport()
        var laidOut = LaidOut<[Line]>()
        while true {
            if watch.hasChanged() {
                content = load()
                laidOut = LaidOut<[Line]>()
            }
            let body = laidOut.value(in: presenter.layout()) { layout in
                [content.faults.map(layout.fitting).spaced, content.preview(layout.width)].spaced
            }
            // The first fault stays in sight, wherever the page is scrolled to.
            let title = content.summary + (content.firstFault.map { " · " + $0 } ?? "")
            let page = Page(title: title, body: body, keys: [.scroll, .quit])
            guard let key = presenter.show(page, in: &viewport, waiting: FileWatch.milliseconds)
            else { continue }
            guard key.exit == nil else { return }
            viewport.scroll(for: key.command)
        }
    }

    private mutating func printEachVersion(to output: OutputChannel) {
        while output.failure == nil {
            let content = load()
            let preview = content.preview(width ?? output.readingWidth)
            let summary = [Line(content.summary, .strong), .blank]
            output.write([preview, content.faults.flatMap { $0 }, summary].spaced)
            while !watch.hasChanged() {
                if output.losesReader(within: FileWatch.milliseconds) { return }
            }
        }
    }
}
