import LessonModel
import LessonSyntax

extension Rule {
    static let placeholderWithoutBlank: Rule = .init(
        name: "placeholder-without-blank",
        severity: .error,
        summary: "A template or a cloze has a placeholder for which `blanks` has no entry.",
        reason: "No entry can be right there.",
        examples: [
            .exercise(
                bad: #"""
                    "kind": "fill", "template": "{{0}} n = ▸{{1}}", \#
                    "blanks": [{"answers": ["let"]}]
                    """#,
                good:
                    #""kind": "fill", "template": "{{0}} n = 1", "blanks": [{"answers": ["let"]}]"#)
        ],
        check: .problem { problem, item, findings in
            guard case .placeholderWithoutBlank(let placeholder, let blankCount) = problem,
                item["blanks"].kind == .array
            else { return }
            let entries = blankCount.counting("entry", "entries")
            findings.add(
                "{{\(placeholder.blank)}} has no blank: \"blanks\" has \(entries)",
                help: "Placeholders are numbered from 0. Renumber it, or add its blank.",
                at: .inside(item[item.templateKey], placeholder.range))
        })
}
