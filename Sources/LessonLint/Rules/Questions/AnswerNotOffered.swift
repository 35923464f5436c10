import LessonModel

extension Rule {
    static let answerNotOffered: Rule = .init(
        name: "answer-not-offered",
        severity: .error,
        summary: "None of a cloze blank's `options` is among its `answers`.",
        reason: "The learner cannot pick the right one, so every answer is marked wrong.",
        examples: [
            .question(
                bad: #"""
                    "kind": "cloze", "q": "Tea is {{0}}.", \#
                    "blanks": [{"answers": ▸["hot"], "options": ["warm", "cold"]}]
                    """#,
                good: #"""
                    "kind": "cloze", "q": "Tea is {{0}}.", \#
                    "blanks": [{"answers": ["hot"], "options": ["hot", "cold"]}]
                    """#)
        ],
        check: .problem { problem, item, findings in
            guard case .answerNotOffered(let index) = problem,
                item.isIntact(item["blanks"][index])
            else { return }
            findings.add(
                "no answer of this blank is among its options",
                help: "List the right entry under \"options\" too.",
                at: item["blanks"][index]["answers"])
        })
}
