extension DescribedValue {
    /// Why a text describes no value.
    package struct SyntaxError: Error, Sendable, Hashable {
        package let reason: String
        /// In the text's UTF-8.
        package let offset: Int
    }

    /// Reads a description. Spacing outside strings does not count.
    package init(_ text: String) throws(SyntaxError) {
        guard text.utf8.count <= Self.mostBytes else {
            throw SyntaxError(reason: "it is longer than \(Self.mostBytes >> 10) KB", offset: 0)
        }
        var parser = ValueParser(scanner: ValueScanner(text))
        self = try parser.description()
    }
}

/// Reads a description by recursive descent.
private struct ValueParser {
    typealias SyntaxError = DescribedValue.SyntaxError

    var scanner: ValueScanner
    var level: Int = 0

    mutating func description() throws(SyntaxError) -> DescribedValue {
        let isThrown = scanner.take(word: "throws")
        let value = try value()
        guard scanner.isAtEnd else { throw scanner.error("the value should end here") }
        return isThrown ? .thrown(value) : value
    }

    private mutating func value() throws(SyntaxError) -> DescribedValue {
        level += 1
        defer { level -= 1 }
        guard level <= DescribedValue.mostLevels else {
            throw scanner.error("it is nested more than \(DescribedValue.mostLevels) deep")
        }
        let lower = scanner.sees("..") ? nil : try operand()
        if scanner.take("..<") {
            return .range(lower: lower, upper: try operand(), isClosed: false)
        }
        if scanner.take("...") {
            let isOpenEnded = scanner.isAtEnd || [",", ")", "]", ":"].contains { scanner.sees($0) }
            let upper = isOpenEnded && lower != nil ? nil : try operand()
            return .range(lower: lower, upper: upper, isClosed: true)
        }
        guard let lower else { throw scanner.error("a range is written with ... or ..<") }
        return lower
    }

    private mutating func operand() throws(SyntaxError) -> DescribedValue {
        if scanner.take("[") { return try collection() }
        if scanner.take("(") { return try tuple() }
        if let string = try scanner.string() { return .string(string) }
        if let number = try scanner.number() { return number }
        for placeholder in DescribedValue.Placeholder.allCases
        where scanner.take(placeholder.rawValue) {
            return .placeholder(placeholder)
        }
        if let name = scanner.member() {
            return .enumCase(type: nil, name: name, payload: try arguments() ?? [])
        }
        return try named()
    }

    private mutating func tuple() throws(SyntaxError) -> DescribedValue {
        let start = scanner
        let fields = try fields()
        guard fields.count != 1 else { throw start.error("a tuple cannot have just one element") }
        return .tuple(fields)
    }

    /// Reads what begins with a word.
    private mutating func named() throws(SyntaxError) -> DescribedValue {
        let start = scanner
        guard var name = scanner.name() else { throw scanner.error("a value should stand here") }
        switch name {
        case "nil": return .none
        case "true": return .boolean(true)
        case "false": return .boolean(false)
        case "throws": throw start.error("`throws` can only come first")
        case "Optional": throw start.error("an optional is written as its value, or as nil")
        default: break
        }
        var owner: String?
        while let member = scanner.member() {
            owner = name
            name = member
        }
        let arguments = try arguments()
        if let owner { return .enumCase(type: owner, name: name, payload: arguments ?? []) }
        guard let arguments else {
            throw start.error("a string needs its quotes, and a case its dot")
        }
        guard name == "Set", arguments.first?.label == nil else {
            return .instance(type: name, properties: arguments)
        }
        if arguments.isEmpty { return .set([]) }
        guard arguments.count == 1, case .array(let elements) = arguments[0].value else {
            throw start.error("a set is written as Set([1, 2])")
        }
        return .set(elements)
    }

    private mutating func arguments() throws(SyntaxError) -> [DescribedValue.Field]? {
        scanner.take("(") ? try fields() : nil
    }

    /// Reads on from an opening round bracket.
    private mutating func fields() throws(SyntaxError) -> [DescribedValue.Field] {
        var fields: [DescribedValue.Field] = []
        while !scanner.take(")") {
            let label = scanner.label()
            fields.append(DescribedValue.Field(label: label, value: try value()))
            try separator(before: ")")
        }
        return fields
    }

    /// Reads on from an opening square bracket.
    private mutating func collection() throws(SyntaxError) -> DescribedValue {
        if scanner.take(":") {
            guard scanner.take("]") else { throw scanner.error("] should stand here") }
            return .dictionary([])
        }
        var elements: [DescribedValue] = []
        var entries: [DescribedValue.Entry] = []
        while !scanner.take("]") {
            let first = try value()
            if elements.isEmpty, scanner.take(":") {
                entries.append(DescribedValue.Entry(key: first, value: try value()))
            } else if entries.isEmpty {
                elements.append(first)
            } else {
                throw scanner.error("a colon and a value should follow this key")
            }
            try separator(before: "]")
        }
        return entries.isEmpty ? .array(elements) : .dictionary(entries)
    }

    private mutating func separator(before end: String) throws(SyntaxError) {
        guard scanner.take(",") || scanner.sees(end) else {
            throw scanner.error("a comma or \(end) should stand here")
        }
    }
}
