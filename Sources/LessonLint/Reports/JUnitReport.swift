import LessonSyntax
import LessonWorkspace

extension Checker.Outcome {
    /// A suite for each file. A fault that does not fail the check is a case that passes.
    package func junit(strict: Bool) -> String {
        let suites = reports.map { subject, diagnostics in
            var timesUsed: [String: Int] = [:]
            var cases = diagnostics.map { diagnostic in
                // Readers keep one case of each name, and two faults can share a spot.
                let name = "\(diagnostic.line):\(diagnostic.column) \(diagnostic.rule)"
                let number = timesUsed[name, default: 0] + 1
                timesUsed[name] = number
                return diagnostic.junitCase(
                    number == 1 ? name : "\(name) (\(number))", strict: strict)
            }
            if cases.isEmpty { cases = [JUnit.Case("no faults", .passed)] }
            return (name: subject.input.path, cases: cases)
        }
        return JUnit.report(named: "lesson check", suites: suites)
    }
}

extension Diagnostic {
    fileprivate func junitCase(_ name: String, strict: Bool) -> JUnit.Case {
        JUnit.Case(
            name,
            failsCheck(strict: strict) ? .failure : .passed,
            kind: rule,
            message: fullText)
    }
}
