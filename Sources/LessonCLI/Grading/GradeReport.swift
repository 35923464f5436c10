import LessonGrading
import LessonLocale
import LessonModel
import LessonRendering
import LessonSyntax

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The grades of a batch, in the formats that other programs read.
enum GradeReport {
    /// The order in which `grade` prints keys, which `JSONEncoder` does not keep.
    private static let keyOrder: [String] = [
        "student", "file", "files", "submitted", "verdict", "checks", "diagnostics", "output", "id",
        "label", "passed", "severity",
        "line", "column", "message", "points", "total", "skipped", "call", "expected", "actual",
    ]

    static func jsonLine(file: String, _ grade: Grade, adding more: [JSONValue.Member] = [])
        -> String
    {
        var grade = grade
        for index in grade.diagnostics.indices where grade.diagnostics[index].file == nil {
            grade.diagnostics[index].file = file
        }
        guard let data = try? JSONEncoder().encode(grade),
            let root = JSONDocument(SourceText(decoding: Array(data))).root,
            case .object(let members) = JSONValue(root)
        else { preconditionFailure("a grade is an object of strings, finite numbers and flags") }
        return ordered(.object([JSONValue.Member("file", .string(file))] + more + members)).compact
            + "\n"
    }

    private static func ordered(_ value: JSONValue) -> JSONValue {
        func rank(_ member: JSONValue.Member) -> (Int, String) {
            (keyOrder.firstIndex(of: member.key) ?? keyOrder.count, member.key)
        }
        switch value {
        case .object(let members):
            let sorted = members.sorted { rank($0) < rank($1) }
            return .object(sorted.map { JSONValue.Member($0.key, ordered($0.value)) })
        case .array(let elements): return .array(elements.map(ordered))
        case .null, .boolean, .number, .string: return value
        }
    }

    /// Where the checks are not all worth 1, `isWeighted` adds the columns for points.
    static func csvHeader(isWeighted: Bool) -> String {
        let columns = ["file", "verdict", "passed", "checks", "failed", "message"]
        return CSV.row(isWeighted ? columns + ["points", "total"] : columns)
    }

    static func csvRow(file: String, _ grade: Grade, isWeighted: Bool) -> String {
        let failed = grade.checks.filter { !$0.isPassed }
        let passedCount = grade.checks.count - failed.count
        let reason = firstError(of: grade) ?? failed.first?.message ?? ""
        var cells = [
            file,
            grade.verdict.rawValue,
            String(passedCount),
            String(grade.checks.count),
            failed.map(\.id).joined(separator: " "),
            reason,
        ]
        if isWeighted { cells += [grade.points, grade.total].map(\.twoDecimals) }
        return CSV.row(cells)
    }

    /// A suite for each file, and a case for each check, or for the file where no check tells why
    /// it failed.
    static func junit(_ grades: [(file: String, grade: Grade)], lesson: String) -> String {
        JUnit.report(
            named: lesson,
            suites: grades.map { file, grade in
                let cause = firstError(of: grade) ?? ""
                let cases = grade.checks.map {
                    JUnit.Case(
                        $0.label, $0.isPassed ? .passed : .failure, kind: grade.verdict.rawValue,
                        message: $0.message.isEmpty ? cause : $0.message)
                }
                guard grade.verdict != .passed, grade.checks.allSatisfy(\.isPassed) else {
                    return (file, cases)
                }
                let wholeFile = JUnit.Case(
                    file, grade.verdict == .graderError ? .error : .failure,
                    kind: grade.verdict.rawValue, message: cause)
                return (file, cases + [wholeFile])
            })
    }

    static func firstError(of grade: Grade) -> String? {
        guard let error = grade.diagnostics.first(where: \.isError) else { return nil }
        guard error.excerpt != nil else { return error.message }
        return Remark.atLine(error.line, file: error.file, error.message)[.english]
    }
}
