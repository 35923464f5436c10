extension JSONValue {
    /// The value on one line.
    package var compact: String {
        var text: String = ""
        write(to: &text, depth: nil)
        return text
    }

    /// The value with a member on each line, indented by two spaces.
    package var indented: String {
        var text: String = ""
        write(to: &text, depth: 0)
        return text
    }

    private func write(to text: inout String, depth: Int?) {
        func writeItems<Item>(_ items: [Item], in brackets: (String, String), _ writeItem: (Item, inout String) -> Void)
        {
            text += brackets.0
            for (position, item) in items.enumerated() {
                if position > 0 { text += "," }
                if let depth { text += "\n" + String(repeating: "  ", count: depth + 1) }
                writeItem(item, &text)
            }
            if let depth, !items.isEmpty { text += "\n" + String(repeating: "  ", count: depth) }
            text += brackets.1
        }
        let inner: Int? = depth.map { $0 + 1 }
        switch self {
        case .null: text += "null"
        case .boolean(let value): text += String(value)
        case .number(let literal): text += literal
        case .string(let value): text += "\"\(Self.escaping(value))\""
        case .array(let elements): writeItems(elements, in: ("[", "]")) { $0.write(to: &$1, depth: inner) }
        case .object(let members):
            writeItems(members, in: ("{", "}")) { member, text in
                text += "\"\(Self.escaping(member.key))\":" + (depth == nil ? "" : " ")
                member.value.write(to: &text, depth: inner)
            }
        }
    }

    /// `text` as it stands between a JSON string's quotes. What could steer a terminal is escaped too.
    package static func escaping(_ text: String) -> String {
        var escaped: String = ""
        for scalar in text.unicodeScalars {
            switch scalar.value {
            case 0x22: escaped += "\\\""
            case 0x5C: escaped += "\\\\"
            case 0x0A: escaped += "\\n"
            case 0x0D: escaped += "\\r"
            case 0x09: escaped += "\\t"
            case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069:
                let digits: String = String(scalar.value, radix: 16)
                escaped += "\\u" + String(repeating: "0", count: 4 - digits.count) + digits
            default: escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }
}
