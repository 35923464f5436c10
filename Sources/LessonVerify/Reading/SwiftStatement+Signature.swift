import LessonSyntax

extension SwiftStatement {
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
    fileprivate func spelling(of span: Range<Int>) -> String {
        span.map { self[$0].text }.joined(separator: " ")
    }
}
