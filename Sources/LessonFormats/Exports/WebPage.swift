import LessonLocale
import LessonModel
import LessonSyntax

/// A lesson as one printable web page that needs no other file and runs no script.
package struct WebPage {
    /// The browser holds the page to this, whatever the cleaning has missed.
    private static let policy: String = "default-src 'none'; style-src 'unsafe-inline'"

    private let lesson: Lesson
    /// The language of the page's own headings.
    private let language: Language
    private let markup: ItemMarkup

    /// - Parameter seed: Shuffles the options. Without one they keep the file's order.
    package init(_ lesson: Lesson, seed: UInt64? = nil) {
        self.lesson = seed.map(lesson.shufflingOptions) ?? lesson
        language = Language(LanguageTag(lesson.lang)) ?? .english
        markup = ItemMarkup(in: LanguageTag(lesson.lang), seed: seed)
    }

    /// With `withKey`, the answers follow on a page of their own.
    package func html(withKey: Bool) -> String {
        let parts =
            content
            + (withKey ? ["<section class=\"key\">\(section(.answers, key))</section>"] : [])
        return Self.page(titled: title, in: lesson.lang, parts: parts)
    }

    /// As HTML.
    var title: String { (lesson.title.isBlank ? lesson.id : lesson.title).safeText }

    var content: [String] {
        let questions = lesson.quiz.map { markup.posing(Item($0)) }
        let parts = [
            "<h1>\(title)</h1><p class=\"summary\">\(Cleaner.clean(lesson.summary))</p>",
            contents,
            body,
            section(
                .takeaways, Markup.list(lesson.takeaways.map { Cleaner.clean($0) }), id: "takeaways"
            ),
            section(.furtherReading, Markup.list(lesson.further.map(link)), id: "further"),
            lesson.practice.indices.map {
                exercise(lesson.practice[$0], under: heading(ofStep: $0))
            }.joined(),
            section(.quiz, Markup.list(questions, tag: "ol", style: "questions"), id: "quiz"),
            lesson.exercise.map {
                exercise($0, under: .titled(.exercise, $0.title), id: "exercise")
            } ?? "",
            credits,
        ]
        return parts.filter { !$0.isEmpty }
    }

    static func page(titled title: String, in language: String, parts: [String]) -> String {
        let direction = LanguageTag(language).isRightToLeft ? "rtl" : "ltr"
        return """
            <!doctype html>
            <html lang="\(language.escapedForHTML)" dir="\(direction)">
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="\(policy)">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(title)</title>
            <style>\(style)</style>
            \(parts.joined(separator: "\n").isolatingTextInCode.keepingSpacesInCode)
            </html>

            """
    }

    // MARK: The lesson's parts

    private var contents: String {
        let links = lesson.toc.map {
            "<a href=\"#\($0.id.escapedForHTML)\">\($0.text.safeText)</a>"
        }
        return links.isEmpty ? "" : "<nav>\(Markup.list(links))</nav>"
    }

    private var body: String {
        let html = Cleaner.clean(lesson.html)
        // A body that has lost its tags has only its line breaks for a layout.
        return HTMLDocument(lesson.html).hasLostMarkup ? "<div class=\"lines\">\(html)</div>" : html
    }

    /// A licence may ask that every copy names it and the authors.
    private var credits: String {
        let names = (lesson.authors + [lesson.license]).filter { !$0.isBlank }
        let line = names.map { "<bdi>\($0.safeText)</bdi>" }.joined(separator: " · ")
        return names.isEmpty ? "" : "<p class=\"summary\">\(line)</p>"
    }

    private func link(_ link: Link) -> String {
        let title = link.title.safeText
        guard Cleaner.isPage(link.url) else { return title }
        return "<a class=\"further\" href=\"\(link.url.escapedForHTML)\">\(title)</a>"
    }

    /// Steps without titles have numbers, by which the key can name them.
    private func heading(ofStep index: Int) -> Phrase {
        let title = lesson.practice[index].title
        return .titled(
            .practice, title.isBlank && lesson.practice.count > 1 ? "\(index + 1)" : title)
    }

    private func exercise(_ exercise: Exercise, under heading: Phrase, id: String? = nil) -> String
    {
        let labels = Markup.list(exercise.orderedLabels.map { Cleaner.clean($0) })
        return section(
            heading, markup.posing(Item(exercise)) + labels, id: id)
    }

    var key: String {
        let answers = lesson.quiz.map { question in
            let item = Item(question)
            guard item.problems.isEmpty else { return Phrase.noKey[language] }
            return markup.solution(to: item, withLabels: true) + Cleaner.clean(item.explanation)
        }
        var html = Markup.list(answers, tag: "ol")
        for (index, named) in lesson.namedExercises.enumerated() {
            let item = Item(named.exercise)
            let explained =
                markup.solution(to: item, withLabels: true) + Cleaner.clean(item.explanation)
            html += section(
                named.isScored ? .exercise : heading(ofStep: index), explained, level: 3)
        }
        return html
    }

    /// It is left out when it would be empty.
    private func section(_ title: Phrase, _ html: String, level: Int = 2, id: String? = nil)
        -> String
    {
        let attribute = id.map { " id=\"\($0)\"" } ?? ""
        return html.isEmpty
            ? "" : "<h\(level)\(attribute)>\(title[language].safeText)</h\(level)>\(html)"
    }
}
