import LessonSyntax

// How Markdown spells plain text, code, quotes and items.
extension String {
    /// Only what could be taken for markup gets a backslash, so that the text stays easy to read.
    var escapedForMarkdown: String {
        let bytes = Array(utf8)
        var escaped: [UInt8] = []
        var lineStart = 0
        // Between dollar signs, a backslash would be kept as a formula's.
        let escapesDollars = bytes.contains { $0.isOne(of: "\\`[]~_<&") }
        for (index, byte) in bytes.enumerated() {
            let next = index + 1 < bytes.count ? bytes[index + 1] : 0
            let isMarkup = Self.isMarkup(byte, after: bytes[lineStart..<index], before: next)
            if isMarkup || (byte == "$" && escapesDollars) {
                escaped.append(UInt8(ascii: "\\"))
            }
            escaped.append(byte)
            if byte == "\n" {
                lineStart = index + 1
            }
        }
        return String(decoding: escaped, as: UTF8.self)
    }

    /// `line` is what precedes `byte` on its line.
    private static func isMarkup(_ byte: UInt8, after line: ArraySlice<UInt8>, before next: UInt8)
        -> Bool
    {
        switch byte {
        case "\\", "`", "*", "[", "]", "~": true
        // Inside a word, it is no emphasis.
        case "_": !(line.last?.isAlphanumeric == true && next.isAlphanumeric)
        case "<", "&": next != " " && next != "&"
        case "#", ">", "+", "-", "=": line.isEmpty
        // After a line's opening number, it would start a list.
        case ".", ")": !line.isEmpty && next <= 0x20 && line.allSatisfy(\.isDigit)
        default: false
        }
    }

    /// As a span of code.
    var asCodeSpan: String {
        let marks = backticks(atLeast: 1)
        let padding = includes("`") || hasPrefix(" ") ? " " : ""
        return "\(marks)\(padding)\(self)\(padding)\(marks)"
    }

    /// As a fence of code, with `info` after its opening marks.
    func fenced(as info: String) -> String {
        let marks = backticks(atLeast: 3)
        return "\(marks)\(info)\n\(self)\n\(marks)"
    }

    /// More backticks than any run of them in the text.
    private func backticks(atLeast least: Int) -> String {
        let longestRun = utf8.split { $0 != "`" }.map(\.count).max() ?? 0
        return String(repeating: "`", count: Swift.max(least, longestRun + 1))
    }

    /// With line feeds for line ends, and none after the last line.
    var withPlainLineEnds: String { lines.joined(separator: "\n") }

    var asQuote: String {
        lines.map { $0.isEmpty ? ">" : "> \($0)" }.joined(separator: "\n")
    }

    /// As an item of a list, with its later lines indented past `marker`.
    func asItem(_ marker: String) -> String {
        let indent = String(repeating: " ", count: marker.count)
        let indented = lines.enumerated().map { index, line in
            index == 0 || line.isEmpty ? line : indent + line
        }
        return marker + indented.joined(separator: "\n")
    }

    /// With the comments that hold its fields after it, on the same line.
    func followed(by fields: [String]) -> String {
        ([self] + fields).joined(separator: " ")
    }
}

extension [String] {
    /// Those that are not empty, with a blank line between each two.
    var paragraphs: String { filter { !$0.isEmpty }.joined(separator: "\n\n") }
}
