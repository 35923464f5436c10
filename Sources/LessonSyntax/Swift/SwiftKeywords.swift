/// The words of Swift by what they do.
package enum SwiftKeywords {
    /// Those that declare a type which has instances of its own.
    package static let concreteTypes: Set<String> = ["struct", "class", "enum", "actor"]
    package static let types: Set<String> = concreteTypes.union(["protocol"])
    /// Those that a type's body follows, which are the ones that `@main` can mark.
    package static let typeOpeners: Set<String> = concreteTypes.union(["extension"])
    package static let values: Set<String> = ["let", "var", "func"]
    /// Those that a new name follows.
    package static let declarations: Set<String> = types.union(values).union(["typealias", "case"])
    package static let directives: Set<String> = ["#if", "#elseif", "#else", "#endif"]

    /// Most of these are also good names for a variable or a function.
    package static let modifiers: Set<String> = [
        "private", "fileprivate", "internal", "package", "public", "open", "final", "indirect",
        "nonisolated", "static", "mutating", "nonmutating", "weak", "unowned", "lazy", "prefix",
        "infix", "postfix", "override", "required", "convenience", "dynamic", "optional",
        "distributed", "consuming", "borrowing",
    ]

    /// No statement starts with one of these.
    static let continuing: Set<String> = [
        "else", "catch", "where", "in", "as", "is", "throws", "rethrows",
    ]

    /// More of the same statement follows each of these.
    package static let leading: Set<String> = [
        "else", "catch", "where", "in", "as", "is", "try", "await", "return", "throw", "if",
        "guard", "while", "for", "switch", "case", "let", "var", "func", "struct", "class", "enum",
        "extension", "protocol", "typealias", "import",
    ]
}
