import LessonLocale
import LessonModel
import LessonPlatform
import LessonRendering
import LessonStudy
import LessonWorkspace
import Terminal

/// An example as a file to play with, which runs again on every save.
struct PlayScreen {
    private enum Update: Sendable {
        case written(CodeFile)
        case ran(Grade)
    }

    let example: CodeExample
    let lesson: LoadedFile
    let workbench: Workbench
    let presenter: ScreenPresenter
    private let work: BackgroundWork<Update> = .init()
    private var file: CodeFile?
    private var watch: FileWatch = .init { [] }
    private var latest: Grade?

    init(example: CodeExample, lesson: LoadedFile, workbench: Workbench, presenter: ScreenPresenter)
    {
        self.example = example
        self.lesson = lesson
        self.workbench = workbench
        self.presenter = presenter
    }

    mutating func run() -> Departure {
        defer { work.cancel() }
        writeFile()
        var viewport = Viewport()
        while true {
            for update in work.takeUpdates() { take(update) }
            if watch.hasChanged() { runFile() }
            let patience =
                work.isBusy ? BackgroundWork<Update>.milliseconds : FileWatch.milliseconds
            guard let key = presenter.show(page, in: &viewport, waiting: patience) else { continue }
            if let exit = key.exit { return Departure(exit) }
            switch (key.command, file) {
            case (.enter, let file?):
                presenter.tellIfAway(file)
                runFile()
            case (.character("e"), let file?): presenter.edit(file)
            case (.character("r"), let file?): presenter.reset(file)
            default: viewport.scroll(for: key.command)
            }
        }
    }

    private func writeFile() {
        work.start { [workbench, example, lesson] cancellation, report in
            do throws(Obstacle) {
                report(.written(try workbench.file(for: example, of: lesson, until: cancellation)))
            } catch {
                report(.ran(.error(error.reason)))
            }
        }
    }

    private mutating func take(_ update: Update) {
        switch update {
        case .written(let written):
            file = written
            watch = FileWatch { [written.path] }
            runFile()
        case .ran(let grade):
            latest = grade
        }
    }

    private func runFile() {
        guard let file, !file.isAway else { return }
        work.start { [workbench, lesson, language = presenter.language] cancellation, report in
            report(.ran(workbench.run(file, of: lesson, speaking: language, until: cancellation)))
        }
    }

    private var page: Page {
        let layout = presenter.layout()
        let name = Phrase.example(example.number)[layout.language]
        let text = latest.map {
            GradeText(
                layout: layout, file: file?.path.fileName ?? name, grade: $0,
                teaching: workbench.teaching)
        }
        let note = file.map { layout.note(on: $0) + layout.say(.runsOnSave, .faint) } ?? []
        let body = [.blank] + [note, layout.fitting(text?.runDetails ?? [])].spaced
        var page = Page(
            title: "\(name) · \(lesson.title)", body: body,
            keys: presenter.scrolling(body) + [
                KeyHelp("e", .edit), KeyHelp("Enter", .run), KeyHelp("r", .reset), .back, .quit,
            ])
        page.status = work.isBusy ? layout.say(.running, .caution) : text.map { [$0.verdict] } ?? []
        return page
    }
}
