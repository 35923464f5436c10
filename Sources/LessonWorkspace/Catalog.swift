import LessonLocale
import LessonModel
import LessonPlatform

/// The lessons and courses of a workspace, each with its translations, in the order in which they
/// are taken.
package struct Catalog: Sendable {
    /// One id's editions, of which there is at least one.
    package struct Entry: Sendable {
        package let id: String
        package let editions: [Edition]

        /// The edition in the first of `languages` that there is, or else in English, or else any.
        package func edition(preferring languages: [LanguageTag]) -> Edition {
            for wanted in languages + [LanguageTag("en")] {
                let related = editions.filter { $0.language.primary == wanted.primary }
                let exact = related.first { $0.language == wanted }
                if let best = exact ?? related.first { return best }
            }
            return editions[0]
        }
    }

    package let lessons: [Entry]
    /// By id.
    package let courses: [Entry]

    /// Reads every input.
    package init(_ inputs: [Input]) {
        let all = inputs.parallelMap { Edition($0) }.compactMap { $0 }
        // The draft is what its author has last written.
        let built = all.draftsOfBuiltFiles
        let editions = all.indices.filter { built[$0] == nil }.map { all[$0] }
        courses = Self.entries(of: editions.filter(\.isCourse))
            .sorted { $0.id.naturallyPrecedes($1.id) }
        let order = CourseOrder(courses.compactMap { $0.edition(preferring: []).course })
        let unordered = Self.entries(of: editions.filter { !$0.isCourse }).flatMap(
            Self.parted)
        lessons = order.asTaken(unordered.map(LessonEntry.init)).map(\.entry)
    }

    /// An id that stands twice in one language names unrelated lessons, if they lie apart.
    private static func parted(_ entry: Entry) -> [Entry] {
        guard Set(entry.editions.map(\.language)).count < entry.editions.count else {
            return [entry]
        }
        let homes = Dictionary(grouping: entry.editions) { [$0.input.siteRoot, $0.courseID ?? ""] }
        return homes.sorted { $0.key.lexicographicallyPrecedes($1.key) }
            .map { Entry(id: entry.id, editions: $0.value) }
    }

    private static func entries(of editions: [Edition]) -> [Entry] {
        Dictionary(grouping: editions, by: \.id).map(Entry.init)
    }
}

/// A lesson's entry, placed by the first of its editions that can be opened.
private struct LessonEntry: CourseMember {
    let entry: Catalog.Entry
    let courseID: String
    let kind: Lesson.Kind

    var id: String { entry.id }

    init(_ entry: Catalog.Entry) {
        let edition = entry.editions.first { !$0.isDeferred && $0.isUsable } ?? entry.editions[0]
        self.entry = entry
        courseID = edition.courseID ?? ""
        kind = edition.kind
    }
}
