import LessonSyntax
import LessonWorkspace

extension Checker.Outcome {
    /// A suite for each file. A fault that does not fail the check is a case that passes.
    package func junit(strict: Bool) -> String {
        let suites = reports.map { subject, diagnostics in
            var cases = diagnostics.map { $0.junitCase(strict: strict) }
            if cases.isEmpty { cases = [JUnit.Case("no faults", .passed)] }
            return (name: subject.input.path, cases: cases)
        }
        return JUnit.report(named: "lesson check", suites: suites)
    }
}

extension Diagnostic {
    fileprivate func junitCase(strict: Bool) -> JUnit.Case {
        JUnit.Case(
            "\(line):\(column) \(rule)",
            failsCheck(strict: strict) ? .failure : .passed,
            kind: rule,
            message: fullText)
    }
}
