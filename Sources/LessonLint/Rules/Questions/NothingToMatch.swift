import LessonModel

extension Rule {
    static let nothingToMatch: Rule = .init(
        name: "nothing-to-match",
        severity: .error,
        summary: "A `match` question has no pairs, or all its right sides read the same.",
        reason: "There is nothing to choose.",
        examples: [
            .question(
                bad: #""kind": "match", "pairs": ▸[{"left": "let", "right": "fixed"}]"#,
                good: #"""
                    "kind": "match", "pairs": [{"left": "let", "right": "fixed"}], \#
                    "distractors": ["changing"]
                    """#)
        ],
        check: .problem { problem, item, findings in
            guard problem == .nothingToMatch else { return }
            let pairs = item["pairs"]
            findings.add(
                pairs.count == 0 ? "there are no pairs" : "there is only one partner to pick",
                help: "Give at least two pairs with different right sides, or add a distractor.",
                at: pairs)
        })
}
