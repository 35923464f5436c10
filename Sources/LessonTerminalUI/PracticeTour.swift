import LessonStudy

/// Shows each step of a row of exercises, and tells the flow what the learner did there.
struct PracticeTour {
    var flow: PracticeFlow
    let presenter: any Presenter
    let workbench: Workbench
    /// Whether there is an outline to go back to from the list.
    let canGoBack: Bool

    mutating func run(from first: PracticeFlow.Step) -> Departure {
        var step = first
        while true {
            switch step {
            case .exercise(var attempt):
                step = flow.leaveExercise(presenter.take(&attempt, at: workbench))
            case .list(let suggested):
                step = showList(suggesting: suggested)
            case .end(let departure):
                return departure
            }
        }
    }

    private mutating func showList(suggesting suggested: Int) -> PracticeFlow.Step {
        var menu = Menu(
            flow, suggested: suggested, folder: workbench.folder.path, in: presenter.language)
        menu.canGoBack = canGoBack
        menu.workbench = workbench
        switch presenter.choose(from: menu) {
        case .row(let index): return index < flow.exercises.count ? flow.open(index) : .end(.next)
        case .back: return canGoBack ? .end(.back) : .list(suggested: suggested)
        case .quit: return .end(.quit)
        }
    }
}
