import LessonLocale
import LessonModel
import LessonPlatform
import LessonRendering
import LessonStudy
import LessonSyntax

/// A lesson in the plain dialogue, whose examples are run by their numbers.
struct ReadingDialogue {
    let passage: LessonPassage
    let workbench: Workbench
    let dialogue: Dialogue

    private var layout: Layout { dialogue.layout(for: passage.file.writtenLanguage) }

    func run() -> Departure {
        print(section: passage.heading)
        let examples = passage.examples
        while true {
            dialogue.say(
                layout.say(.howToGoOn, .faint)
                    + layout.say(.readingCommands(canRun: !examples.isEmpty), .faint))
            guard let line = dialogue.ask() else { return .quit }
            if let departure = line.departure { return departure }
            if let query = line.searchQuery {
                switch dialogue.search(for: query, near: passage.file, at: workbench) {
                case .section(let section): print(section: section.heading)
                case .back: break
                case .quit: return .quit
                }
            } else if let number = line.argument(of: \.run) ?? line.argument(of: \.play) {
                guard let example = examples.first(where: { $0.number == number.wholeNumber })
                else {
                    dialogue.say(layout.say(.noSuchExample))
                    continue
                }
                if line.argument(of: \.run) != nil {
                    let grade = workbench.run(
                        example, of: passage.file, speaking: dialogue.language)
                    show(grade, of: Phrase.example(example.number)[dialogue.language])
                } else if play(with: example) == .quit {
                    return .quit
                }
            }
        }
    }

    /// One section, or without a heading's place the whole lesson.
    private func print(section heading: Int?) {
        let title = layout.heading(passage.title[dialogue.language], level: 1)
        let lines = passage.lines(in: layout)
        guard let heading else { return dialogue.say(title + lines) }
        let section = lines.drop { $0.anchor != .heading(heading) }.prefix {
            $0.anchor != .heading(heading + 1)
        }
        dialogue.say(title + [.blank] + section)
    }

    func play(with example: CodeExample) -> Departure {
        let file: CodeFile
        do {
            file = try workbench.file(for: example, of: passage.file)
        } catch {
            dialogue.say(layout.say(.cannotRun, .caution) + layout.text(error.reason))
            return .back
        }
        dialogue.say(layout.note(on: file))
        while true {
            show(
                workbench.run(file, of: passage.file, speaking: dialogue.language),
                of: file.path.fileName)
            dialogue.say(layout.say(.howToRun, .faint))
            guard let line = dialogue.ask(), line.departure != .quit else { return .quit }
            if line.departure == .back || line.departure == .skip { return .back }
            if line.isAny(of: \.edit) { _ = dialogue.edit(file.path) }
            if line.isAny(of: \.reset) { dialogue.reset(file) }
        }
    }

    private func show(_ grade: Grade, of name: String) {
        let text = GradeText(
            layout: layout, file: name, grade: grade, teaching: workbench.teaching)
        dialogue.say(text.runDetails + [text.verdict])
    }
}
