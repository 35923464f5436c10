import LessonSyntax

/// A declaration or a statement at the top level of a file.
///
/// Where it is unclear whether a line goes on from the one before, the two are one item.
struct TopLevelItem {
    enum Kind {
        /// One with a name, not an operator.
        case function
        case variable
        case statement
        /// A type, an extension, an import, an operator, a line of `#if`.
        case other
    }

    /// As indices into the text's tokens.
    let range: Range<Int>
    let kind: Kind
    /// What it declares for the rest of the file. A `guard` does so too.
    let names: [String]
}

extension SwiftText {
    var topLevelItems: [TopLevelItem] {
        var items: [TopLevelItem] = []
        var start = 0
        var isOnlyModifiers = true
        var awaitsWhile = false
        for index in outermost(in: tokens.indices) {
            let endsRepeat = awaitsWhile && self[index] == "while"
            if index > start, !isOnlyModifiers, !endsRepeat, beginsItem(index) {
                items.append(item(start..<index))
                start = index
                isOnlyModifiers = true
            }
            if !isModifier(index) { isOnlyModifiers = false }
            awaitsWhile = self[index] == "repeat" || (awaitsWhile && !endsRepeat)
        }
        return start < tokens.count ? items + [item(start..<tokens.count)] : items
    }

    /// The top-level functions and variables.
    var valueItems: [TopLevelItem] {
        topLevelItems.filter { [.function, .variable].contains($0.kind) }
    }

    var hasStatements: Bool { topLevelItems.contains { $0.kind == .statement } }

    static let modifiers: Set<String> = [
        "private", "fileprivate", "internal", "package", "public", "open", "final", "indirect",
        "nonisolated", "lazy", "weak", "unowned", "prefix", "postfix", "infix", "distributed",
    ]
    private static let otherKeywords: Set<String> = [
        "struct", "class", "enum", "actor", "extension", "protocol", "typealias", "import",
        "operator", "precedencegroup", "macro", "func", "#if", "#elseif", "#else", "#endif",
    ]
    private static let continuingWords: Set<String> = [
        "else", "catch", "where", "as", "is", "in", "throws", "rethrows",
    ]
    /// No item ends with one of these.
    static let leadingWords: Set<String> = continuingWords.subtracting(["throws", "rethrows"])
        .union([
            "try", "await", "return", "throw", "if", "guard", "while", "for", "switch", "case",
            "let",
            "var", "func", "some", "any", "struct", "class", "enum", "extension", "protocol",
            "typealias", "import",
        ])

    /// Whether a token is an attribute or a modifier, or a bracket of one's arguments.
    private func isModifier(_ index: Int) -> Bool {
        Self.modifiers.contains(self[index]) || self[index].hasPrefix("@")
            || (self[index] == "(" && isAttached(index)) || self[index] == ")"
    }

    private func beginsItem(_ index: Int) -> Bool {
        if self[index - 1] == ";" { return true }
        guard startsLine(index), canEndItem(index - 1) else { return false }
        if self[index] == "async" { return self[index + 1] == "let" }
        return tokens[index].kind == .sign
            ? ["(", "["].contains(self[index]) : !Self.continuingWords.contains(self[index])
    }

    private func canEndItem(_ index: Int) -> Bool {
        guard tokens[index].kind == .sign else {
            return !Self.leadingWords.contains(self[index]) || self[index - 1] == "."
        }
        if nesting(at: index) < 0 { return true }
        if [",", ":", "="].contains(self[index]) || self[index - 1] + self[index] == "->" {
            return false
        }
        // An operator is a postfix one if it is attached to its operand.
        var first = index
        while isAttached(first), tokens[first - 1].kind == .sign, nesting(at: first - 1) == 0 {
            first -= 1
        }
        return isAttached(first)
    }

    private func item(_ range: Range<Int>) -> TopLevelItem {
        let outer = outermost(in: range)
        let keywords = outer.filter { Self.otherKeywords.contains(self[$0]) && self[$0 - 1] != "." }
        let first = outer.first { !isModifier($0) && self[$0] != "async" } ?? range.lowerBound
        func item(_ kind: TopLevelItem.Kind, naming places: [Int]) -> TopLevelItem {
            let words = places.filter { range.contains($0) && tokens[$0].kind == .word }
            return TopLevelItem(range: range, kind: kind, names: words.map { tokens[$0].name })
        }
        if keywords == [first], self[first] == "func" {
            let function = item(.function, naming: [first + 1])
            return function.names.isEmpty ? item(.other, naming: []) : function
        }
        guard keywords.isEmpty else {
            let declaring = keywords.filter { !["import", "extension"].contains(self[$0]) }
            return item(.other, naming: declaring.map { $0 + 1 })
        }
        switch self[first] {
        case "let", "var":
            return item(.variable, naming: patterns(after: ["let", "var", ","], in: outer))
        case "guard": return item(.statement, naming: patterns(after: ["let", "var"], in: outer))
        default: return item(.statement, naming: [])
        }
    }

    /// The tokens of each name or tuple of names that follows one of these.
    private func patterns(after openers: Set<String>, in outer: [Int]) -> [Int] {
        outer.filter { openers.contains(self[$0]) }.flatMap { opener -> [Int] in
            guard self[opener + 1] == "(", let end = partner(of: opener + 1) else {
                return [opener + 1]
            }
            return Array(opener + 1...end)
        }
    }
}
