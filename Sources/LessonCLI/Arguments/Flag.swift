import LessonTerminalUI

/// An option of a command, as it is parsed and as help describes it.
struct Flag: Sendable {
    /// What follows the flag.
    enum Value: Sendable {
        case none
        /// Any text, under the name that help gives it.
        case text(String)
        case number(ClosedRange<Int>)
        case oneOf([String])

        static func cases<Choice: CaseIterable & RawRepresentable<String>>(of type: Choice.Type)
            -> Value
        {
            .oneOf(type.allCases.map(\.rawValue))
        }
    }

    /// Without the dashes.
    let name: String
    let value: Value
    let help: String

    init(_ name: String, _ value: Value = .none, help: String) {
        self.name = name
        self.value = value
        self.help = help
    }

    var takesValue: Bool {
        if case .none = value { false } else { true }
    }

    /// The values that it allows, if they are a list.
    var choices: [String]? {
        if case .oneOf(let choices) = value { choices } else { nil }
    }

    var usage: String {
        switch value {
        case .none: "--\(name)"
        case .text(let placeholder): "--\(name) \(placeholder)"
        case .number: "--\(name) N"
        case .oneOf(let choices): "--\(name) \(choices.joined(separator: "|"))"
        }
    }
}

/// The flags that several commands share.
extension Flag {
    static let common: [Flag] = [.colour, .direction, .help]
    static let help: Flag = .init("help", help: "Shows this help.")
    static let colour: Flag = .init(
        "color", .cases(of: Console.Colouring.self),
        help: "`auto` colours only a terminal, and honours NO_COLOR.")
    static let language: Flag = .init(
        "lang", .text("TAG"),
        help: "Picks the translation and the language of the prompts, and is remembered.")
    static let direction: Flag = .init(
        "bidi", .cases(of: Direction.self),
        help:
            "`visual` reorders and joins Arabic for terminals that do not. In a terminal, the choice is remembered."
    )
    static let lesson: Flag = .init("lesson", .text("ID"), help: "Picks a lesson in a folder.")
    static let checkpoint: Flag = .init(
        "checkpoint", .text("ID"), help: "Picks a section's checkpoint.")
    static let final: Flag = .init("final", help: "Picks the course's final.")
    static let width: Flag = .init(
        "width", .number(10...10_000), help: "Wraps at N columns, not at the terminal's width.")
    static let jobs: Flag = .init(
        "jobs", .number(1...256),
        help: "Works on N files at once. The default is one for each core.")
    static let noProgress: Flag = .init("no-progress", help: "Saves nothing.")
}
