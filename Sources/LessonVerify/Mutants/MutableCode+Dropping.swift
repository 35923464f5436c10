import LessonSyntax

/// Changes that leave out a statement, a condition or a call.
extension MutableCode {
    // MARK: Statements

    /// Without one of these the code does not compile, or a dropped condition does the same.
    private static let indispensable: Set<String> = SwiftKeywords.types.union([
        "let", "var", "func", "init", "deinit", "subscript", "typealias", "associatedtype",
        "extension", "import", "operator", "precedencegroup", "case", "get", "set", "willSet",
        "didSet", "return", "break", "guard", "switch", "do",
    ])

    var droppedStatements: [Mutant] {
        let bodies = lexemes.indices.filter { lexemes[$0].text == "{" }.map(lexemes.inside)
        return (bodies + [lexemes.indices]).flatMap { body in
            let statements = lexemes.statements(in: body)
            return statements.map(withoutIntroduction)
                .filter { isChangeable($0.span) && !Self.indispensable.contains($0.keyword) }
                .filter { statements.count > 1 || mayHaveEffect($0.span) }
                .map { dropping($0.span) }
        }
    }

    private func dropping(_ span: Range<Int>) -> Mutant {
        // A `case` needs a statement.
        let empty = lexemes[span.upperBound - 1].text == ";" ? "do {};" : "do {}"
        let shown = Self.firstLine(of: source(of: span))
        return replacing(span, with: empty, summary: "\(shown) → (dropped)")
    }

    /// What follows a `case`'s colon or a closure's `in`.
    private func withoutIntroduction(_ statement: SwiftStatement) -> SwiftStatement {
        let isCase = ["case", "default"].contains(statement.keyword)
        guard statement.keyword != "for",
            let end = lexemes.first(isCase ? ":" : "in", in: statement.span),
            let rest = lexemes.statements(in: end + 1..<statement.span.upperBound).first
        else { return statement }
        return rest
    }

    /// A lone expression in braces is mostly their value.
    private func mayHaveEffect(_ span: Range<Int>) -> Bool {
        let signs: Set<String> = ["=", "+=", "-=", "*=", "/=", "if", "for", "throw", "continue"]
        return lexemes[span.upperBound - 1].text == ")"
            || lexemes.outermost(in: span).contains { signs.contains(lexemes[$0].text) }
    }

    // MARK: Conditions

    private static let operandBoundaries: Set<String> = [
        "&&", "||", ",", "=", ":", ";", "return", "if", "guard", "while", "where", "in", "else",
    ]

    var droppedConditions: [Mutant] {
        changeable.flatMap { index -> [Mutant] in
            switch lexemes[index].text {
            case "if": conditions(after: index, upTo: ["{"], becoming: ["true", "false"])
            case "guard": conditions(after: index, upTo: ["else"], becoming: ["true"])
            case "where" where lexemes.text(at: index + 1) != ":":
                conditions(after: index, upTo: ["{", ":"], becoming: ["true"])
            case "&&", "||": droppedOperands(around: index)
            default: []
            }
        }
    }

    private func conditions(after keyword: Int, upTo ends: Set<String>, becoming values: [String])
        -> [Mutant]
    {
        let rest = lexemes.outermost(in: lexemes.rest(from: keyword))
        guard let end = rest.first(where: { ends.contains(lexemes[$0].text) }) else { return [] }
        let isExpression = { (condition: Range<Int>) in
            !["let", "var"].contains(lexemes[condition.lowerBound].text) && isChangeable(condition)
        }
        // An `if` without an `else` is dropped as a statement.
        let hasElse = lexemes.text(at: lexemes.index(skipping: end)) == "else"
        return lexemes.commaSeparated(keyword + 1..<end).filter(isExpression).flatMap { condition in
            values.prefix(hasElse ? 2 : 1).map { replacing(condition, with: $0) }
        }
    }

    private func droppedOperands(around sign: Int) -> [Mutant] {
        let around = lexemes.opener(around: sign).map(lexemes.inside) ?? lexemes.indices
        let spans = lexemes.statements(in: around).map(\.span)
        guard let span = spans.first(where: { $0.contains(sign) }) else { return [] }
        let siblings = Array(lexemes.outermost(in: span))
        let start = siblings.last { $0 < sign && endsOperand($0) }.map(lexemes.index(skipping:))
        let end = siblings.first { $0 > sign && endsOperand($0) }
        let left = (start ?? span.lowerBound)..<sign
        let right = sign + 1..<(end ?? span.upperBound)
        guard !left.isEmpty, !right.isEmpty else { return [] }
        return [left, right].map {
            replacing(left.lowerBound..<right.upperBound, with: source(of: $0))
        }
    }

    private func endsOperand(_ index: Int) -> Bool {
        let lexeme = lexemes[index]
        let isTernary = lexeme.text == "?" && lexeme.followsSpace
        return Self.operandBoundaries.contains(lexeme.text) || isTernary || lexeme.text == "{"
    }

    // MARK: Calls

    /// Methods that give something much like what they are called on.
    private static let refiningMethods: Set<String> = [
        "filter", "sorted", "reversed", "prefix", "suffix", "dropFirst", "dropLast", "rounded",
        "lowercased", "uppercased", "trimmingCharacters", "replacingOccurrences", "replacing",
    ]
    private static let limitingFunctions: Set<String> = ["min", "max", "abs"]

    var droppedCalls: [Mutant] {
        changeable.flatMap { index -> [Mutant] in
            let name = lexemes[index].text
            let previous = lexemes.text(at: index - 1)
            guard ["(", "{"].contains(lexemes.text(at: index + 1)) else { return [] }
            let end = lexemes.index(skipping: index + 1)
            if previous == ".", Self.refiningMethods.contains(name) {
                let shown = Self.firstLine(of: source(of: index - 1..<end))
                // Without its sort, a set or a dictionary still has to become an array.
                let rest = name == "sorted" ? ".map({ $0 })" : ""
                return [replacing(index - 1..<end, with: rest, summary: "\(shown) → (dropped)")]
            }
            guard Self.limitingFunctions.contains(name), ![".", "func"].contains(previous) else {
                return []
            }
            return lexemes.commaSeparated(lexemes.inside(index + 1)).map { argument in
                let value = source(of: argument)
                return replacing(index..<end, with: argument.count > 1 ? "(\(value))" : value)
            }
        }
    }
}
