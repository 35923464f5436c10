import LessonLoading
import LessonModel
import LessonPlatform
import LessonProgress
import LessonQuiz
import LessonSyntax
import LessonText

/// A lesson, a checkpoint or a final.
struct Unit: Sendable {
    enum Kind: String, Sendable {
        case lesson, checkpoint, final
    }

    let kind: Kind
    let id: String
    let courseID: String
    let title: Phrase
    let section: String
    let edition: Catalog.Edition
    let entry: Catalog.Entry

    /// Its name in the progress log.
    var key: String { "\(kind.rawValue):\(courseID)/\(id)" }

    func paper(from file: LoadedFile) -> Paper {
        Paper(unit: key, language: file.language.primary, items: items(in: file)) { language in
            let beside: String =
                "\(edition.input.siteRoot)/\(language)/\(edition.input.folder?.rawValue ?? "")/\(edition.input.path.fileName)"
            let input: Input? =
                entry.editions.first { $0.language.primary == language }?.input
                ?? (Files.kind(of: beside) == .file ? Input(path: beside) : nil)
            return input.map { LoadedFile($0) }.flatMap { $0.isUsable ? items(in: $0) : nil }
        }
    }

    private func items(in file: LoadedFile) -> [QuizItem] {
        kind == .lesson
            ? file.lesson?.quizItems ?? []
            : ((kind == .final ? file.course?.final : file.course?.checkpoints[id]) ?? []).map(QuizItem.question)
    }
}

/// All that a folder has for a learner, in the order in which it is taken.
struct Syllabus {
    private(set) var units: [Unit] = []
    private(set) var title: String = ""
    private(set) var glossary: [(term: Course.Term, language: LanguageTag)] = []

    init(_ catalog: Catalog, languages: [LanguageTag]) {
        let lessons: [(entry: Catalog.Entry, edition: Catalog.Edition)] = catalog.lessons.map {
            ($0, $0.edition(preferring: languages))
        }
        // A lesson belongs to the course that lists it, whatever it says itself.
        let listed: [String: String] = Dictionary(
            catalog.courses.flatMap { course in
                course.edition(preferring: languages).course?.sections.flatMap(\.lessons).map { ($0, course.id) } ?? []
            }
        ) { first, _ in first }
        let byCourse: [String: [(entry: Catalog.Entry, edition: Catalog.Edition)]] = Dictionary(grouping: lessons) {
            listed[$0.entry.id] ?? $0.edition.courseID ?? ""
        }
        var seen: Set<String> = []
        let ids: [String] =
            (lessons.map { listed[$0.entry.id] ?? $0.edition.courseID ?? "" } + catalog.courses.map(\.id)).filter {
                seen.insert($0).inserted
            }
        for id in ids {
            add(
                byCourse[id] ?? [],
                of: catalog.courses.first { $0.id == id }.map { ($0, $0.edition(preferring: languages)) }, named: id,
                isAlone: ids.count == 1)
        }
    }

    private mutating func add(
        _ lessons: [(entry: Catalog.Entry, edition: Catalog.Edition)],
        of file: (entry: Catalog.Entry, edition: Catalog.Edition)?, named id: String, isAlone: Bool
    ) {
        let (course, name): (Course?, String) = (file?.edition.course, file?.edition.title ?? id)
        if isAlone { title = name }
        var pending: [String] =
            course.map { course in
                course.sections.map(\.id)
                    + Set(course.checkpoints.keys).subtracting(course.sections.map(\.id)).sorted {
                        $0.naturallyPrecedes($1)
                    }
            } ?? []
        func heading(_ section: String?) -> String {
            [
                isAlone ? nil : name,
                section.flatMap { id in
                    course?.sections.contains { $0.id == id } == true ? course?.sectionTitle(id) : nil
                },
            ].compactMap { $0 }.joined(separator: " · ")
        }
        func addCheckpoints(while isDue: (String) -> Bool) {
            while let section = pending.first, isDue(section), let file, let course {
                pending.removeFirst()
                guard course.checkpoints[section]?.isEmpty == false else { continue }
                units.append(
                    Unit(
                        kind: .checkpoint, id: section, courseID: id, title: .checkpoint(course.sectionTitle(section)),
                        section: heading(section), edition: file.edition, entry: file.entry))
            }
        }
        for (entry, edition) in lessons {
            let section: String? = course?.sections.first { $0.lessons.contains(entry.id) }?.id
            if let section, pending.contains(section) {
                addCheckpoints { $0 != section }
            } else if edition.kind == .wrapup {
                addCheckpoints { _ in true }
            }
            units.append(
                Unit(
                    kind: .lesson, id: entry.id, courseID: edition.courseID ?? "", title: .verbatim(edition.title),
                    section: heading(section), edition: edition, entry: entry))
        }
        addCheckpoints { _ in true }
        guard let file, let course else { return }
        if !course.final.isEmpty {
            units.append(
                Unit(
                    kind: .final, id: "final", courseID: id, title: .final, section: heading(nil),
                    edition: file.edition, entry: file.entry))
        }
        glossary += course.glossary.map { ($0, file.edition.language) }
    }

    var sections: [(title: String, units: [Unit])] {
        units.reduce(into: []) { sections, unit in
            if sections.last?.title == unit.section {
                sections[sections.count - 1].units.append(unit)
            } else {
                sections.append((unit.section, [unit]))
            }
        }
    }

    /// Where the learner left off: what they last opened, or if they passed that, the next that they have not.
    func current(in history: History) -> Int {
        let last: Int =
            units.indices.max {
                history.standings[units[$0].key]?.lastSeen ?? 0 < history.standings[units[$1].key]?.lastSeen ?? 0
            } ?? 0
        if history.standings[units[last].key]?.isAtEnd == false { return last }
        return (Array(units.indices[last...]) + units.indices[..<last]).first { history.status(of: units[$0]) != .done }
            ?? last
    }
}

extension History {
    enum Status: String {
        case new, begun, done
    }

    func status(of unit: Unit) -> Status {
        standings[unit.key].map { $0.best?.isPassed == true ? .done : .begun } ?? .new
    }
}
