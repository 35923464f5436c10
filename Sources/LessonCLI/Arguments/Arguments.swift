import LessonSyntax

/// A command line, checked against its command's description.
struct Arguments: Sendable {
    private(set) var operands: [String] = []
    /// By the flag's name. A flag that takes no value has an empty list.
    private var values: [String: [String]] = [:]

    init(_ words: ArraySlice<String>, for command: Command) throws(CommandFailure) {
        var rest = words
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            }
            // A lone dash stands for standard input.
            if word == "-" || word.utf8.first != UInt8(ascii: "-") {
                operands.append(word)
            } else {
                try readFlag(word == "-h" ? "--help" : word, from: &rest, for: command)
            }
        }
        if !has(.help) { try checkOperandCount(for: command) }
    }

    func has(_ flag: Flag) -> Bool { values[flag.name] != nil }

    /// The value of each time that the flag was given.
    func all(_ flag: Flag) -> [String] { values[flag.name] ?? [] }

    /// The last value wins.
    func text(_ flag: Flag) -> String? { all(flag).last }

    func number(_ flag: Flag) -> Int? { text(flag).flatMap { Int($0) } }

    func choice<Choice: RawRepresentable<String>>(_ flag: Flag) -> Choice? {
        text(flag).flatMap(Choice.init)
    }

    /// Reads `--flag`, `--flag=value` or `--flag value`.
    private mutating func readFlag(
        _ word: String, from rest: inout ArraySlice<String>, for command: Command
    ) throws(CommandFailure) {
        // By scalars, since a combining mark after the sign would hide it in a `Character`.
        let parts = word.unicodeScalars
            .split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
            .map(String.init)
        let flag = try command.flag(spelt: parts[0])
        let attached = parts.dropFirst().first
        guard flag.takesValue else {
            guard attached == nil else { throw CommandFailure("--\(flag.name) takes no value") }
            values[flag.name] = []
            return
        }
        guard let value = attached ?? rest.popFirst() else {
            throw CommandFailure("--\(flag.name) needs a value", help: "Usage: \(flag.usage)")
        }
        try flag.validate(value)
        values[flag.name, default: []].append(value)
    }

    private func checkOperandCount(for command: Command) throws(CommandFailure) {
        let help = "Usage: \(command.usage)"
        if let extra = operands.dropFirst(command.operandCount.upperBound).first {
            throw CommandFailure("unexpected argument \(extra.quoted)", help: help)
        }
        if operands.count < command.operandCount.lowerBound {
            throw CommandFailure("an argument is missing", help: help)
        }
    }
}

extension Command {
    /// - Parameter word: The flag with its dashes.
    fileprivate func flag(spelt word: String) throws(CommandFailure) -> Flag {
        if let flag = flags.first(where: { "--" + $0.name == word }) { return flag }
        let nearest = String(word.drop { $0 == "-" }).nearestSpelling(among: flags.map(\.name))
        let suggestion = nearest.map { "Did you mean `--\($0)`?" }
        throw CommandFailure(
            "unknown flag \(word.quoted)",
            help: suggestion ?? "`lesson \(name) --help` lists the flags.")
    }
}

extension Flag {
    fileprivate func validate(_ text: String) throws(CommandFailure) {
        switch value {
        case .none, .text:
            break
        case .number(let range):
            if let number = Int(text), range.contains(number) { return }
            let isOpen = range.upperBound == .max
            let bounds = isOpen ? "" : " from \(range.lowerBound) to \(range.upperBound)"
            throw CommandFailure("--\(name) takes a whole number\(bounds), not \(text.quoted)")
        case .oneOf(let choices):
            if choices.contains(text) { return }
            throw CommandFailure(
                "--\(name) takes \(choices.joined(separator: ", ")), not \(text.quoted)",
                help: text.nearestSpelling(among: choices).map { "Did you mean `\($0)`?" })
        }
    }
}
