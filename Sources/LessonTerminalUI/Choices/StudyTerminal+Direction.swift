import LessonLocale
import LessonRendering

// The question about how the terminal shows right-to-left text.
extension StudyTerminal {
    /// Whether the learner is still there after a question.
    enum Presence {
        case stay, quit
    }

    /// On the first right-to-left screen, has the learner pick the sample that reads properly.
    func askDirection(
        for content: LanguageTag, with presenter: any Presenter, evenIfKnown: Bool = false
    ) -> Presence {
        let isKnown = options.knowsDirection || preferences.direction != nil
        let isRightToLeft = content.isRightToLeft || presenter.language.isRightToLeft
        guard presenter.isFullScreen, isRightToLeft, evenIfKnown || !isKnown else { return .stay }

        let candidates =
            [presenter.language, Language(content)].compactMap { $0 } + Language.allCases
        guard let script = candidates.first(where: \.isRightToLeft) else { return .stay }
        let orders = Display.Order.allCases
        let menu = Menu(
            title: .readableLineQuestion,
            introduction: [.readableLineAdvice, .verbatim(Phrase.readableLinePrompt[script])],
            rows: orders.map { Menu.Row(label: Phrase.readableLineSample[script], order: $0) },
            suggested: orders.firstIndex(of: console.output.display.order) ?? 0)

        switch presenter.chooseInEnglish(from: menu) {
        case .quit:
            return .quit
        case .back:
            return .stay
        case .row(let index):
            // The next terminal may be of the other kind, and `auto` be right there too.
            let isAsDetected = Direction.auto.order(onTerminal: true) == orders[index]
            let direction = isAsDetected ? .auto : Direction(orders[index])
            console.use(direction: direction)
            do {
                try preferences.remember(direction: direction)
            } catch {
                presenter.tell([.cannotSave(error.description)])
            }
            return .stay
        }
    }
}

extension Presenter {
    /// For a menu that has to be understood while the learner's own language may be unreadable.
    func chooseInEnglish(from menu: Menu) -> Menu.Choice {
        let own = language
        language = .english
        defer { language = own }
        return choose(from: menu)
    }
}
