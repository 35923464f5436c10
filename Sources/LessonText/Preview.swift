import LessonModel
import LessonSyntax

/// A whole lesson or course as text to read.
package struct Preview {
    private let layout: Layout
    private let showsAnswers: Bool
    private let parts: Set<Part>

    package enum Part: String, CaseIterable, Sendable {
        case title, summary, contents, body, takeaways, further, quiz, exercise, glossary
    }

    package init(layout: Layout, showsAnswers: Bool, parts: Set<Part> = Set(Part.allCases)) {
        (self.layout, self.showsAnswers, self.parts) = (layout, showsAnswers, parts)
    }

    package func lines(of lesson: Lesson) -> [Line] {
        [
            reading(of: lesson), only(.quiz, section(.quiz, questions(lesson.quiz))),
            only(.exercise, lesson.exercise.map(lines) ?? []),
        ].spaced
    }

    private func only(_ part: Part, _ lines: @autoclosure () -> [Line]) -> [Line] {
        parts.contains(part) ? lines() : []
    }

    package func lines(of course: Course, id: String) -> [Line] {
        let outline: [Line] = course.sections.map { section in
            layout.text(course.sectionTitle(section.id), .strong)
                + section.lessons.flatMap { layout.narrowed(by: 4).text($0).prefixed(Span("  • ")) }
        }.spaced
        let listed: [String] = course.sections.map(\.id)
        let checkpoints: [[Line]] = (listed + Set(course.checkpoints.keys).subtracting(listed).sorted()).map { id in
            section(.checkpoint(course.sectionTitle(id)), questions(course.checkpoints[id] ?? []))
        }
        let glossary: [Line] = course.glossary.flatMap {
            layout.text($0.term, .strong) + layout.item("    ", html: $0.definition)
        }
        return [
            only(.title, layout.heading(course.title.isBlank ? id : course.title, level: 1)), only(.contents, outline),
            only(.quiz, checkpoints.spaced),
            only(.quiz, section(.final, questions(course.final))), only(.glossary, section(.glossary, glossary)),
        ].spaced
    }

    /// All that comes before the quiz.
    package func reading(of lesson: Lesson) -> [Line] {
        let facts: [String] = [lesson.courseId, Phrase.readingTime(minutes: lesson.readMinutes)[layout.language]]
        return [
            only(
                .title,
                layout.heading(lesson.title.isBlank ? lesson.id : lesson.title, level: 1)
                    + layout.text(facts.filter { !$0.isEmpty }.joined(separator: " · "), .faint)),
            only(.summary, layout.html(lesson.summary, isBlock: false)),
            only(.contents, layout.titled(.contents, lesson.toc.flatMap(contentsLine))),
            only(.body, layout.html(lesson.html)),
            only(.takeaways, section(.takeaways, layout.bulleted(lesson.takeaways))),
            only(.further, section(.furtherReading, lesson.further.flatMap(lines))),
        ].spaced
    }

    private func section(_ title: Phrase, _ lines: [Line]) -> [Line] {
        lines.isEmpty ? [] : [layout.heading(title[layout.language], level: 2), lines].spaced
    }

    private func contentsLine(_ entry: TOCEntry) -> [Line] {
        let marker: String = entry.level > 2 ? "    – " : "  • "
        return layout.narrowed(by: marker.count).text(entry.text).prefixed(Span(marker))
    }

    private func lines(of link: Link) -> [Line] {
        (layout.narrowed(by: 4).text(link.title)
            + (link.url.isEmpty ? [] : [Line(link.url, .link)].directed(rightToLeft: layout.isRightToLeft))).prefixed(
                Span("  • "))
    }

    package func questions(_ questions: [Question]) -> [Line] {
        questions.enumerated().map { index, question in
            [
                layout.say(.question(index + 1, of: questions.count), .strong) + layout.html(question.q),
                options(question.options) { $0 == question.answer },
                showsAnswers && !question.isScorable ? layout.say(.noKey, .bad) : [],
            ].spaced
        }.spaced
    }

    private func options(_ options: [Option], isKeyed: (Int) -> Bool) -> [Line] {
        guard showsAnswers else { return layout.numbered(options.map(\.text)) }
        return options.enumerated().flatMap {
            layout.explained($1, number: $0 + 1, mark: isKeyed($0) ? Span("✓ ", .good) : Span("  "))
        }
    }

    private func lines(of exercise: Exercise) -> [Line] {
        var parts: [[Line]] = [
            layout.heading(layout.title(of: exercise), level: 2), layout.html(exercise.prompt),
            layout.material(of: exercise),
        ]
        if let task = exercise.order { parts.append(layout.bulleted(task.scrambled.compactMap { task.itemText[$0] })) }
        if let task = exercise.choice {
            let ids: [String] = task.options.filter { task.optionText[$0] != nil }
            parts.append(options(ids.compactMap { task.optionText[$0] }) { task.correct.contains(ids[$0]) })
        }
        guard showsAnswers else { return parts.spaced }
        if let task = exercise.order { parts.append(layout.rightOrder(of: task)) }
        if let task = exercise.spotBug { parts.append(layout.say(.bugLines(task.bugLines), .good)) }
        if let task = exercise.fill {
            parts.append(
                layout.titled(
                    .answers,
                    task.blanks.indices.flatMap { layout.narrowed(by: 2).answers(of: task, blank: $0) }.indented(by: 2))
            )
        }
        parts += [
            exercise.spotBug == nil && exercise.fill == nil
                ? [] : layout.titled(.checks, layout.bulleted(exercise.orderedLabels)),
            layout.solution(of: exercise), layout.titled(.hints, layout.numbered(exercise.hints)),
            layout.titled(.explanation, layout.html(exercise.explanation)),
        ]
        return parts.spaced
    }

}
