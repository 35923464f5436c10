import LessonShape
import LessonSyntax
import LessonWorkspace

extension Rule {
    static let wrongType: Rule = .init(
        name: "wrong-type",
        severity: .error,
        summary: "A value is not of the type that its key takes.",
        reason: "Typed decoders refuse the lesson, and in a browser `\"1\"` never equals `1`.",
        examples: [
            .question(
                bad: #""options": [{"text": "let"}, {"text": "var"}], "answer": ▸"1""#,
                good: #""options": [{"text": "let"}, {"text": "var"}], "answer": 1"#)
        ],
        check: .file { file, findings in
            for fault in file.shapeFaults {
                guard case .wrongType(let expected) = fault.kind else { continue }
                let node = fault.node
                findings.add(
                    "\(node.placeName) must be \(expected.description), not \(node.description)",
                    help: advice(on: node, expecting: expected),
                    at: .value(node))
            }
        })
}

private func advice(on node: JSONNode, expecting shape: Shape) -> String {
    switch (shape, node.kind) {
    case (.integer, .number) where abs(Double(node.literal) ?? 0) > 1e18:
        return "It is far too large."
    case (.integer, _) where node.key.spells("answer"):
        return "Write the right option's index, counted from 0, as a number without quotes."
    case (.integer, .string), (.integerAmong, .string):
        let isNumber = node.string.flatMap { Int($0) } != nil
        return isNumber ? "Write it without quotes." : "Replace it with \(shape.description)."
    case (.boolean, .string) where node.spells("true") || node.spells("false"):
        return "Write it without quotes."
    case (.text, .number), (.inline, .number), (.text, .boolean), (.inline, .boolean):
        return "Put it in double quotes."
    case (.list, .string), (.list, .number):
        return "Put it in square brackets."
    case (.object(let object), _):
        let members = object.fields.prefix(3).map { "\"\($0.name)\": …" }
        return "Write it as {\(members.joined(separator: ", "))}."
    default:
        return "Replace it with \(shape.description)."
    }
}
