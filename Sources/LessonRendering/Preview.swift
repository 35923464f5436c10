import LessonLocale
import LessonModel
import LessonSyntax

/// A whole lesson or course as text to read.
package struct Preview {
    /// A part of a lesson or course that can be shown by itself.
    package enum Part: String, CaseIterable, Sendable {
        case title, summary, contents, body, takeaways, further, practice, quiz, exercise, glossary
    }

    let layout: Layout
    let showsAnswers: Bool
    private let parts: Set<Part>

    package init(layout: Layout, showsAnswers: Bool, parts: Set<Part> = Set(Part.allCases)) {
        self.layout = layout
        self.showsAnswers = showsAnswers
        self.parts = parts
    }

    package func lines(of lesson: Lesson) -> [Line] {
        let exercises = lesson.namedExercises
        return [
            reading(of: lesson),
            only(.practice, exercises.filter { !$0.isScored }.map(lines).spaced),
            only(.quiz, section(.quiz, questions(lesson.quiz))),
            only(.exercise, exercises.filter(\.isScored).flatMap(lines)),
        ].spaced
    }

    /// All that comes before the quiz.
    package func reading(of lesson: Lesson) -> [Line] {
        [
            only(.title, title(of: lesson)),
            only(.summary, layout.html(lesson.summary, isBlock: false)),
            only(.contents, layout.titled(.contents, lesson.toc.flatMap(lines))),
            only(.body, layout.body(lesson.html)),
            only(.takeaways, section(.takeaways, layout.bulleted(lesson.takeaways))),
            only(.further, section(.furtherReading, lesson.further.flatMap(lines))),
        ].spaced
    }

    /// `id` stands in for a missing title.
    package func lines(of course: Course, id: String) -> [Line] {
        [
            only(.title, layout.heading(course.title.isBlank ? id : course.title, level: 1)),
            only(.contents, outline(of: course)),
            only(.quiz, checkpoints(of: course)),
            only(.quiz, section(.final, questions(course.final))),
            only(.glossary, section(.glossary, course.glossary.flatMap(lines))),
        ].spaced
    }

    private func only(_ part: Part, _ lines: @autoclosure () -> [Line]) -> [Line] {
        parts.contains(part) ? lines() : []
    }

    /// Lines under a heading, or nothing if there are none.
    private func section(_ title: Phrase, _ lines: [Line]) -> [Line] {
        guard !lines.isEmpty else { return [] }
        return [layout.heading(title[layout.language], level: 2), lines].spaced
    }

    /// Plain text behind a marker.
    private func entry(_ text: String, marker: String = "  • ") -> [Line] {
        layout.narrowed(by: marker.count).text(text).prefixed(Span(marker))
    }

    private func title(of lesson: Lesson) -> [Line] {
        layout.heading(lesson.title.isBlank ? lesson.id : lesson.title, level: 1)
            + layout.say(.readingTime(minutes: lesson.readMinutes), .faint)
    }

    private func lines(of heading: TOCEntry) -> [Line] {
        heading.level > 2 ? entry(heading.text, marker: "    – ") : entry(heading.text)
    }

    private func lines(of link: Link) -> [Line] {
        let bullet = Span("  • ")
        var lines = layout.narrowed(by: bullet.width).text(link.title)
        if !link.url.isEmpty {
            lines += [Line(link.url, .link)].directed(rightToLeft: layout.isRightToLeft)
        }
        return lines.prefixed(bullet)
    }

    private func lines(of term: Course.Term) -> [Line] {
        layout.text(term.term, .strong) + layout.item("    ", html: term.definition)
    }

    private func outline(of course: Course) -> [Line] {
        let titles = course.sectionTitles
        return course.sections.map { section in
            layout.text(titles[section.id] ?? section.id, .strong)
                + section.lessons.flatMap { entry($0) }
        }.spaced
    }

    /// In the order of the sections, and then those of no section.
    private func checkpoints(of course: Course) -> [Line] {
        let listed = course.sections.map(\.id)
        let unlisted = Set(course.checkpoints.keys).subtracting(listed).sorted()
        let titles = course.sectionTitles
        return (listed + unlisted).map { id in
            section(.checkpoint(titles[id] ?? id), questions(course.checkpoints[id] ?? []))
        }.spaced
    }
}
