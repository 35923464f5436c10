import LessonLocale
import LessonModel
import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// Finds words in a course's lessons and in its glossary.
package struct CourseSearch: Sendable {
    /// Somewhere that has all the words.
    package struct Hit: Sendable {
        package enum Place: Sendable {
            case section(LessonSection)
            case term(Course.Term, language: LanguageTag)
        }

        package let place: Place
        /// Some of the text around the first word that was found.
        package let excerpt: String
        /// Greater is better.
        fileprivate let rank: Int

        package var name: String {
            switch place {
            case .section(let section): section.name
            case .term(let term, _): term.term
            }
        }

        package var language: LanguageTag {
            switch place {
            case .section(let section): section.file.writtenLanguage
            case .term(_, let language): language
            }
        }

        /// One entry of `search --format json`.
        package var json: JSONValue {
            var kind = "term"
            var lesson: String?
            var anchor: String?
            switch place {
            case .section(let section):
                kind = section.heading == nil ? "lesson" : "section"
                lesson = section.file.id
                anchor = section.id
            case .term(let term, _):
                lesson = term.lesson
            }
            return .members([
                "kind": .string(kind),
                "lesson": lesson.map(JSONValue.string),
                "section": anchor.map(JSONValue.string),
                "lang": .string(language.text),
                "title": .string(name),
                "text": .string(excerpt),
            ])
        }
    }

    private static let excerptLength: Int = 140

    private let lessons: [Input]
    private let glossary: [Course.Term]
    private let glossaryLanguage: LanguageTag

    package init(_ outline: CourseOutline) {
        lessons = outline.units.filter { $0.kind == .lesson }.map(\.edition.input)
        glossary = outline.glossary
        glossaryLanguage = outline.glossaryLanguage ?? LanguageTag("")
    }

    /// The best first, but those in the lesson `near` before all others.
    package func hits(for query: String, near: LoadedFile? = nil) -> [Hit] {
        let terms = query.searchTerms
        guard !terms.isEmpty else { return [] }
        let inLessons = lessons.parallelMap { input in
            LessonSection.all(in: LoadedFile(input)).compactMap {
                Self.hit(.section($0), title: $0.title, paragraphs: $0.paragraphs, for: terms)
            }
        }
        let inGlossary = glossary.compactMap { term in
            let place = Hit.Place.term(term, language: glossaryLanguage)
            let definition = HTMLDocument(term.definition).reading
            return Self.hit(place, title: term.term, paragraphs: [definition], for: terms)
        }
        let own = lessons.firstIndex { $0.path == near?.input.path }
        let others = inLessons.indices.filter { $0 != own }.flatMap { inLessons[$0] }
        return (own.map { inLessons[$0] } ?? [])
            + (inGlossary + others).sorted { $0.rank > $1.rank }
    }

    private static func hit(
        _ place: Hit.Place, title: String, paragraphs: [String], for terms: [String]
    ) -> Hit? {
        let heading = title.foldedForSearch
        let texts = paragraphs.map(\.foldedForSearch)
        let isFound = terms.allSatisfy { term in
            heading.includes(term) || texts.contains { $0.includes(term) }
        }
        guard isFound else { return nil }
        let counts = texts.map { text in terms.count(where: text.includes) }
        let best = counts.max().flatMap(counts.firstIndex)
        var rank = 100 * terms.count(where: heading.includes) + min(counts.reduce(0, +), 49)
        if case .section(let section) = place,
            terms.contains(where: section.file.title.foldedForSearch.includes)
        {
            rank += 50
        }
        return Hit(
            place: place, excerpt: best.map { excerpt(of: paragraphs[$0], around: terms) } ?? "",
            rank: rank)
    }

    private static func excerpt(of paragraph: String, around terms: [String]) -> String {
        let words = paragraph.split(whereSeparator: \.isWhitespace).map(String.init)
        let found = words.firstIndex { terms.contains(where: $0.foldedForSearch.includes) } ?? 0
        let start = paragraph.count <= excerptLength ? 0 : max(0, found - 5)
        let text = words[start...].joined(separator: " ").abridged(to: excerptLength)
        return start > 0 ? "…" + text : text
    }
}
