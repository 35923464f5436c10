import Foundation
import LessonKit

func isFailure(_ type: (some Error & CustomStringConvertible).Type) {}
func isSendable(_ type: (some Sendable).Type) {}

/// Its typed `throws` keeps the calls from throwing anything else.
func releasedLessonFile(url: URL, data: Data) throws(LessonFile.Failure) {
    isSendable(LessonFile.self)
    isFailure(LessonFile.Failure.self)
    reads(\LessonFile.Failure.diagnostics, as: [Diagnostic].self)
    _ = LessonFile(contentsOf: url).check() as [Diagnostic]
    _ = LessonFile(data: data)
    _ = try LessonFile(data: data, name: "a.json").lesson() as Lesson
    _ = try LessonFile(path: "a.json").course() as Course
}

func releasedDiagnostic(_ diagnostic: Diagnostic) {
    isResult(Diagnostic.self)
    _ = diagnostic as any CustomStringConvertible
    reads(\Diagnostic.rule, as: String.self)
    reads(\Diagnostic.severity, as: Diagnostic.Severity.self)
    reads(\Diagnostic.message, as: String.self)
    reads(\Diagnostic.help, as: String.self)
    reads(\Diagnostic.path, as: String.self)
    reads(\Diagnostic.line, as: Int.self)
    reads(\Diagnostic.column, as: Int.self)
    reads(\Diagnostic.pointer, as: String.self)
    // A new case would break this switch.
    switch diagnostic.severity {
    case .note, .warning, .error: break
    }
}

/// It is `async`, so that an `async` overload of a released call would take that call over here.
func releasedGrader(lesson: Lesson) async throws(Grader.Failure) {
    isSendable(Grader.self)
    isFailure(Grader.Failure.self)
    let grade: Grade = try Grader().grade("", for: lesson)
    // A new case would break this switch.
    switch grade.verdict {
    case .passed, .failed, .compileError, .crashed, .timeLimit, .memoryLimit, .outputLimit,
        .graderError:
        break
    }

    isResult(Grade.self)
    reads(\Grade.checks, as: [Grade.CheckResult].self)
    reads(\Grade.diagnostics, as: [Grade.Diagnostic].self)
    reads(\Grade.output, as: String.self)

    isResult(Grade.CheckResult.self)
    reads(\Grade.CheckResult.id, as: String.self)
    reads(\Grade.CheckResult.label, as: String.self)
    reads(\Grade.CheckResult.message, as: String.self)
    reads(\Grade.CheckResult.isPassed, as: Bool.self)

    isResult(Grade.Diagnostic.self)
    reads(\Grade.Diagnostic.isError, as: Bool.self)
    reads(\Grade.Diagnostic.line, as: Int.self)
    reads(\Grade.Diagnostic.column, as: Int.self)
    reads(\Grade.Diagnostic.message, as: String.self)
}
