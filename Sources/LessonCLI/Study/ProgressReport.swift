import LessonProgress
import LessonQuiz
import LessonSyntax
import LessonText

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Where a learner stands in a course.
struct ProgressReport {
    private let syllabus: Syllabus
    private let history: History
    private let known: [Recollection]
    private let now: Int

    init(_ syllabus: Syllabus, history: History, now: Int) {
        (self.syllabus, self.history, known, self.now) = (
            syllabus, history, Recollection.all(in: syllabus, history), now
        )
    }

    private func done(_ units: [Unit]) -> Int { units.count { history.status(of: $0) == .done } }

    func lines(in layout: Layout) -> [Line] {
        let length: Int = min(20, layout.width / 3)
        let bars: [Line] = syllabus.sections.flatMap { title, units in
            let filled: Int = done(units) * length / units.count
            let bar: String =
                String(repeating: "█", count: filled) + String(repeating: "░", count: length - filled) + " "
                + "\(done(units))/\(units.count)".rightPadded(to: 6)
            let name: String =
                !title.isEmpty
                ? title : (units.allSatisfy { $0.kind == .final } ? Phrase.final : .lessons)[layout.language]
            return layout.narrowed(by: bar.count).text(name).prefixed(Span(bar))
        }
        let weak: [Line] = known.filter(\.isWeak).sorted { $0.misses > $1.misses }.prefix(5).flatMap { spot in
            let inner: Layout = layout.narrowed(by: 4)
            return
                (inner.text(spot.summary)
                + inner.text(
                    spot.unit.title[layout.language].abridged(to: 50) + " · "
                        + Phrase.missed(spot.misses, of: spot.attempts.count)[layout.language], .faint)).prefixed(
                    Span("  • "))
        }
        let due: [Line] = known.filter { $0.isDue(at: now) }.prefix(5).flatMap {
            layout.narrowed(by: 4).text($0.summary).prefixed(Span("  • "))
        }
        return [
            layout.heading(syllabus.title.isEmpty ? Phrase.progress[layout.language] : syllabus.title, level: 1)
                + layout.say(.done(done(syllabus.units), of: syllabus.units.count), .faint),
            bars, layout.titled(.weakSpots, weak), known.dueLines(at: now, in: layout) + due,
        ].spaced
    }

    func json(in language: Language) -> JSONValue {
        let sections: [JSONValue] = syllabus.sections.map { title, units in
            let parts: [JSONValue] = units.map { unit in
                let best: History.Result? = history.standings[unit.key]?.best
                return .members([
                    "kind": .string(unit.kind.rawValue), "id": .string(unit.id), "title": .string(unit.title[language]),
                    "status": .string(history.status(of: unit).rawValue),
                    "score": best.map { .number($0.points.twoDecimals) } ?? .null,
                    "total": best.map { .integer($0.total) } ?? .null,
                ])
            }
            return .members([
                "title": .string(title), "done": .integer(done(units)), "total": .integer(units.count),
                "units": .array(parts),
            ])
        }
        let items: [JSONValue] = known.map { item in
            .members([
                "unit": .string(item.unit.id), "position": .integer(item.position), "text": .string(item.summary),
                "answers": .integer(item.attempts.count), "misses": .integer(item.misses),
                "weak": .boolean(item.isWeak), "due": .boolean(item.isDue(at: now)),
                "dueAt": item.isReviewed
                    ? .string(Date(timeIntervalSince1970: Double(item.memory.due / 1000)).formatted(.iso8601)) : .null,
                "stability": .number(String(item.memory.stability)),
                "difficulty": .number(String(item.memory.difficulty)),
            ])
        }
        return .members([
            "done": .integer(done(syllabus.units)), "total": .integer(syllabus.units.count),
            "due": .integer(known.count { $0.isDue(at: now) }), "sections": .array(sections), "items": .array(items),
        ])
    }
}

extension [Recollection] {
    func dueLines(at now: Int, in layout: Layout) -> [Line] {
        let count: Int = count { $0.isDue(at: now) }
        guard count == 0 else { return layout.say(.due(count), .strong) }
        return layout.say(.nothingDue)
            + (first { $0.isDue(at: .max) }.map {
                layout.say(.nextDue(inMinutes: ($0.memory.due - now + 59_999) / 60_000))
            } ?? [])
    }
}
