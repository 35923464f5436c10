import LessonLint
import LessonRendering
import LessonSyntax
import LessonTerminalUI

extension Command {
    static let rules: Command = .init(
        name: "rules",
        operands: "[RULE]",
        operandCount: 0...1,
        summary: "Lists the rules, or explains one.",
        details: """
            RULE may also be a group, such as markup. In an example, ▸ marks the spot that is \
            reported.
            """,
        ownFlags: []
    ) { arguments, console throws(CommandFailure) in
        let pages = RulePages(
            layout: Layout(width: console.output.readingWidth, language: .english))
        if let name = arguments.operands.first {
            console.output.write(try pages.explanation(of: name))
        } else {
            console.output.write(pages.overview)
        }
        return .fine
    }
}

/// What `lesson rules` prints.
private struct RulePages {
    let layout: Layout

    var overview: [Line] {
        Rule.groups.map { title, rules in
            [Line(Rule.groupName(title), .heading)] + rules.flatMap(entry)
        }.spaced
    }

    /// The page of a rule, or those of a group.
    func explanation(of name: String) throws(CommandFailure) -> [Line] {
        do {
            return try Rule.known(as: name).map(page).spaced
        } catch {
            throw CommandFailure(error)
        }
    }

    private func entry(for rule: Rule) -> [Line] {
        let indent = 6
        let title = Line([Span("  " + rule.name, .strong), Span(" (\(rule.standing))", .faint)])
        return [title] + layout.narrowed(by: indent).text(rule.summary).indented(by: indent)
    }

    private func page(of rule: Rule) -> [Line] {
        var blocks = [
            layout.heading("\(rule.name) (\(rule.standing))", level: 2),
            layout.text(rule.summary),
            layout.text(rule.reason),
        ]
        for (title, text) in rule.examples.flatMap(\.listings) {
            let code = text.lines.map { Line($0, .code) }
            blocks.append([Line(title, .strong)] + code.indented(by: 4))
        }
        return blocks.spaced
    }
}
