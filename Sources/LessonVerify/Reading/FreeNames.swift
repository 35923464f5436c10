import LessonSyntax

/// A name in code, where it is declared or used.
struct Mention: Sendable {
    let name: String
    /// The offset after its last letter, in the code's UTF-8.
    let end: Int

    init(_ lexeme: Lexeme) {
        name = lexeme.name
        end = lexeme.nameEnd
    }
}

/// Finds the names that a top-level statement takes from outside itself: no members, labels or
/// locals.
///
/// To miss a local is harmless, since its declaration then counts as a mention too and is renamed
/// along with its uses. To take an outer name for a local is not, so only sure forms are locals.
struct FreeNames {
    private let lexemes: Lexemes
    private let span: Range<Int>
    /// Where each local name is in force, as spans of lexemes.
    private var scopes: [String: [Range<Int>]] = [:]
    /// The lexemes that declare locals, parameters and members.
    private var declarations: Set<Int> = []

    private static let conditionKeywords: Set<String> = ["if", "while", "for", "catch"]
    /// Keywords that people also use as names.
    private static let accessors: Set<String> = ["get", "set", "willSet", "didSet"]
    private static let softKeywords: Set<String> = [
        "any", "some", "each", "open", "lazy", "weak", "final", "optional", "required", "prefix",
        "postfix", "infix", "actor", "async", "package", "dynamic", "override", "indirect", "copy",
    ]

    static func mentions(in statement: SwiftStatement) -> [Mention] {
        var finder = FreeNames(lexemes: statement.lexemes, span: statement.span)
        finder.declarations = Set(statement.declaredNames)
        for index in statement.span { finder.noteDeclarations(at: index) }
        return statement.span.filter(finder.isFree).map { Mention(statement.lexemes[$0]) }
    }

    private init(lexemes: Lexemes, span: Range<Int>) {
        self.lexemes = lexemes
        self.span = span
    }

    // MARK: Uses

    private func isFree(_ index: Int) -> Bool {
        guard lexemes.isWord(at: index), !declarations.contains(index) else { return false }
        guard lexemes.text(at: index - 1) != ".", !isLabel(index), !isKeyword(index) else {
            return false
        }
        return scopes[lexemes[index].name]?.contains { $0.contains(index) } != true
    }

    private func isLabel(_ index: Int) -> Bool {
        guard lexemes.text(at: index + 1) == ":" else { return false }
        let previous = lexemes.text(at: index - 1)
        if previous == "}", lexemes.text(at: index + 2) == "{" { return true }
        guard ["(", "[", ",", ":"].contains(previous), let opener = lexemes.opener(around: index)
        else { return false }
        // The key of a dictionary is an expression, but a subscript has labels.
        let isSubscript =
            lexemes[opener].text == "[" && !lexemes[opener].followsSpace
            && (lexemes.isWord(at: opener - 1)
                || [")", "]"].contains(lexemes.text(at: opener - 1)))
        let isTernary = previous == ":" && lexemes[index].followsSpace
        return (lexemes[opener].text == "(" || isSubscript) && !isTernary
    }

    private func isKeyword(_ index: Int) -> Bool {
        let word = lexemes[index].text
        let previous = lexemes.text(at: index - 1)
        let next = lexemes.text(at: index + 1)
        if Self.accessors.contains(word) {
            let isRequirement = previous == "get" || next == "set"
            let opensBody =
                ["{", "}", "mutating", "nonmutating"].contains(previous)
                && ["{", "("].contains(next)
            let isAccessLevel = lexemes.text(at: index - 2).hasSuffix("private") && previous == "("
            return isRequirement || opensBody || isAccessLevel
        }
        if ["left", "right"].contains(word) {
            return lexemes.text(at: index - 2) == "associativity"
        }
        return Self.softKeywords.contains(word) && lexemes.isWord(at: index + 1)
            && !lexemes[index + 1].startsLine
            && !["in", "as", "is", "else", "where"].contains(next)
    }

    // MARK: Declarations

    private mutating func noteDeclarations(at index: Int) {
        guard lexemes.text(at: index - 1) != "." else { return }
        switch lexemes[index].text {
        case "let", "var": noteVariables(after: index)
        case "for": noteLoopVariables(after: index)
        case "func", "init", "subscript": noteParameters(after: index)
        case "{": noteClosureParameters(after: index)
        case "catch": noteImplicit(["error"], after: index)
        case "set", "willSet", "didSet": noteImplicit(["newValue", "oldValue"], after: index)
        case "extension": noteMembers(after: index)
        case let word where SwiftKeywords.types.contains(word): noteMembers(after: index)
        default: break
        }
    }

    private mutating func declare(_ names: [Int], in scope: Range<Int>) {
        declarations.formUnion(names)
        for index in names { scopes[lexemes[index].name, default: []].append(scope) }
    }

    /// From `index` to the end of the next body in braces.
    private func throughBody(from index: Int) -> Range<Int>? {
        let rest = lexemes.rest(from: index).clamped(to: span)
        return lexemes.first("{", in: rest).map { index..<lexemes.index(skipping: $0) }
    }

    private mutating func noteImplicit(_ names: [String], after keyword: Int) {
        guard lexemes.text(at: keyword + 1) == "{" else { return }
        for name in names { scopes[name, default: []].append(lexemes.inside(keyword + 1)) }
    }

