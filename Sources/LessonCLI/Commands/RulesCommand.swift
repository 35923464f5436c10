import LessonLint
import LessonLoading
import LessonSyntax
import LessonText

extension Command {
    static let rules: Command = Command(
        name: "rules", operands: "[RULE]", operandCount: 0...1,
        summary: "Lists the rules, or explains one.",
        details: "RULE may also be a group, such as markup. In an example, ▸ marks the spot that is reported.",
        ownFlags: []
    ) { arguments, console throws(Failure) in
        let layout: Layout = Layout(width: console.output.readingWidth, language: .english)
        if let name = arguments.operands.first {
            console.output.write(try Rule.known(as: name).map { $0.page(in: layout) }.spaced)
        } else {
            console.output.write(
                Rule.groups.map { title, rules in
                    [Line(Rule.groupName(title), .heading)]
                        + rules.flatMap {
                            [Line([Span("  " + $0.name, .strong), Span(" (\($0.standing))", .faint)])]
                                + layout.narrowed(by: 6).text($0.summary).indented(by: 6)
                        }
                }.spaced)
        }
        return .fine
    }

    static let schema: Command = Command(
        name: "schema", operands: "", operandCount: 0...0,
        summary: "Prints the JSON Schema of lessons and courses, for editors.",
        details: "It covers the shape only. `lesson check` finds much that no schema can.", ownFlags: []
    ) { _, console in
        console.output.write(formatted: Schema.json.indented + "\n")
        return .fine
    }
}

extension Rule {
    static func known(as name: String) throws(Failure) -> [Rule] {
        if let rules = named(name) { return rules }
        throw Failure(
            "unknown rule \(name.quoted)",
            help: name.nearestSpelling(among: knownNames).map { "Did you mean `\($0)`?" }
                ?? "`lesson rules` lists them.")
    }

    fileprivate func page(in layout: Layout) -> [Line] {
        let examples: [[Line]] = examples.flatMap(\.listings).map {
            [Line($0.title, .strong)] + $0.text.lines.map { Line($0, .code) }.indented(by: 4)
        }
        return
            ([layout.heading("\(name) (\(standing))", level: 2), layout.text(summary), layout.text(reason)] + examples)
            .spaced
    }
}
