import LessonSyntax

/// Changes to one comparison, operator or constant.
extension MutableCode {
    private static let otherOperators: [String: [String]] = [
        "<": ["<=", ">"], "<=": ["<", ">="], ">": [">=", "<"], ">=": [">", "<="],
        "==": ["!="], "!=": ["=="], "===": ["!=="], "!==": ["==="],
        "+": ["-"], "-": ["+"], "*": ["/"], "/": ["*"], "%": ["/"],
        "+=": ["-=", "="], "-=": ["+="], "*=": ["/="], "/=": ["*="],
        "&&": ["||"], "||": ["&&"], "..<": ["..."], "...": ["..<"],
    ]
    private static let otherWords: [String: String] = ["true": "false", "false": "true"]
    private static let otherMembers: [String: String] = [
        "first": "last", "last": "first", "min": "max", "max": "min",
        "firstIndex": "lastIndex", "lastIndex": "firstIndex",
        "hasPrefix": "hasSuffix", "hasSuffix": "hasPrefix",
    ]

    var changedTokens: [Mutant] {
        changeable.flatMap { index in
            replacements(at: index).map { replacing(index..<index + 1, with: $0) }
        }
    }

    private func replacements(at index: Int) -> [String] {
        let lexeme = lexemes[index]
        switch lexeme.kind {
        case .operator:
            return otherOperators(at: index)
        case .word:
            let isMember = lexemes.text(at: index - 1) == "."
            let others = isMember ? Self.otherMembers : Self.otherWords
            return others[lexeme.text].map { [$0] } ?? []
        case .literal:
            return otherLiteral(at: index).map { [$0] } ?? []
        case .punctuation:
            return []
        }
    }

    private func otherOperators(at index: Int) -> [String] {
        let sign = lexemes[index].text
        let previous = lexemes.text(at: index - 1)
        guard index + 1 < lexemes.count, !["func", "operator"].contains(previous) else { return [] }
        let others = Self.otherOperators[sign] ?? []
        // As in `reduce(0, +)`.
        if ["(", ",", ":"].contains(previous), lexemes[index + 1].text == ")" {
            return others.suffix(1)
        }
        let spaceBefore = lexemes[index].followsSpace || ["(", "[", "{"].contains(previous)
        let spaceAfter = lexemes[index + 1].followsSpace
        if spaceBefore, !spaceAfter { return ["!", "-"].contains(sign) ? [""] : [] }
        // Without spaces, these are the brackets of a generic type.
        if !spaceBefore, ["<", ">"].contains(sign) { return [] }
        guard spaceBefore == spaceAfter else { return [] }
        // Whether a tie counts makes no difference to a sort.
        return isInSort(index) ? others.suffix(1) : others
    }

    private func isInSort(_ index: Int) -> Bool {
        sequence(first: index) { lexemes.opener(around: $0) }.dropFirst()
            .contains { ["sort", "sorted"].contains(lexemes.text(at: $0 - 1)) }
    }

    private func otherLiteral(at index: Int) -> String? {
        let literal = text.slice(lexemes[index].range)
        let previous = lexemes.text(at: index - 1)
        // The index of a tuple's element, or the rest of a string after an interpolation.
        if !lexemes[index].followsSpace, [".", ")", "$"].contains(previous) { return nil }
        if literal.hasPrefix("\"") { return Self.otherString(than: literal) }
        let digits = literal.filter { $0 != "_" }
        if let number = Int(digits) { return String(number == .max ? 0 : number + 1) }
        return Double(digits).map { String($0 + 1) }
    }

    private static func otherString(than literal: String) -> String? {
        guard !literal.hasPrefix("\"\"\"") else { return nil }
        // It may be a `Character`.
        if literal.count == 3, literal.hasSuffix("\"") {
            return literal == "\"X\"" ? "\"Y\"" : "\"X\""
        }
        return "\"X" + literal.dropFirst()
    }
}
