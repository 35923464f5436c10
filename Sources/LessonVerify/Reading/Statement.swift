/// A declaration or a statement, at the top level or in the body of a type.
struct Statement {
    let lexemes: Lexemes
    let span: Range<Int>
    /// The index of the word that says what it is, after any attributes and modifiers.
    let head: Int

    static let typeKeywords: Set<String> = ["struct", "class", "enum", "actor", "protocol"]
    static let directives: Set<String> = ["#if", "#elseif", "#else", "#endif"]

    private static let modifiers: Set<String> = [
        "private", "fileprivate", "internal", "package", "public", "open", "final", "indirect",
        "nonisolated", "static", "mutating", "nonmutating", "weak", "unowned", "lazy", "prefix",
        "infix", "postfix", "async", "override", "required", "convenience", "dynamic", "optional",
        "distributed", "consuming", "borrowing",
    ]

    /// Fails if there are only attributes and modifiers, which belong to the next line.
    fileprivate init?(_ lexemes: Lexemes, _ span: Range<Int>) {
        var index = span.lowerBound
        while index < span.upperBound, Self.isPrefix(at: index, in: lexemes) {
            index += 1
            if lexemes.text(at: index) == "(" { index = lexemes.index(skipping: index) }
        }
        let isBareAttribute = lexemes[span.lowerBound].text.hasPrefix("@")
        guard index < span.upperBound || !isBareAttribute else { return nil }
        self.lexemes = lexemes
        self.span = span
        head = index < span.upperBound ? index : span.lowerBound
    }

    private static func isPrefix(at index: Int, in lexemes: Lexemes) -> Bool {
        let word = lexemes[index].text
        let next = lexemes.text(at: index + 1)
        if word == "class" { return ["func", "var", "let", "subscript"].contains(next) }
        // A modifier is also a good name for a variable or a function.
        let modifies = lexemes.isWord(at: index + 1) || next == "("
        return word.hasPrefix("@") || (modifiers.contains(word) && modifies)
    }

    var keyword: String { lexemes[head].text }
    var afterKeyword: Range<Int> { head + 1..<span.upperBound }

    /// The brace that opens its body.
    var body: Int? { lexemes.first("{", in: afterKeyword) }

    /// The statements in the body of a type or an extension.
    var members: [Statement] { body.map { lexemes.statements(in: lexemes.inside($0)) } ?? [] }

    /// The indices of the names that it declares.
    var declaredNames: [Int] {
        switch keyword {
        case "let", "var", "case":
            lexemes.commaSeparated(afterKeyword).flatMap { names(startingAt: $0.lowerBound) }
        case "guard":
            lexemes.outermost(in: afterKeyword)
                .filter { ["let", "var"].contains(lexemes[$0].text) }
                .flatMap { lexemes.patternNames(from: $0 + 1).names }
        case _ where Self.typeKeywords.contains(keyword), "func", "typealias", "associatedtype":
            lexemes.isWord(at: head + 1) ? [head + 1] : []
        default:
            []
        }
    }

    /// One name, or all those of a tuple.
    private func names(startingAt index: Int) -> [Int] {
        let candidates = index..<lexemes.index(skipping: index)
        return candidates.filter { lexemes.isWord(at: $0) && lexemes[$0].text != "_" }
    }

    /// Each entry of the list after the colon of a type or an extension.
    var inheritance: [Range<Int>] {
        guard let body else { return [] }
        let end = lexemes.first("where", in: head..<body) ?? body
        var start = head + 2
        // The colons of generic parameters come first.
        if lexemes.text(at: start) == "<" {
            start = (start..<max(start, end)).first { lexemes[$0].text.hasSuffix(">") } ?? end
        }
        guard start < end, let colon = lexemes.first(":", in: start..<end) else { return [] }
        return lexemes.commaSeparated(colon + 1..<end)
    }

    /// The label and the type of each parameter of a function, an initialiser or a subscript.
    var parameters: [(label: String, type: String)] {
        guard let list = lexemes.first("(", in: afterKeyword) else { return [] }
        return lexemes.commaSeparated(lexemes.inside(list)).map { parameter in
            let end = lexemes.first("=", in: parameter) ?? parameter.upperBound
            let colon = lexemes.first(":", in: parameter.lowerBound..<end) ?? end
            return (lexemes[parameter.lowerBound].name, lexemes.spelling(of: colon..<end))
        }
    }

