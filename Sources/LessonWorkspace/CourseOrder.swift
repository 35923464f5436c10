import LessonModel
import LessonSyntax

/// What decides a lesson's place in its course.
package protocol CourseMember {
    var id: String { get }
    var courseID: String { get }
    var kind: Lesson.Kind { get }
}

/// The order of lessons: as their course's sections list them, and otherwise by id.
package struct CourseOrder {
    /// Where a lesson is taken within its course. The cases stand in that order.
    private enum Stage: Comparable {
        case intro
        case listed(position: Int)
        case unlisted
        case wrapUp
    }

    /// The ids that the sections list.
    private let listed: [String]

    package init(_ courses: [Course]) {
        listed = courses.flatMap(\.sections).flatMap(\.lessons)
    }

    /// The lessons that the author put in a course, in the author's order, whatever their kinds.
    package func asWritten<Member: CourseMember>(_ lessons: [Member], in courseID: String)
        -> [Member]
    {
        guard !listed.isEmpty else { return sortedByID(lessons.filter { $0.courseID == courseID }) }
        let byID = Dictionary(lessons.map { ($0.id, $0) }) { first, _ in first }
        return listed.compactMap { byID[$0] }
    }

    /// Every lesson in the order in which a learner takes them, course by course. An intro that
    /// no section lists comes first, and such a wrap-up last.
    func asTaken<Member: CourseMember>(_ lessons: [Member]) -> [Member] {
        let positions = listed.firstPlaces
        func stage(of lesson: Member) -> Stage {
            if let position = positions[lesson.id] { return .listed(position: position) }
            if lesson.kind == .intro { return .intro }
            return lesson.kind == .wrapup ? .wrapUp : .unlisted
        }
        let sorted = sortedByID(lessons)
        // A course stands where its first lesson does.
        let courseStarts = sorted.map(\.courseID).firstPlaces
        let ranks = sorted.enumerated().map { index, lesson in
            (courseStarts[lesson.courseID] ?? index, stage(of: lesson), index)
        }
        return sorted.indices.sorted { ranks[$0] < ranks[$1] }.map { sorted[$0] }
    }

    private func sortedByID<Member: CourseMember>(_ lessons: [Member]) -> [Member] {
        lessons.sorted { $0.id.naturallyPrecedes($1.id) }
    }
}
