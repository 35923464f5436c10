import LessonLocale
import LessonPlatform
import LessonSyntax
import LessonWorkspace

extension Rule {
    static let missingTranslation: Rule = .init(
        name: "missing-translation",
        severity: .warning,
        isOnByDefault: false,
        summary: "A lesson or a course does not exist in every language.",
        reason: """
            The languages are those of the option `languages`, or without it all that are in the \
            run.
            """,
        examples: [
            Example(
                bad: ["en/lessons/a.json": #"{"id": ▸"a", "html": ""}"#],
                good: [
                    "en/lessons/a.json": #"{"id": "a", "html": ""}"#,
                    "hi/lessons/a.json": #"{"id": "a", "html": ""}"#,
                ]
            ).with(settings: #""options": {"languages": ["en", "hi"]}"#)
        ],
        check: .site(findMissingTranslations))
}

private func findMissingTranslations(in site: Site, findings: inout SiteFindings) {
    let languagesInRun = Set(site.files.map(\.language)).subtracting([""]).sorted()
    // Apart, since a lesson and a course may share an id.
    let lessons = Dictionary(grouping: site.files.filter(\.isLesson), by: \.id)
    let courses = Dictionary(grouping: site.files.filter { $0.course != nil }, by: \.id)
    for editions in Array(lessons.values) + courses.values {
        let original = editions.first { $0.language == Language.original.rawValue } ?? editions[0]
        func isMissing(_ language: String) -> Bool {
            if let edition = editions.first(where: { $0.language == language.lowercased() }) {
                return edition.isAwaitingTranslation
            }
            return !original.isTranslated(into: language, in: site)
        }
        let listed = original.subject.settings.style.languages
        let missing = (listed.isEmpty ? languagesInRun : listed).filter(isMissing)
        guard !missing.isEmpty else { continue }
        let isBegun = editions.contains { missing.contains($0.language) }
        findings.add(
            "there is no translation into \(missing.joined(separator: ", "))",
            help: isBegun
                ? "Translate the copy in that language's folder, and then set its \"lang\" to that language."
                : "Add it under that language's folder, and set its \"lang\" to that language.",
            in: original,
            atKey: "id")
    }
}