    /// Equal for two declarations in one scope if the later is meant to replace the earlier.
    var signature: String {
        let words = (span.lowerBound..<head).map { lexemes[$0].text }
        let placement = words.filter {
            ["static", "class", "prefix", "infix", "postfix"].contains($0)
        }
        let name = ["init", "subscript"].contains(keyword) ? keyword : lexemes.text(at: head + 1)
        guard ["func", "init", "subscript"].contains(keyword) else {
            return (placement + [name]).joined(separator: " ")
        }
        // The names of an operator's parameters are no labels.
        let hasLabels = keyword != "func" || lexemes.isWord(at: head + 1)
        let list = parameters.map { hasLabels ? $0.label + $0.type : $0.type }
        return (placement + [name, constraints, "("] + list).joined(separator: " ")
    }

    /// The generic parameters and the `where` clause, which tell overloads and extensions apart.
    var constraints: String {
        let header = head..<(body ?? span.upperBound)
        let list = lexemes.first("(", in: header) ?? head
        let clause = lexemes.first("where", in: header) ?? header.upperBound
        return lexemes.spelling(of: min(head + 2, list)..<list)
            + lexemes.spelling(of: clause..<header.upperBound)
    }
}

extension Lexemes {
    private static let continuingWords: Set<String> = [
        "else", "catch", "where", "in", "as", "is", "throws", "rethrows",
    ]
    private static let unfinishedEndings: Set<String> = [
        ",", ":", ".", "=", "try", "await", "in", "as", "is", "where", "if", "guard", "while",
        "switch", "for", "else", "case", "throw",
    ]

    func spelling(of span: Range<Int>) -> String {
        span.map { self[$0].text }.joined(separator: " ")
    }

    /// Splits `span` wherever Swift would start a new statement. In doubt it does not split.
    func statements(in span: Range<Int>) -> [Statement] {
        var statements: [Statement] = []
        var start = span.lowerBound
        for index in outermost(in: span) {
            let next = Swift.min(self.index(skipping: index), span.upperBound)
            guard next == span.upperBound || endsStatement(start..<next),
                let statement = Statement(self, start..<next)
            else { continue }
            statements.append(statement)
            start = next
        }
        return statements
    }

    private func endsStatement(_ span: Range<Int>) -> Bool {
        let last = self[span.upperBound - 1]
        let next = self[span.upperBound]
        if last.text == ";" { return true }
        guard next.startsLine else { return false }
        let first = self[span.lowerBound].text
        if Statement.directives.contains(first) || Statement.directives.contains(next.text) {
            return true
        }
        // With a space before it, an operator is binary. `infix operator +++` is whole.
        let awaitsOperand =
            last.kind == .operator && last.followsSpace
            && text(at: span.upperBound - 2) != "operator"
        let isMember = text(at: span.upperBound - 2) == "."
        if awaitsOperand || (Self.unfinishedEndings.contains(last.text) && !isMember) {
            return false
        }
        switch next.kind {
        case .operator: return false
        case .punctuation: return ["(", "[", "\\"].contains(next.text)
        case .literal: return true
        case .word: return !continues(span, with: next.text)
        }
    }

    /// Whether a word at the start of a line goes on with the statement before it.
    private func continues(_ span: Range<Int>, with word: String) -> Bool {
        let isLabelledClosure =
            text(at: span.upperBound + 1) == ":" && text(at: span.upperBound + 2) == "{"
        let closesRepeat =
            word == "while" && first("repeat", in: span) != nil && first("while", in: span) == nil
        return Self.continuingWords.contains(word) || isLabelledClosure || closesRepeat
    }

    /// The names that a pattern binds, and the index after the pattern.
    func patternNames(from start: Int) -> (names: [Int], end: Int) {
        let stops: Set<String> = ["=", ":", ",", "{", ";", "in", "as", "where", "else"]
        let rest = rest(from: start)
        let stop = outermost(in: rest).first {
            stops.contains(self[$0].text) || (self[$0].startsLine && $0 > start)
        }
        let end = stop ?? rest.upperBound
        let names = (start..<end).filter { index in
            let isCaseOrLabel =
                text(at: index - 1) == "." || [".", "("].contains(text(at: index + 1))
                || (index + 1 < end && text(at: index + 1) == ":")
            return isWord(at: index) && !isCaseOrLabel
                && !["_", "let", "var", "case", "try", "await"].contains(self[index].text)
        }
        return (names, end)
    }
}
