struct Flag: Sendable {
    enum Value: Sendable {
        case none
        /// Any text, under the name that help gives it.
        case text(String)
        case number(ClosedRange<Int>)
        case oneOf([String])

        static func cases<Choice: CaseIterable & RawRepresentable<String>>(of type: Choice.Type) -> Value {
            .oneOf(type.allCases.map(\.rawValue))
        }
    }

    let name: String
    let value: Value
    let help: String

    init(_ name: String, _ value: Value = .none, help: String) {
        self.name = name
        self.value = value
        self.help = help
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
    static let help: Flag = Flag("help", help: "Shows this help.")
    static let colour: Flag = Flag(
        "color", .cases(of: Console.Colouring.self), help: "`auto` colours only a terminal, and honours NO_COLOR.")
    static let language: Flag = Flag(
        "lang", .text("TAG"), help: "Picks the translation and the language of the prompts, and is remembered.")
    static let direction: Flag = Flag(
        "bidi", .cases(of: Direction.self),
        help: "`visual` reorders and joins Arabic for terminals that do not. It is remembered.")
    static let lesson: Flag = Flag("lesson", .text("ID"), help: "Picks a lesson in a folder.")
    static let checkpoint: Flag = Flag("checkpoint", .text("ID"), help: "Picks a section's checkpoint.")
    static let final: Flag = Flag("final", help: "Picks the course's final.")
    static let width: Flag = Flag(
        "width", .number(10...10_000), help: "Wraps at N columns, not at the terminal's width.")
    static let jobs: Flag = Flag(
        "jobs", .number(1...256), help: "Works on N files at once. The default is one for each core.")
    static let noProgress: Flag = Flag("no-progress", help: "Saves nothing.")
}
