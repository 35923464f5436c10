import LessonLocale
import LessonRendering
import LessonStudy
import LessonSyntax
import LessonWorkspace

/// Where a learner stands, as they read it.
package struct ProgressText {
    /// How many weak spots, and how many due items, are named.
    private static let mostListed: Int = 5
    private static let bullet: Span = .init("  • ")

    private let report: ProgressReport
    private let layout: Layout

    package init(_ report: ProgressReport, layout: Layout) {
        self.report = report
        self.layout = layout
    }

    package var lines: [Line] {
        let bars = report.outline.sections.flatMap(bar)
        let weakSpots = report.weakSpots.prefix(Self.mostListed).flatMap(weakSpot)
        let due = report.due.prefix(Self.mostListed).flatMap {
            bulletLayout.text($0.summary).prefixed(Self.bullet)
        }
        return [heading, bars, layout.titled(.weakSpots, weakSpots), reviewStatus + due].spaced
    }

    /// How much is due, or else when something will be.
    package var reviewStatus: [Line] {
        let count = report.due.count
        let limit = report.dueToday.isEmpty ? layout.say(.limitReached(report.dailyLimit)) : []
        guard count == 0 else { return layout.say(.due(count), .strong) + limit }
        let wait = report.minutesUntilNextDue.map { layout.say(.nextDue(inMinutes: $0)) }
        return layout.say(.nothingDue) + (wait ?? [])
    }

    private var bulletLayout: Layout { layout.narrowed(by: Self.bullet.width) }

    private var heading: [Line] {
        let outline = report.outline
        let title = outline.title.isEmpty ? Phrase.progress[layout.language] : outline.title
        let done = report.history.countDone(among: outline.units)
        return layout.heading(title, level: 1)
            + layout.say(.done(done, of: outline.units.count), .faint)
    }

    private func bar(of section: CourseOutline.Section) -> [Line] {
        let done = report.history.countDone(among: section.units)
        let total = section.units.count
        let blocks = ProgressBar.blocks(done, of: total, width: min(20, layout.width / 3))
        let bar = blocks + " " + "\(done)/\(total)".rightPadded(to: 6)
        return layout.narrowed(by: bar.count).text(name(of: section)).prefixed(Span(bar))
    }

    private func name(of section: CourseOutline.Section) -> String {
        guard section.title.isEmpty else { return section.title }
        let isFinal = section.units.allSatisfy { $0.kind == .final }
        return (isFinal ? Phrase.final : .lessons)[layout.language]
    }

    private func weakSpot(_ item: ReviewItem) -> [Line] {
        let place = item.set.title[layout.language].abridged(to: 50)
        let record = Phrase.missed(item.misses, of: item.answers.count)[layout.language]
        let lines =
            bulletLayout.text(item.summary) + bulletLayout.text("\(place) · \(record)", .faint)
        return lines.prefixed(Self.bullet)
    }
}