    private mutating func noteMembers(after keyword: Int) {
        let isModifier = ["func", "var", "let"].contains(lexemes.text(at: keyword + 1))
        guard lexemes.isWord(at: keyword + 1), !isModifier, !lexemes[keyword + 1].startsLine,
            let body = lexemes.first("{", in: lexemes.rest(from: keyword).clamped(to: span))
        else { return }
        let members = lexemes.statements(in: lexemes.inside(body))
        declare(members.flatMap(\.declaredNames), in: lexemes.inside(body))
    }

    private mutating func noteLoopVariables(after keyword: Int) {
        let (names, end) = lexemes.patternNames(from: keyword + 1)
        guard lexemes.text(at: keyword + 1) != "case", lexemes.text(at: end) == "in",
            let loop = throughBody(from: end)
        else { return }
        declare(names, in: endOfValue(from: end, within: loop)..<loop.upperBound)
    }

    private mutating func noteVariables(after keyword: Int) {
        let (names, end) = lexemes.patternNames(from: keyword + 1)
        // In `case .some(let x)`, the statement is outside the parentheses.
        var anchor = keyword
        while let opener = lexemes.opener(around: anchor), lexemes[opener].text == "(" {
            anchor = opener
        }
        let opening = openingWord(ofStatementAt: anchor)
        let isCondition = Self.conditionKeywords.contains(opening)
        // `if let x {` uses the outer `x` as well.
        let isShorthand = [",", "{", "else"].contains(lexemes.text(at: end)) && anchor == keyword
        if isShorthand, opening != "case", opening != "catch" { return }
        guard isCondition || lexemes.opener(around: anchor) != nil else { return }
        var scope = lexemes.rest(from: anchor)
        if isCondition { scope = throughBody(from: anchor) ?? scope }
        if opening == "case" {
            let nextCase = lexemes.outermost(in: scope).first {
                ["case", "default"].contains(lexemes[$0].text)
            }
            return declare(names, in: anchor..<(nextCase ?? scope.upperBound))
        }
        declare(names, in: endOfValue(from: anchor, within: scope)..<scope.upperBound)
    }

    /// The keyword of the condition or the `case` that `index` is in, or else nothing.
    private func openingWord(ofStatementAt index: Int) -> String {
        let opener = lexemes.opener(around: index)
        var found = ""
        var position = index
        while position >= span.lowerBound, position != opener {
            let text = lexemes[position].text
            if Self.conditionKeywords.contains(text) || text == "guard" { return text }
            if text == "case" { found = text }
            let startsStatement =
                lexemes[position].startsLine && lexemes.text(at: position - 1) != ","
            if startsStatement || ["}", ";"].contains(text) { break }
            // A colon that ends a `case` comes just before the first statement of its body.
            if position == index, lexemes.text(at: position - 1) == ":" { break }
            position -= 1
            if [")", "]"].contains(lexemes.text(at: position)) {
                position = lexemes.opener(around: position) ?? position
            }
        }
        return found
    }

    /// Where a variable's first value ends. Up to there, its name still means the outer one.
    private func endOfValue(from start: Int, within scope: Range<Int>) -> Int {
        let end = lexemes.outermost(in: min(start, scope.upperBound)..<scope.upperBound).first {
            let isNewStatement = $0 > start && lexemes[$0].startsLine && lexemes.isWord(at: $0)
            return isNewStatement || [",", ";", "{", "where", "else"].contains(lexemes[$0].text)
        }
        return end ?? scope.upperBound
    }

    private mutating func noteParameters(after keyword: Int) {
        let rest = lexemes.rest(from: keyword).clamped(to: span)
        guard let list = lexemes.first("(", in: rest) else { return }
        // A protocol's requirement has no body, so the next brace may be another member's.
        let next = lexemes.outermost(in: list..<rest.upperBound).first {
            ["{", "func", "var", "init", "subscript"].contains(lexemes[$0].text)
        }
        let body = next.flatMap { lexemes[$0].text == "{" ? lexemes.inside($0) : nil }
        declareParameters(in: lexemes.inside(list), for: body ?? list..<list)
    }

    private mutating func noteClosureParameters(after brace: Int) {
        var start = brace + 1
        while lexemes.text(at: start).hasPrefix("@") || lexemes.text(at: start) == "[" {
            start = lexemes.index(skipping: start)
        }
        let body = lexemes.inside(brace)
        guard start < body.upperBound else { return }
        let end = lexemes.outermost(in: start..<body.upperBound).first {
            let lexeme = lexemes[$0]
            return ["in", "for", "{", "="].contains(lexeme.text)
                || (lexeme.startsLine && $0 > start)
        }
        guard let end, lexemes[end].text == "in" else { return }
        let list = lexemes[start].text == "(" ? lexemes.inside(start) : start..<end
        declareParameters(in: list, for: body)
    }

    private mutating func declareParameters(in list: Range<Int>, for body: Range<Int>) {
        for parameter in lexemes.commaSeparated(list) {
            let first = parameter.lowerBound
            guard lexemes.isWord(at: first) else { continue }
            let hasLabel = lexemes.isWord(at: first + 1) && lexemes.text(at: first + 2) == ":"
            declarations.insert(first)
            declare([hasLabel ? first + 1 : first], in: body)
        }
    }
}
