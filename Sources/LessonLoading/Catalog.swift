import LessonModel
import LessonPlatform
import LessonSyntax

/// The lessons and courses of a folder, each with its translations, in the order in which they are taken.
package struct Catalog: Sendable {
    /// A lesson or a course in one language.
    package struct Edition: Sendable {
        package let input: Input
        package let id: String
        package let language: LanguageTag
        /// `nil` for a course file.
        package let courseID: String?
        package let kind: Lesson.Kind
        package let isUsable: Bool
        /// Plain text. Without a title, the id and the summary stand in.
        package let title: String
        /// Course files are few and small, so they are kept.
        package let course: Course?
    }

    /// One id's editions.
    package struct Entry: Sendable {
        package let id: String
        package let editions: [Edition]

        /// The edition in the first of `languages` that there is, or else in English, or else any.
        package func edition(preferring languages: [LanguageTag]) -> Edition {
            for wanted in languages + [LanguageTag("en")] {
                let same: [Edition] = editions.filter { $0.language.primary == wanted.primary }
                if let best = same.first(where: { $0.language == wanted }) ?? same.first { return best }
            }
            return editions[0]
        }
    }

    package let lessons: [Entry]
    package let courses: [Entry]

    package init(_ inputs: [Input]) {
        let editions: [Edition] = inputs.parallelMap { input in
            let file: LoadedFile = LoadedFile(input)
            let isCourse: Bool = file.course != nil || (file.lesson == nil && input.folder == .courses)
            return file.isUnrelated
                ? nil
                : Edition(
                    input: input, id: file.id, language: file.language,
                    courseID: isCourse ? nil : file.lesson?.courseId ?? "",
                    kind: file.lesson?.kind ?? .lesson, isUsable: file.isUsable, title: file.title, course: file.course)
        }.compactMap { $0 }
        func entries(_ editions: [Edition]) -> [Entry] {
            Dictionary(grouping: editions, by: \.id).map(Entry.init).sorted { $0.id.naturallyPrecedes($1.id) }
        }
        courses = entries(editions.filter { $0.courseID == nil })
        lessons = Self.ordered(entries(editions.filter { $0.courseID != nil }), by: courses)
    }

    /// Course by course: as its sections list them, and the rest by id between the intro and the wrap-up.
    private static func ordered(_ lessons: [Entry], by courses: [Entry]) -> [Entry] {
        let listed: [String] = courses.flatMap { $0.edition(preferring: []).course?.sections.flatMap(\.lessons) ?? [] }
        let places: [String: Int] = Dictionary(zip(listed, 0...)) { first, _ in first }
        var coursePlaces: [String: Int] = [:]
        let ranks: [[Int]] = lessons.enumerated().map { index, entry in
            let edition: Edition = entry.editions.first(where: \.isUsable) ?? entry.editions[0]
            let course: Int = coursePlaces[edition.courseID ?? ""] ?? index
            coursePlaces[edition.courseID ?? ""] = course
            let stage: Int = edition.kind == .intro ? 0 : edition.kind == .wrapup ? 3 : 2
            return [course] + (places[entry.id].map { [1, $0] } ?? [stage, index])
        }
        return lessons.indices.sorted { ranks[$0].lexicographicallyPrecedes(ranks[$1]) }.map { lessons[$0] }
    }
}
