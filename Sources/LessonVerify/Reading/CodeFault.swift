import LessonSyntax

/// An error of the compiler's, or a reason why code did not pass its checks.
struct CodeFault: Sendable, Hashable, Codable {
    /// In the code, from 1. It is 0 for a fault with no place there.
    var line: Int = 0
    /// From 1, in bytes.
    var column: Int = 0
    let text: String
    /// The position of the check that is at fault, where the code is not.
    var check: Int?

    /// Where it is in the code's UTF-8. A place after the last line is the end.
    func offset(in code: String) -> Int {
        let lineStarts = [0] + code.ranges(ofBytes: "\n").map(\.upperBound)
        guard line <= lineStarts.count else { return code.utf8.count }
        return min(lineStarts[max(0, line - 1)] + max(0, column - 1), code.utf8.count)
    }

    /// Whether the code may only lack something that is declared or stands around it elsewhere.
    var suggestsFragment: Bool {
        suggestsOtherPlace || Self.fragmentSigns.contains(where: text.includes)
    }

    /// Whether the code belongs inside a function, a loop or a type.
    var suggestsOtherPlace: Bool { Self.placeSigns.contains(where: text.includes) }

    /// Whether it would remain whatever the code was cut out of.
    var isCertain: Bool { line > 0 && Self.certainSigns.contains(where: text.includes) }

    private static let fragmentSigns: [String] = [
        "cannot find ", "no such module", "has no member", "unknown attribute", "no macro named",
        "without a contextual type", "cannot infer contextual base", "Objective-C",
    ]
    private static let placeSigns: [String] = [
        "outside of a func", "only be declared on a type", "only be declared within a type",
        "only valid on methods", "only allowed inside", "only be specified on class members",
        "outside of an enum",
    ]
    private static let certainSigns: [String] = [
        "cannot convert value", "cannot assign", "binary operator", "must be unwrapped",
        "is a 'let' constant", "missing return", "missing argument", "extra argument",
        "switch must be exhaustive", "convert return expression",
    ]
}
