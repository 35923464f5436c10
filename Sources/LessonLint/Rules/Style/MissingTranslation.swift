import LessonLoading
import LessonPlatform
import LessonSyntax

extension Rule {
    static let missingTranslation: Rule = Rule(
        name: "missing-translation", severity: .warning, isOnByDefault: false,
        summary: "A lesson or a course does not exist in every language.",
        reason: "The languages are those of the option `languages`, or without it all that are in the run.",
        examples: [
            Example(
                bad: ["en/lessons/a.json": #"{"id": ▸"a", "html": ""}"#],
                good: [
                    "en/lessons/a.json": #"{"id": "a", "html": ""}"#, "hi/lessons/a.json": #"{"id": "a", "html": ""}"#,
                ]
            ).with(settings: #""options": {"languages": ["en", "hi"]}"#)
        ],
        check: .site { site, findings in
            let seen: [String] = Set(site.files.map(\.language)).subtracting([""]).sorted()
            for editions in Dictionary(
                grouping: site.files.filter { $0.isLesson || $0.course != nil }, by: { "\($0.isLesson)\($0.id)" }
            ).values {
                let file: Summary = editions.first { $0.language == "en" } ?? editions[0]
                let wanted: [String] = file.subject.settings.style.languages
                let missing: [String] = (wanted.isEmpty ? seen : wanted).filter { language in
                    guard let edition = editions.first(where: { $0.language == language.lowercased() }) else {
                        return !file.isTranslated(into: language, in: site)
                    }
                    return edition.isAwaitingTranslation
                }
                guard !missing.isEmpty else { continue }
                findings.add(
                    "there is no translation into \(missing.joined(separator: ", "))",
                    help: "Add it under that language's folder.", in: file, atKey: "id")
            }
        })
}
