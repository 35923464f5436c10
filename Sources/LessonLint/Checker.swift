import LessonLoading
import LessonModel
import LessonPlatform
import LessonSyntax

/// Runs the rules on files: on each by itself, in parallel, and then across them on their summaries.
package struct Checker: Sendable {
    /// A file and the settings that apply to it.
    package struct Subject: Sendable {
        package var input: Input
        package let settings: Settings

        package init(_ input: Input, settings: Settings = .standard) {
            self.input = input
            self.settings = settings
        }
    }

    package struct Outcome: Sendable {
        /// The lessons and courses, each with its faults in the order of the file.
        package var reports: [(subject: Subject, diagnostics: [Diagnostic])]
        /// How much other JSON was passed over.
        package let passedOver: Int

        package var files: Int { reports.count }
        package var diagnostics: [Diagnostic] { reports.flatMap(\.diagnostics) }

        package mutating func add(_ diagnostics: [Diagnostic], toReport index: Int) {
            guard !diagnostics.isEmpty else { return }
            reports[index].diagnostics = (reports[index].diagnostics + diagnostics).sorted {
                ($0.line, $0.column) < ($1.line, $1.column)
            }
        }
    }

    package init() {}

    package func check(_ inputs: [Input]) -> Outcome { check(inputs.map { Subject($0) }) }

    /// The outcome is the same whatever `jobs` is.
    package func check(_ subjects: [Subject], jobs: Int = Environment.processorCount) -> Outcome {
        let checked: [(summary: Summary, diagnostics: [Diagnostic])] = subjects.parallelMap(jobs: jobs) { subject in
            let loaded: LoadedFile = LoadedFile(subject.input)
            guard !loaded.isUnrelated else { return nil }
            let file: LintFile = LintFile(loaded, style: subject.settings.style)
            return (
                Summary(file, subject: subject, comparesTranslations: subjects.count > 1),
                check(file, with: subject.settings)
            )
        }.compactMap { $0 }
        var outcome: Outcome = Outcome(
            reports: checked.map { ($0.summary.subject, $0.diagnostics) }, passedOver: subjects.count - checked.count)
        for (index, diagnostics) in SiteChecker(checked.map(\.summary)).diagnostics(jobs: jobs) {
            outcome.add(diagnostics, toReport: index)
        }
        return outcome
    }

    /// Runs the rules that need no other file.
    package func check(_ loaded: LoadedFile, with settings: Settings = .standard) -> [Diagnostic] {
        check(LintFile(loaded, style: settings.style), with: settings)
    }

    private func check(_ file: LintFile, with settings: Settings) -> [Diagnostic] {
        var findings: Findings = Findings(in: file.loaded)
        let lesson: Located<Lesson>? = file.root.flatMap { root in
            file.loaded.lesson.map { Located(value: $0, node: root, file: file) }
        }
        let exercise: Located<Exercise>? = lesson.flatMap { lesson in
            lesson.value.exercise.map { Located(value: $0, node: lesson["exercise"], file: file) }
        }
        let questions: [Located<Question>] = file.questions.map {
            Located(value: $0.question, node: $0.node, file: file)
        }
        // A body that has lost its markup gets that one warning.
        let lostBody: Int? = lesson != nil && file.body == nil ? file.root?["html"].index : nil

        // The rules on markup have nothing to say of plain text.
        let markup: [Markup] = file.markup.filter { $0.node.index != lostBody && !$0.html.isPlainText }
        for (name, severity, check) in settings.ownChecks {
            findings.begin(name, as: severity)
            switch check {
            case .file(let check): check(file, &findings)
            case .lesson(let check): if let lesson { check(lesson, &findings) }
            case .exercise(let check): if let exercise { check(exercise, &findings) }
            case .question(let check): for question in questions { check(question, &findings) }
            case .markup(let check): for markup in markup { check(markup, &findings) }
            case .translation, .site, .withFlag: break
            }
        }
        return findings.diagnostics
    }
}
