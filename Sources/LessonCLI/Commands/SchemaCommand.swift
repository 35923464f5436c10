import LessonFormats
import LessonSyntax
import LessonTerminalUI

extension Command {
    static let schema: Command = .init(
        name: "schema",
        operands: "",
        operandCount: 0...0,
        summary: "Prints the JSON Schema of lessons and courses, for editors.",
        details: "It covers the shape only. `lesson check` finds much that no schema can.",
        ownFlags: []
    ) { _, console in
        console.output.write(formatted: Schema.json.indented + "\n")
        return .fine
    }
}
