import Foundation
import LessonLint
import LessonModel
import LessonShape
import LessonSyntax
import LessonWorkspace
import Testing

@testable import TestSupport

/// The reference pages are generated from the tables that the product runs on.
@Suite struct ReferencePagesTests {
    private func name(of shape: Shape) -> String {
        switch shape {
        case .inline: "inline"
        case .block: "block"
        case .word(let words): words.map { "`\($0)`" }.joined(separator: ", ")
        case .list(let element): "list of " + name(of: element)
        case .map(let element): name(of: element) + " by id"
        case .object(let object): object.name
        case .question: "question"
        case .exercise: "exercise or `null`"
        default: shape.description
        }
    }

    @Test func rules() throws {
        let groups = Rule.groups.map { title, rules in
            "## \(title)\n\nThe group `\(Rule.groupName(title))`.\n\n"
                + rules.map { rule in
                    "### \(rule.name)\n\n*\(rule.standing).* \(rule.summary) \(rule.reason)\n\n"
                        + rule.examples.flatMap(\.listings).map {
                            "\($0.title):\n```\n\($0.text)\n```\n"
                        }.joined()
                }.joined(separator: "\n")
        }
        let introduction =
            "# Rules\n\nThis page is generated from the rules, whose examples also run as tests. `▸` marks the spot that is reported.\n"
        try expectCurrent("docs/rules.md", ([introduction] + groups).joined(separator: "\n"))
    }

    @Test func keys() throws {
        let ofAnyQuestion = ObjectShape.question.fields.map(\.name).filter { $0 != "options" }
        var questionShapes: [(ObjectShape, omitting: [String])] = []
        for shape in [ObjectShape.lesson, .tocEntry, .link, .question, .option] {
            questionShapes.append((shape, []))
        }
        questionShapes += ObjectShape.questions.map { ($0.shape, ofAnyQuestion) }
        questionShapes += [(.pair, []), (.clozeBlank, []), (.anyExercise, [])]
        let common = ObjectShape.anyExercise.fields.map(\.name)
        let shapes: [(ObjectShape, omitting: [String])] =
            questionShapes
            + ObjectShape.exercises.map { ($0.shape, common) }
            + [ObjectShape.blank, .check, .limits, .course, .section, .term, SettingsFile.shape].map
        { ($0, []) }
            + SettingsFile.shape.fields.compactMap { field in
                switch field.shape {
                case .object(let object), .list(.object(let object)): (object, [])
                default: nil
                }
            }
        let tables = shapes.map { shape, omitted in
            "## \(shape.name.prefix(1).uppercased() + shape.name.dropFirst())\n\n| key | type | meaning |\n| --- | --- | --- |\n"
                + shape.fields.filter { !omitted.contains($0.name) }.map {
                    "| `\($0.name)`\($0.role == .required ? " (required)" : "") | \(name(of: $0.shape)) | \($0.meaning) |\n"
                }.joined()
        }
        let introduction = """
            # Keys

            *Block* is HTML with paragraphs and code blocks, *inline* is HTML without them, and *text* is not HTML. A key
            that is left out counts as empty. A *range* is an object with `min`, `max` or both. A *stamp* is what
            [`lesson stamp`](authoring.md#translations) writes. This page is generated from the shape table.

            """
        try expectCurrent("docs/keys.md", ([introduction] + tables).joined(separator: "\n"))
    }
}
