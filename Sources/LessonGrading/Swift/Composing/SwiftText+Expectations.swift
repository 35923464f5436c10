import LessonSyntax

extension SwiftText {
    /// The edits that make every `#expect` and `#require` count.
    ///
    /// These macros take a call or a property apart, to show its operands. Where there is optional
    /// chaining anywhere inside, as in `(a?.text ?? "").contains("x")`, they put it together again
    /// as another expression, whose result is never looked at. Passing the condition through a
    /// function keeps it whole.
    var expectationRepairs: [Edit] {
        tokens.indices.flatMap { index -> [Edit] in
            guard ["#expect", "#require"].contains(self[index]),
                let condition = firstArgument(after: index),
                hasOptionalChain(condition), !isBinaryOperation(condition)
            else { return [] }
            let range = byteRange(of: condition)
            return [
                Edit(
                    range: range.lowerBound..<range.lowerBound, replacement: Harness.evaluated + "("
                ),
                Edit(range: range.upperBound..<range.upperBound, replacement: ")"),
            ]
        }
    }

    private func hasOptionalChain(_ range: Range<Int>) -> Bool {
        // The tokens do not show one inside a string, and the text not one with a comment in it.
        ["?.", "?[", "?("].contains(where: source(of: range).includes)
            || range.contains { self[$0] == "?" && isAttached($0) && self[$0 + 1] == "." }
    }

    /// `nil` if it has a label, as `throws:` is.
    private func firstArgument(after macro: Int) -> Range<Int>? {
        guard self[macro + 1] == "(", self[macro + 3] != ":", let close = partner(of: macro + 1)
        else {
            return nil
        }
        // A comma between generic arguments ends nothing.
        var angles = 0
        let end = outermost(in: macro + 2..<close).first { index in
            if self[index] == "<", isAttached(index), self[index - 1].first?.isUppercase == true {
                angles += 1
            }
            if self[index] == ">", angles > 0 { angles -= 1 }
            return self[index] == "," && angles == 0
        }
        let argument = macro + 2..<(end ?? close)
        return argument.isEmpty ? nil : argument
    }

    /// The macros leave the operands of these whole, and show both when they fail.
    private func isBinaryOperation(_ range: Range<Int>) -> Bool {
        outermost(in: range).dropFirst().contains { index in
            let isOperator = tokens[index].kind == .sign && "=!<>&|?".contains(self[index])
            return (isOperator && !isAttached(index)) || ["as", "is"].contains(self[index])
        }
    }
}
