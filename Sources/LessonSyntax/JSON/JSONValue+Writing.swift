extension JSONValue {
    /// The value on one line.
    package var compact: String { JSONWriter.text(of: self, isIndented: false) }

    /// The value with a member on each line, indented by two spaces.
    package var indented: String { JSONWriter.text(of: self, isIndented: true) }

    /// `text` as it stands between a JSON string's quotes.
    ///
    /// What could steer a terminal is escaped too.
    package static func escaping(_ text: String) -> String {
        var escaped = ""
        for scalar in text.unicodeScalars {
            switch scalar {
            case "\"": escaped += "\\\""
            case "\\": escaped += "\\\\"
            case "\n": escaped += "\\n"
            case "\r": escaped += "\\r"
            case "\t": escaped += "\\t"
            case _ where scalar.isSuspicious, "\u{2028}", "\u{2029}":
                escaped += "\\u" + String(scalar.value, radix: 16).zeroPadded(toDigits: 4)
            default: escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }
}

/// Writes a value with its keys in their order and its numbers as they were written.
private struct JSONWriter {
    let isIndented: Bool
    var text: String = ""

    static func text(of value: JSONValue, isIndented: Bool) -> String {
        var writer = JSONWriter(isIndented: isIndented)
        writer.write(value, depth: 0)
        return writer.text
    }

    private mutating func write(_ value: JSONValue, depth: Int) {
        switch value {
        case .null: text += "null"
        case .boolean(let flag): text += String(flag)
        case .number(let literal): text += literal
        case .string(let string): write(string: string)
        case .array(let elements): write(elements: elements, depth: depth)
        case .object(let members): write(members: members, depth: depth)
        }
    }

    private mutating func write(string: String) {
        text += "\"\(JSONValue.escaping(string))\""
    }

    private mutating func write(elements: [JSONValue], depth: Int) {
        text += "["
        for (position, element) in elements.enumerated() {
            if position > 0 { text += "," }
            startLine(depth: depth + 1)
            write(element, depth: depth + 1)
        }
        if !elements.isEmpty { startLine(depth: depth) }
        text += "]"
    }

    private mutating func write(members: [JSONValue.Member], depth: Int) {
        text += "{"
        for (position, member) in members.enumerated() {
            if position > 0 { text += "," }
            startLine(depth: depth + 1)
            write(string: member.key)
            text += isIndented ? ": " : ":"
            write(member.value, depth: depth + 1)
        }
        if !members.isEmpty { startLine(depth: depth) }
        text += "}"
    }

    private mutating func startLine(depth: Int) {
        guard isIndented else { return }
        text += "\n" + String(repeating: "  ", count: depth)
    }
}
