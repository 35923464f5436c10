import LessonLoading
import LessonModel
import LessonPlatform
import LessonSyntax

/// Runs the rules on files.
package struct Checker: Sendable {
    package struct Outcome: Sendable {
        /// How many lessons and courses were checked.
        package var files: Int = 0
        /// How much other JSON was passed over.
        package var passedOver: Int = 0
        package var diagnostics: [Diagnostic] = []

        package func count(of severity: Diagnostic.Severity) -> Int { diagnostics.count { $0.severity == severity } }
    }

    private let rules: [Rule] = Rule.all.filter(\.isOnByDefault)

    package init() {}

    /// The outcome is the same whatever `jobs` is.
    package func check(_ inputs: [Input], jobs: Int = Environment.processorCount) -> Outcome {
        let reports: [[Diagnostic]?] = inputs.parallelMap(jobs: jobs) { input in
            let file: LoadedFile = LoadedFile(input)
            return file.isUnrelated ? nil : check(file)
        }
        let checked: [[Diagnostic]] = reports.compactMap { $0 }
        return Outcome(
            files: checked.count, passedOver: inputs.count - checked.count, diagnostics: checked.flatMap { $0 })
    }

    package func check(_ loaded: LoadedFile) -> [Diagnostic] {
        let file: LintFile = LintFile(loaded)
        var findings: Findings = Findings(in: loaded)
        let lesson: Located<Lesson>? = loaded.document.root.flatMap { root in
            loaded.lesson.map { Located(value: $0, node: root, file: file) }
        }
        let exercise: Located<Exercise>? = lesson.flatMap { lesson in
            lesson.value.exercise.map { Located(value: $0, node: lesson["exercise"], file: file) }
        }
        let questions: [Located<Question>] = file.questions.map {
            Located(value: $0.question, node: $0.node, file: file)
        }
        for rule in rules {
            findings.begin(rule, as: rule.severity)
            switch rule.check {
            case .file(let check): check(file, &findings)
            case .lesson(let check): if let lesson { check(lesson, &findings) }
            case .exercise(let check): if let exercise { check(exercise, &findings) }
            case .question(let check): for question in questions { check(question, &findings) }
            case .markup(let check): for markup in file.markup { check(markup, &findings) }
            }
        }
        return findings.diagnostics
    }
}
