import LessonSyntax

/// A solution with one small change that ought to make it wrong.
struct Mutant: Sendable {
    /// All mutants share it, so that a long solution is not held thousands of times.
    let solution: String
    let edit: (range: Range<Int>, replacement: String)
    /// What was changed, in the solution's UTF-8.
    var range: Range<Int>
    /// The change in one line, such as `if n > 0 { → if n >= 0 {`. An excuse repeats it.
    let summary: String

    var code: String {
        solution.slice(0..<edit.range.lowerBound) + edit.replacement
            + solution.slice(edit.range.upperBound..<solution.utf8.count)
    }

    /// Each different mutant of a solution, in the order of the code.
    ///
    /// - Parameters:
    ///   - checks: The code of the checks, which shows what arguments they pass.
    ///   - judgesOutput: Whether any check looks at what the program prints.
    static func all(of solution: String, checks: String, judgesOutput: Bool) -> [Mutant] {
        let code = MutableCode(solution, judgesOutput: judgesOutput)
        let mutants =
            code.droppedStatements + code.droppedConditions + code.changedTokens
            + code.droppedCalls + code.ignoredArguments(passedBy: MutableCode(checks))
        var seen: Set = [StableHash(of: [solution]).value]
        return mutants.filter { seen.insert(StableHash(of: [$0.code]).value).inserted }
            .sorted { $0.range.lowerBound < $1.range.lowerBound }
    }

    /// The code without its comments, which translations may word differently.
    var essence: String {
        let code = code
        var essence = ""
        var end = 0
        for token in CodeToken.tokens(of: code) where token.kind != .comment {
            let gap = code.slice(end..<token.range.lowerBound)
            if !gap.isEmpty { essence += gap.includes("\n") ? "\n" : " " }
            essence += token.text
            end = token.range.upperBound
        }
        return essence
    }
}
