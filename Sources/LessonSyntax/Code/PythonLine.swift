/// Where a logical line of Python starts. Brackets and a backslash carry one over a line break.
package struct PythonLine: Sendable {
    /// The index of its first token.
    package let start: Int
    /// How many blocks it stands in. Indents may differ in width, as tabs and spaces do.
    package let depth: Int

    /// - Parameter tokens: Those of the code, without comments.
    package static func all(in code: String, among tokens: [CodeToken]) -> [PythonLine] {
        let bytes = Array(code.utf8)
        var lines: [PythonLine] = []
        var openIndents: [Int] = []
        var openBrackets = 0
        for (index, token) in tokens.enumerated() {
            let lead = bytes[..<token.range.lowerBound].reversed()
            let indent = lead.prefix { $0.isOne(of: " \t\u{C}") }.count
            let isContinued = openBrackets > 0 || tokens[..<index].last?.text == "\\"
            if !isContinued, lead.dropFirst(indent).first?.isLineBreak ?? true {
                while let last = openIndents.last, last >= indent { openIndents.removeLast() }
                lines.append(PythonLine(start: index, depth: openIndents.count))
                openIndents.append(indent)
            }
            if ["(", "[", "{"].contains(token.text) { openBrackets += 1 }
            if [")", "]", "}"].contains(token.text) { openBrackets -= 1 }
        }
        return lines
    }
}
