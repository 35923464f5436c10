import LessonModel
import LessonSyntax

extension Rule {
    static let blankWithoutPlaceholder: Rule = .init(
        name: "blank-without-placeholder",
        severity: .error,
        summary:
            "An entry of `blanks` has no placeholder in the template, or there is no blank at all.",
        reason: "The learner has nowhere to type it.",
        examples: [
            .exercise(
                bad: #""kind": "fill", "template": "let n = 1", "blanks": [▸{"answers": ["let"]}]"#,
                good:
                    #""kind": "fill", "template": "{{0}} n = 1", "blanks": [{"answers": ["let"]}]"#)
        ],
        check: .problem { problem, item, findings in
            guard item.isIntact(item.templateKey) else { return }
            let holder = item.templateKey == "q" ? "the question" : "the template"
            if case .noBlanks = problem {
                findings.add(
                    "there is no blank to fill",
                    help: "Put {{0}} in \(holder), and its answers here.",
                    at: item["blanks"])
            }
            if case .blankWithoutPlaceholder(let index) = problem {
                findings.add(
                    "\(holder) has no {{\(index)}} for this blank",
                    help: "Add the placeholder, or remove the blank.",
                    at: item["blanks"][index])
            }
        })
}
