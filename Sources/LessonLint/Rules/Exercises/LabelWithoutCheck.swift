import LessonModel
import LessonSyntax

extension Rule {
    static let labelWithoutCheck: Rule = .init(
        name: "label-without-check",
        severity: .error,
        summary: "An entry of `checkLabels` belongs to no check.",
        reason:
            "The learner is promised a check that never runs, or a check runs without its label.",
        examples: [
            .exercise(
                bad: #"""
                    "kind": "swift", "checks": [{"id": "sum", "stdout": "3"}], \#
                    "checkLabels": {▸"sums": "Adds"}
                    """#,
                good: #"""
                    "kind": "swift", "checks": [{"id": "sum", "stdout": "3"}], \#
                    "checkLabels": {"sum": "Adds"}
                    """#
            )
        ],
        check: .item { item, findings in
            guard let testFile = item.testFile else { return }
            let checks = item["checks"]
            let ids = checks.values.compactMap { $0["id"].string }
            let hasEveryID = checks.kind == .array && ids.count == checks.count
            guard hasEveryID || !checks.exists else { return }
            // Each test function of a test file is a check, under its name.
            let names = testFile.split { !$0.isLetter && !$0.isNumber && $0 != "_" }
            let known = Set(ids + names.map(String.init))
            for key in item["checkLabels"].values.map(\.key) {
                guard let id = key.string, !known.contains(id) else { continue }
                findings.add(
                    "there is a label for \(id.quoted), but no check with that id",
                    help: suggestion(
                        for: id, among: ids, otherwise: "Add the check, or remove the label."),
                    at: key)
            }
        })
}
