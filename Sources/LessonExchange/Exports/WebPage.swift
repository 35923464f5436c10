import LessonModel
import LessonSyntax
import LessonText

/// A lesson as one printable web page that needs no other file and runs no script.
package struct WebPage {
    private let lesson: Lesson
    private let language: Language

    package init(_ lesson: Lesson) {
        (self.lesson, language) = (lesson, Language(LanguageTag(lesson.lang)) ?? .english)
    }

    package func html(withKey: Bool) -> String {
        let title: String = (lesson.title.isBlank ? lesson.id : lesson.title).safeText
        let contents: [String] = lesson.toc.map { "<a href=\"#\($0.id.escapedForHTML)\">\($0.text.safeText)</a>" }
        let links: [String] = lesson.further.map {
            Cleaner.isPage($0.url)
                ? "<a class=\"further\" href=\"\($0.url.escapedForHTML)\">\($0.title.safeText)</a>" : $0.title.safeText
        }
        let questions: [String] = lesson.quiz.map {
            Cleaner.clean($0.q) + list($0.options.map { Cleaner.clean($0.text) }, tag: "ol", style: "options")
        }
        let body: [String] = [
            "<h1>\(title)</h1><p class=\"summary\">\(Cleaner.clean(lesson.summary))</p>",
            contents.isEmpty ? "" : "<nav>\(list(contents))</nav>",
            HTMLDocument(lesson.html).hasLostMarkup
                ? "<div class=\"lines\">\(Cleaner.clean(lesson.html))</div>" : Cleaner.clean(lesson.html),
            section(.takeaways, list(lesson.takeaways.map { Cleaner.clean($0) })),
            section(.furtherReading, list(links)),
            section(.quiz, list(questions, tag: "ol", style: "questions")), lesson.exercise.map(exercise) ?? "",
            withKey ? "<section class=\"key\">\(key)</section>" : "",
        ]
        return """
            <!doctype html>
            <html lang="\(lesson.lang.escapedForHTML)" dir="\(LanguageTag(lesson.lang).isRightToLeft ? "rtl" : "ltr")">
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(title)</title>
            <style>\(Self.style)</style>
            \(body.filter { !$0.isEmpty }.joined(separator: "\n"))
            </html>

            """
    }

    /// For HTML that has been cleaned, and that no style sheet comes with.
    static func withCodeLeftToRight(_ html: String) -> String {
        html.replacing(bytes: "<pre>", with: "<pre dir=\"ltr\">").replacing(bytes: "<code>", with: "<code dir=\"ltr\">")
    }

    private func section(_ title: Phrase, _ html: String, level: Int = 2) -> String {
        html.isEmpty ? "" : "<h\(level)>\(title[language].safeText)</h\(level)>\(html)"
    }

    private func list(_ items: [String], tag: String = "ul", style: String = "plain") -> String {
        items.isEmpty ? "" : "<\(tag) class=\"\(style)\">\(items.map { "<li>\($0)</li>" }.joined())</\(tag)>"
    }

    private func code(_ text: String) -> String { text.isBlank ? "" : "<pre><code>\(text.safeText)</code></pre>" }

    private func exercise(_ exercise: Exercise) -> String {
        let material: String =
            switch exercise.task {
            case .order(let task): list(task.scrambled.map { Cleaner.clean(task.itemText[$0] ?? "") })
            case .choice(let task):
                list(task.options.map { Cleaner.clean(task.optionText[$0]?.text ?? "") }, tag: "ol", style: "options")
            case .spotBug(let task):
                code(
                    task.code.lines.enumerated().map { "\($0 + 1)".leftPadded(to: 2) + "  " + $1 }.joined(
                        separator: "\n"))
            case .fill(let task): code(task.filled { "___\($0 + 1)___" })
            case .swift(let task): code(task.starter)
            case .external(let task): task.starterFiles(language: "").map { code($0.text) }.joined()
            case .unknown: ""
            }
        return section(
            .verbatim(Layout(width: 80, language: language).title(of: exercise)),
            Cleaner.clean(exercise.prompt) + material + list(exercise.orderedLabels.map { Cleaner.clean($0) }))
    }

    private func explained(_ option: Option) -> String {
        "<b>\(Cleaner.clean(option.text))</b><br>\(Cleaner.clean(option.why))"
    }

    private var key: String {
        let answers: [String] = lesson.quiz.map {
            $0.isScorable ? explained($0.options[$0.answer]) : Phrase.noKey[language]
        }
        guard let exercise = lesson.exercise else { return section(.answers, list(answers, tag: "ol")) }
        let solution: String =
            switch exercise.task {
            case .order(let task): list(task.items.map { Cleaner.clean(task.itemText[$0] ?? "") }, tag: "ol")
            case .choice(let task): list(task.correct.compactMap { task.optionText[$0] }.map(explained))
            case .spotBug(let task): "<p>\(Phrase.bugLines(task.bugLines)[language])</p>" + code(task.solution)
            case .fill(let task):
                list(
                    task.blanks.map { $0.answers.map { "<code>\($0.safeText)</code>" }.joined(separator: " / ") },
                    tag: "ol")
            case .swift(let task): code(task.solution)
            case .external(let task): task.solutionFiles(language: "").map { code($0.text) }.joined()
            case .unknown: ""
            }
        return section(
            .answers,
            list(answers, tag: "ol") + section(.exercise, solution + Cleaner.clean(exercise.explanation), level: 3))
    }

    private static let style: String = """

        body { font: 17px/1.65 system-ui, sans-serif; color: #1c1c1e; max-width: 44rem; margin: 2rem auto; padding: 0 1rem }
        h1, h2, h3 { line-height: 1.25; break-after: avoid }
        code, pre { font-family: ui-monospace, Menlo, "DejaVu Sans Mono", monospace; direction: ltr; unicode-bidi: isolate }
        code { font-size: .88em; background: #f2f2f5; border-radius: 4px; padding: .1em .25em }
        pre { background: #f2f2f5; padding: .8em; border-radius: 6px; text-align: left; white-space: pre-wrap; line-height: 1.45 }
        pre code { padding: 0 }
        pre, aside, figure, tr, .questions > li { break-inside: avoid }
        .summary, figcaption, .code-title { color: #55555c }
        .code-title { font-size: .85em }
        .lines { white-space: pre-wrap }
        aside, blockquote { margin: 1em 0; padding: .1em 1em; border-inline-start: 4px solid #5a7fd6; background: #f6f8fd }
        .callout-mistake { border-color: #d0533f; background: #fdf6f5 }
        .callout-title { font-weight: bold }
        .callout-title svg { display: none }
        table { border-collapse: collapse }
        th, td { border: 1px solid #ccc; padding: .3em .6em; text-align: start }
        figure { margin: 1.5em 0 }
        svg { max-width: 100%; direction: ltr }
        svg:not([fill]) { fill: none; stroke: currentColor }
        svg text { unicode-bidi: plaintext }
        svg text:not([fill]) { fill: currentColor; stroke: none; font-size: 13px }
        .options { list-style: upper-alpha }
        .key { break-before: page }
        @media print { body { font-size: 11pt; margin: 0 auto } .further::after { content: " " attr(href) } }

        """
}
