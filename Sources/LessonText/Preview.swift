import LessonModel
import LessonSyntax

/// A whole lesson or course as text to read.
package struct Preview {
    private let layout: Layout
    private let showsAnswers: Bool

    package init(layout: Layout, showsAnswers: Bool) {
        self.layout = layout
        self.showsAnswers = showsAnswers
    }

    package func lines(of lesson: Lesson) -> [Line] {
        [
            reading(of: lesson), section(.quiz, questions(lesson.quiz)),
            lesson.exercise.map(lines) ?? [],
        ].spaced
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
            layout.heading(course.title.isBlank ? id : course.title, level: 1), outline, checkpoints.spaced,
            section(.final, questions(course.final)), section(.glossary, glossary),
        ].spaced
    }

    /// All that comes before the quiz.
    package func reading(of lesson: Lesson) -> [Line] {
        let facts: [String] = [lesson.courseId, Phrase.readingTime(minutes: lesson.readMinutes)[layout.language]]
        return [
            layout.heading(lesson.title.isBlank ? lesson.id : lesson.title, level: 1)
                + layout.text(facts.filter { !$0.isEmpty }.joined(separator: " · "), .faint),
            layout.html(lesson.summary, isBlock: false),
            layout.titled(.contents, lesson.toc.flatMap(contentsLine)),
            layout.html(lesson.html),
            section(.takeaways, layout.bulleted(lesson.takeaways)),
            section(.furtherReading, lesson.further.flatMap(lines)),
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
        (layout.narrowed(by: 4).text(link.title) + (link.url.isEmpty ? [] : [Line(link.url, .link)])).prefixed(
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
        if let task = exercise.order { parts.append(layout.bulleted(scrambled(task).compactMap { task.itemText[$0] })) }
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
            layout.solution(of: exercise), layout.titled(.hints, layout.numbered(exercise.hints)),
            layout.titled(.explanation, layout.html(exercise.explanation)),
        ]
        return parts.spaced
    }

    /// An order that is wrong, and the same on every run.
    private func scrambled(_ task: OrderTask) -> [String] {
        var random: SeededRandom = SeededRandom(seed: StableHash(of: task.items).value)
        if let wrong = task.wrongOrder(using: &random) { return wrong }
        let shuffled: [String] = random.shuffle(task.items)
        return shuffled == task.items ? shuffled.reversed() : shuffled
    }
}
