import LessonLocale
import LessonModel
import LessonSyntax

extension SwiftSubmission {
    /// A declaration that would change what the checks mean, since they share its module.
    func shadowing(comparisonsMatter: Bool, language: Language) -> Grade.Diagnostic? {
        let modules = ["Testing", "Swift", Harness.module]
        let macros = ["expect", "require", "Test", "Suite"]
        // An enum's case hides no module.
        let keywords = SwiftKeywords.declarations.subtracting(["case"])
        // Nor does a member, or a function's own variable.
        for index in code.outermost(in: tokens.indices.dropLast()) {
            let keyword = tokens[index]
            let name = tokens[index + 1]
            guard name.kind == .word else { continue }
            if keywords.contains(keyword.text), modules.contains(name.name) {
                return diagnostic(
                    at: name, Remark.nameIsNeeded(name.name)[language])
            }
            if keyword.text == "macro", macros.contains(name.name) {
                return diagnostic(
                    at: keyword,
                    Remark.macroIsNeeded(name.text)[language])
            }
        }
        guard comparisonsMatter else { return nil }
        return foreignEquality.map { diagnostic(at: $0, Remark.redefinesComparison[language]) }
    }

    /// An `==` or `!=` whose operands are of no type of the learner's own.
    private var foreignEquality: CodeToken? {
        let owners = SwiftKeywords.types
        let ownTypes = Set(names(after: owners).map(\.name))
        var depth = 0
        var isInOwnType = false
        for (index, token) in tokens.enumerated() {
            let following = tokens[(index + 1)...]
            func headerNamesOwnType() -> Bool {
                following.prefix { $0.text != "{" }.contains { ownTypes.contains($0.name) }
            }
            switch token.text {
            case "{": depth += 1
            case "}": depth -= 1
            case "func":
                if depth == 0 { isInOwnType = false }
                let name = following.prefix(2).map(\.text).joined()
                if name == "==" || name == "!=", !isInOwnType, !headerNamesOwnType() {
                    return token
                }
            default:
                if depth == 0, owners.contains(token.text) || token.text == "extension" {
                    isInOwnType = headerNamesOwnType()
                }
            }
        }
        return nil
    }
}
