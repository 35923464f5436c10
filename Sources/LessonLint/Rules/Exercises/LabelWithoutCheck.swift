import LessonModel
import LessonSyntax

extension Rule {
    static let labelWithoutCheck: Rule = Rule(
        name: "label-without-check", severity: .error,
        summary: "An entry of `checkLabels` belongs to no check.",
        reason: "The learner is promised a check that never runs, or a check runs without its label.",
        examples: [
            .exercise(
                bad: #""kind": "swift", "checks": [{"id": "sum", "stdout": "3"}], "checkLabels": {▸"sums": "Adds"}"#,
                good: #""kind": "swift", "checks": [{"id": "sum", "stdout": "3"}], "checkLabels": {"sum": "Adds"}"#)
        ],
        check: .exercise { exercise, findings in
            let checks: JSONNode = exercise["checks"]
            let ids: [String] = checks.values.compactMap { $0["id"].string }
            guard exercise.value.task != .unknown,
                !checks.exists || (checks.kind == .array && ids.count == checks.count)
            else { return }
            // Each test function of a test file is a check, under its name.
            let tests: String = exercise.value.swift?.tests ?? ""
            let known: Set<String> = Set(
                ids + tests.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init))
            for key in exercise["checkLabels"].values.map(\.key) {
                guard let id = key.string, !known.contains(id) else { continue }
                findings.add(
                    "there is a label for \(id.quoted), but no check with that id",
                    help: suggestion(for: id, among: ids, otherwise: "Add the check, or remove the label."), at: key)
            }
        })
}
