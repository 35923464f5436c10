import LessonGrader
import LessonSyntax
import LessonText

/// The grades of a batch, in the formats that other programs read.
enum GradeReport {
    static let csvHeader: String = CSV.row(["file", "verdict", "passed", "checks", "failed", "message"])

    static func csvRow(file: String, _ grade: Grade) -> String {
        let failed: [Grade.CheckResult] = grade.checks.filter { !$0.isPassed }
        return CSV.row([
            file, grade.verdict.rawValue, String(grade.checks.count - failed.count), String(grade.checks.count),
            failed.map(\.id).joined(separator: " "), firstError(of: grade) ?? failed.first?.message ?? "",
        ])
    }

    /// A suite for each file, and a case for each check, or for the file where no check tells why it failed.
    static func junit(_ grades: [(file: String, grade: Grade)], lesson: String) -> String {
        JUnit.report(
            named: lesson,
            suites: grades.map { file, grade in
                let cause: String = firstError(of: grade) ?? ""
                let cases: [JUnit.Case] = grade.checks.map {
                    JUnit.Case(
                        $0.label, $0.isPassed ? .passed : .failure, kind: grade.verdict.rawValue,
                        message: $0.message.isEmpty ? cause : $0.message)
                }
                guard grade.verdict != .passed, grade.checks.allSatisfy(\.isPassed) else { return (file, cases) }
                return (
                    file,
                    cases + [
                        JUnit.Case(
                            file, grade.verdict == .graderError ? .error : .failure, kind: grade.verdict.rawValue,
                            message: cause)
                    ]
                )
            })
    }

    private static func firstError(of grade: Grade) -> String? {
        grade.diagnostics.first(where: \.isError).map { ($0.excerpt == nil ? "" : "Line \($0.line): ") + $0.message }
    }
}
