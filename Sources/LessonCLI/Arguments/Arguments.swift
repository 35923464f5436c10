import LessonSyntax

/// A command line, checked against its command's description.
struct Arguments: Sendable {
    private(set) var operands: [String] = []
    private var values: [String: [String]] = [:]

    init(_ words: ArraySlice<String>, for command: Command) throws(Failure) {
        var rest: ArraySlice<String> = words
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            } else if word == "-" || word.utf8.first != UInt8(ascii: "-") {
                operands.append(word)
            } else {
                try readFlag(word == "-h" ? "--help" : word, from: &rest, for: command)
            }
        }
        guard has(.help) || command.operandCount.contains(operands.count) else {
            let most: Int = command.operandCount.upperBound
            throw Failure(
                operands.count > most ? "unexpected argument \(operands[most].quoted)" : "an argument is missing",
                help: "Usage: lesson \(command.name) \(command.operands)")
        }
    }

    private mutating func readFlag(_ word: String, from rest: inout ArraySlice<String>, for command: Command)
        throws(Failure)
    {
        let parts: [String] = word.unicodeScalars.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
            .map(String.init)
        guard let flag = command.flags.first(where: { "--" + $0.name == parts[0] }) else {
            let nearest: String? = String(parts[0].drop { $0 == "-" }).nearestSpelling(among: command.flags.map(\.name))
            throw Failure(
                "unknown flag \(parts[0].quoted)",
                help: nearest.map { "Did you mean `--\($0)`?" } ?? "`lesson \(command.name) --help` lists the flags.")
        }
        if case .none = flag.value {
            guard parts.count == 1 else { throw Failure("--\(flag.name) takes no value") }
            values[flag.name] = []
            return
        }
        guard let value = parts.count > 1 ? parts[1] : rest.popFirst() else {
            throw Failure("--\(flag.name) needs a value", help: "Usage: \(flag.usage)")
        }
        if case .number(let range) = flag.value, Int(value).map(range.contains) != true {
            let bounds: String = range.upperBound == .max ? "" : " from \(range.lowerBound) to \(range.upperBound)"
            throw Failure("--\(flag.name) takes a whole number\(bounds), not \(value.quoted)")
        }
        if case .oneOf(let choices) = flag.value, !choices.contains(value) {
            throw Failure(
                "--\(flag.name) takes \(choices.joined(separator: ", ")), not \(value.quoted)",
                help: value.nearestSpelling(among: choices).map { "Did you mean `\($0)`?" })
        }
        values[flag.name, default: []].append(value)
    }

    func has(_ flag: Flag) -> Bool { values[flag.name] != nil }
    func all(_ flag: Flag) -> [String] { values[flag.name] ?? [] }
    func text(_ flag: Flag) -> String? { all(flag).last }
    func number(_ flag: Flag) -> Int? { text(flag).flatMap { Int($0) } }
    func choice<Choice: RawRepresentable<String>>(_ flag: Flag) -> Choice? { text(flag).flatMap(Choice.init) }
}
