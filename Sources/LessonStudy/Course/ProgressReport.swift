import LessonLocale
import LessonModel
import LessonSyntax
import LessonWorkspace

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Where a learner stands in a course at one moment.
package struct ProgressReport {
    package let outline: CourseOutline
    package let history: History
    /// In the order in which they fall due.
    private let answered: [ReviewItem]
    private let now: Int
    /// What is due and fits today's limit.
    package let dueToday: [ReviewItem]
    package let dailyLimit: Int

    package init(_ outline: CourseOutline, progress: LearnerProgress) {
        self.outline = outline
        history = progress.history
        answered = progress.answeredItems(in: outline)
        now = progress.now
        dueToday = progress.todaysShare(of: answered)
        dailyLimit = progress.dailyLimit
    }

    /// What is due for review, with the longest due first.
    package var due: [ReviewItem] { answered.filter { $0.isDue(at: now) } }

    /// What was missed lately, with the most often missed first.
    package var weakSpots: [ReviewItem] {
        answered.filter(\.isWeak).sorted { $0.misses > $1.misses }
    }

    /// How long it is until the next review, rounded up. `nil` if there never will be one.
    package var minutesUntilNextDue: Int? {
        let minute = 60_000
        return answered.first(where: \.isReviewed).map {
            ($0.memory.due - now + minute - 1) / minute
        }
    }

    /// The report of `progress --format json`, with the titles that we make up in `language`.
    package func json(in language: Language) -> JSONValue {
        .members([
            "done": .integer(history.countDone(among: outline.units)),
            "total": .integer(outline.units.count),
            "due": .integer(due.count),
            "sections": .array(outline.sections.map { json(of: $0, in: language) }),
            "items": .array(answered.map(json(of:))),
        ])
    }

    private func json(of section: CourseOutline.Section, in language: Language) -> JSONValue {
        .members([
            "title": .string(section.title),
            "done": .integer(history.countDone(among: section.units)),
            "total": .integer(section.units.count),
            "units": .array(section.units.map { json(of: $0, in: language) }),
        ])
    }

    private func json(of unit: CourseUnit, in language: Language) -> JSONValue {
        let best = history.bestResult(in: unit)
        return .members([
            "kind": .string(unit.kind.rawValue),
            "id": .string(unit.id),
            "title": .string(unit.name[language]),
            "status": .string(history.status(of: unit).rawValue),
            "score": best.map { .number($0.points.twoDecimals) } ?? .null,
            "total": best.map { .integer($0.total) } ?? .null,
        ])
    }

    private func json(of item: ReviewItem) -> JSONValue {
        let dueDate = Date(timeIntervalSince1970: Double(item.memory.due / 1000))
        return .members([
            "unit": .string(item.set.id),
            "practice": item.set.step.map(JSONValue.string),
            "position": .integer(item.position),
            "text": .string(item.summary),
            "answers": .integer(item.answers.count),
            "misses": .integer(item.misses),
            "weak": .boolean(item.isWeak),
            "due": .boolean(item.isDue(at: now)),
            "dueAt": item.isReviewed ? .string(dueDate.formatted(.iso8601)) : .null,
            "stability": .number(String(item.memory.stability)),
            "difficulty": .number(String(item.memory.difficulty)),
        ])
    }
}
