/// A declaration or a statement, at the top level or in the body of a type.
package struct SwiftStatement: Sendable {
    package enum Kind: Sendable {
        case type, alias, function, variable
        /// A `guard`, whose variables stay in force after it.
        case guarding
        /// Something that later code uses without naming it: an extension, an operator, an import.
        case attachment
        /// A line such as `#if`.
        case directive
        /// A `defer`, which runs at the end of its block.
        case deferral
        case statement
    }

    package let lexemes: Lexemes
    package let span: Range<Int>
    /// The index of the word that says what it is, after any attributes and modifiers.
    package let head: Int

    package var kind: Kind {
        // An operator has no word for a name, and `actor` or `macro` may be a variable's.
        let isNamed = afterKeyword.contains(head + 1) && lexemes.isWord(at: head + 1)
        switch keyword {
        case "let", "var": return .variable
        case "guard": return .guarding
        case "defer": return .deferral
        case "typealias": return .alias
        case "func": return isNamed ? .function : .attachment
        case "import", "extension", "operator", "precedencegroup": return .attachment
        case "macro" where isNamed: return .attachment
        case let word where SwiftKeywords.types.contains(word) && isNamed: return .type
        case let word where SwiftKeywords.directives.contains(word): return .directive
        default: return .statement
        }
    }

    package var keyword: String { lexemes[head].text }
    package var afterKeyword: Range<Int> { head + 1..<span.upperBound }

    /// The brace that opens its body.
    package var body: Int? { lexemes.first("{", in: afterKeyword) }

    /// The statements in the body of a type or an extension.
    package var members: [SwiftStatement] {
        body.map { lexemes.statements(in: lexemes.inside($0)) } ?? []
    }

    /// The indices of the names that it declares.
    package var declaredNames: [Int] {
        switch keyword {
        case "let", "var", "case":
            lexemes.commaSeparated(afterKeyword).flatMap { names(startingAt: $0.lowerBound) }
        case "guard":
            lexemes.outermost(in: afterKeyword)
                .filter { ["let", "var"].contains(lexemes[$0].text) }
                .flatMap { lexemes.patternNames(from: $0 + 1).names }
        case _ where SwiftKeywords.types.contains(keyword), "func", "typealias", "associatedtype":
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
    package var inheritance: [Range<Int>] {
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
}

extension Lexemes {
    /// The names that a pattern binds, and the index after the pattern.
    package func patternNames(from start: Int) -> (names: [Int], end: Int) {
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
