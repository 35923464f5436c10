import LessonLocale
import LessonModel

/// One course's files, and where its checkpoints fall among its lessons.
struct CoursePlan {
    /// A catalog's entry, and its edition in the language that was chosen.
    struct File {
        let entry: Catalog.Entry
        let edition: Catalog.Edition

        init(_ entry: Catalog.Entry, languages: [LanguageTag]) {
            self.entry = entry
            edition = entry.edition(preferring: languages)
        }
    }

    let id: String
    /// The course file. Lessons can name a course that has none.
    let file: File?
    /// In the catalog's order.
    let lessons: [File]
    private let sectionTitles: [String: String]
    private let courseFiles: CourseFiles = .init()

    private init(id: String, file: File?, lessons: [File]) {
        self.id = id
        self.file = file
        self.lessons = lessons
        sectionTitles = file?.edition.course?.sectionTitles ?? [:]
    }

    var title: String { file?.edition.title ?? id }

    private var course: Course? { file?.edition.course }

    /// In the order of their first lessons, and then those that have none.
    static func all(in catalog: Catalog, languages: [LanguageTag]) -> [CoursePlan] {
        let courses = catalog.courses.map { File($0, languages: languages) }
        let lessons = catalog.lessons.map { File($0, languages: languages) }

        var listingCourses: [String: [String]] = [:]
        for file in courses {
            for lesson in file.edition.course?.sections.flatMap(\.lessons) ?? [] {
                listingCourses[lesson, default: []].append(file.entry.id)
            }
        }
        // A lesson belongs to a course that lists it, and its own word only decides among those.
        func courseID(of lesson: File) -> String {
            let own = lesson.edition.courseID ?? ""
            let listing = listingCourses[lesson.entry.id] ?? []
            return listing.contains(own) ? own : listing.first ?? own
        }

        let lessonsByCourse = Dictionary(grouping: lessons, by: courseID)
        let filesByID = Dictionary(grouping: courses, by: \.entry.id)
        var seen: Set<String> = []
        let ids = (lessons.map(courseID) + courses.map(\.entry.id)).filter {
            seen.insert($0).inserted
        }
        return ids.map { id in
            CoursePlan(id: id, file: filesByID[id]?.first, lessons: lessonsByCourse[id] ?? [])
        }
    }

    /// With `namingCourse`, each heading starts with the course's title.
    func units(namingCourse: Bool) -> [CourseUnit] {
        let prefix = namingCourse ? [title] : []
        let sectionIDs = sectionIDsByLesson
        let ownSubjects = subjectsBySection
        let allSubjects = lessons.map(\.edition.input)
        var units: [CourseUnit] = []
        var waiting = checkpointOrder[...]

        func addCheckpoints(before section: String?) {
            let due = waiting.prefix { $0 != section }
            waiting.removeFirst(due.count)
            units += due.compactMap {
                checkpoint(of: $0, about: ownSubjects[$0] ?? allSubjects, under: prefix)
            }
        }

        for lesson in lessons {
            let section = sectionIDs[lesson.entry.id]
            if let section, waiting.contains(section) {
                addCheckpoints(before: section)
            } else if lesson.edition.kind == .wrapup {
                addCheckpoints(before: nil)
            }
            units.append(unit(of: lesson, section: heading(of: section, under: prefix)))
        }
        addCheckpoints(before: nil)
        if let final = final(about: allSubjects, under: prefix) { units.append(final) }
        return units
    }

    /// For each lesson, the first section that lists it.
    private var sectionIDsByLesson: [String: String] {
        let pairs = (course?.sections ?? []).flatMap { section in
            section.lessons.map { ($0, section.id) }
        }
        return Dictionary(pairs) { first, _ in first }
    }

    /// The lessons of each section that has any, in the catalog's order.
    private var subjectsBySection: [String: [Input]] {
        var seen: Set<String> = []
        var listingSections: [String: Set<String>] = [:]
        for section in course?.sections ?? [] where seen.insert(section.id).inserted {
            for lesson in section.lessons {
                listingSections[lesson, default: []].insert(section.id)
            }
        }
        var subjects: [String: [Input]] = [:]
        for lesson in lessons {
            for section in listingSections[lesson.entry.id] ?? [] {
                subjects[section, default: []].append(lesson.edition.input)
            }
        }
        return subjects
    }

    /// The ids of the sections, and then those of the checkpoints that have no section.
    private var checkpointOrder: [String] {
        guard let course else { return [] }
        let listed = course.sections.map(\.id)
        let others = Set(course.checkpoints.keys).subtracting(listed)
        return listed + others.sorted { $0.naturallyPrecedes($1) }
    }

    private func heading(of section: String?, under prefix: [String]) -> String {
        var parts = prefix
        if let section, let title = sectionTitles[section] { parts.append(title) }
        return parts.joined(separator: " · ")
    }

    private func unit(of lesson: File, section: String) -> CourseUnit {
        CourseUnit(
            kind: .lesson, id: lesson.entry.id, courseID: lesson.edition.courseID ?? "",
            name: .verbatim(lesson.edition.title), section: section,
            edition: lesson.edition, entry: lesson.entry, subjects: [lesson.edition.input])
    }

    private func checkpoint(of section: String, about subjects: [Input], under prefix: [String])
        -> CourseUnit?
    {
        guard let file, let course, course.checkpoints[section]?.isEmpty == false else {
            return nil
        }
        return CourseUnit(
            kind: .checkpoint, id: section, courseID: id,
            name: .checkpoint(sectionTitles[section] ?? section),
            section: heading(of: section, under: prefix),
            edition: file.edition, entry: file.entry,
            subjects: subjects, courseFiles: courseFiles)
    }

    private func final(about subjects: [Input], under prefix: [String]) -> CourseUnit? {
        guard let file, course?.final.isEmpty == false else { return nil }
        return CourseUnit(
            kind: .final, id: "final", courseID: id, name: .final,
            section: heading(of: nil, under: prefix), edition: file.edition, entry: file.entry,
            subjects: subjects, courseFiles: courseFiles)
    }
}
