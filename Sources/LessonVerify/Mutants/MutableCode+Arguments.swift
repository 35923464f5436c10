import LessonSyntax

/// Changes that make a function ignore an argument, and use a fixed value in its place.
extension MutableCode {
    private struct Parameter {
        /// The index of the name that the body uses.
        let name: Int
        let label: String
        let position: Int
        let type: String
    }

    /// The value is what the checks first pass, since that is what a learner could write in.
    func ignoredArguments(passedBy checks: MutableCode) -> [Mutant] {
        changeable.filter { lexemes[$0].text == "func" && lexemes.isWord(at: $0 + 1) }
            .compactMap { lexemes.statements(in: lexemes.rest(from: $0)).first }
            .flatMap { function -> [Mutant] in
                guard let body = function.body else { return [] }
                let name = lexemes[function.head + 1].text
                let words = Set(lexemes[lexemes.inside(body)].map(\.text))
                return parameters(of: function).compactMap { parameter in
                    guard words.contains(lexemes[parameter.name].text),
                        let value = checks.firstArgument(for: parameter, of: name)
                            ?? Self.plainestValue(of: parameter.type)
                    else { return nil }
                    return fixing(parameter, to: value, in: function, body: body)
                }
            }
    }

    private func parameters(of function: SwiftStatement) -> [Parameter] {
        guard let list = lexemes.first("(", in: function.afterKeyword) else { return [] }
        return lexemes.commaSeparated(lexemes.inside(list)).enumerated().compactMap {
            position, span in
            let end = lexemes.first("=", in: span) ?? span.upperBound
            guard let colon = lexemes.first(":", in: span), colon > span.lowerBound,
                colon + 1 < end, lexemes[colon + 1].text != "inout"
            else { return nil }
            return Parameter(
                name: colon - 1, label: lexemes[span.lowerBound].text, position: position,
                type: source(of: colon + 1..<end))
        }
    }

    private func firstArgument(for parameter: Parameter, of function: String) -> String? {
        let calls = lexemes.indices.filter {
            lexemes[$0].text == function && lexemes.text(at: $0 + 1) == "("
        }
        let passed = calls.compactMap { call -> Range<Int>? in
            let arguments = lexemes.commaSeparated(lexemes.inside(call + 1))
            guard parameter.label != "_" else {
                return arguments.dropFirst(parameter.position).first
            }
            return arguments.first {
                $0.count > 2 && lexemes[$0.lowerBound].text == parameter.label
            }?
            .dropFirst(2)
        }
        return passed.first(where: standsAlone).map(source(of:))
    }

    /// Whether an expression names no variable, and so means the same in the solution.
    private func standsAlone(_ span: Range<Int>) -> Bool {
        span.allSatisfy { index in
            let word = lexemes[index].text
            return !lexemes.isWord(at: index) || word.first?.isUppercase == true
                || ["true", "false", "nil"].contains(word)
                || lexemes.text(at: index - 1) == "." || lexemes.text(at: index + 1) == ":"
        }
    }

    private static func plainestValue(of type: String) -> String? {
        if type.hasSuffix("?") { return "nil" }
        if type.hasPrefix("[") { return type.includes(":") ? "[:]" : "[]" }
        return ["Int": "0", "Double": "0", "String": "\"\"", "Bool": "false"][type]
    }

    /// A constant at the start of the body hides the parameter.
    private func fixing(
        _ parameter: Parameter, to value: String, in function: SwiftStatement, body: Int
    )
        -> Mutant
    {
        let name = lexemes[parameter.name].text
        let statements = function.members
        // A lone expression is no longer returned by itself.
        let returnsImplicitly =
            statements.count == 1 && lexemes.first("->", in: function.head..<body) != nil
            && !returnsExplicitly(statements[0])
        let opening = "{ let \(name): \(parameter.type) = \(value);"
        let subject = "\(name) in \(lexemes[function.head + 1].text)"
        var mutant = replacing(
            body..<body + 2,
            with: opening + (returnsImplicitly ? " return " : " ")
                + source(of: body + 1..<body + 2),
            summary: "\(subject) → always \(Self.firstLine(of: value))")
        mutant.range = lexemes[parameter.name].range
        return mutant
    }

    private func returnsExplicitly(_ statement: SwiftStatement) -> Bool {
        let mayBranch = ["if", "switch", "do"].contains(statement.keyword)
        return ["return", "throw"].contains(statement.keyword)
            || (mayBranch && lexemes[statement.span].contains { $0.text == "return" })
    }
}
