import LessonLocale
import LessonModel
import LessonSyntax

extension Mistake {
    /// The mistake behind an error of the compiler's, if it is one that we know.
    ///
    /// - Parameters:
    ///   - error: The compiler's own words.
    ///   - diagnostic: The same with its notes and its line of code.
    package init?(error: String, shownAs diagnostic: Grade.Diagnostic) {
        // The cases are in an order in which the narrower of two signs comes first.
        let known = Self.allCases.first { mistake in
            mistake.signs.contains(where: error.includes) && mistake.fits(diagnostic)
        }
        guard let known else { return nil }
        self = known
    }

    /// What else has to hold, where the compiler has the same words for several mistakes.
    private func fits(_ diagnostic: Grade.Diagnostic) -> Bool {
        let message = diagnostic.message
        let line = diagnostic.excerpt ?? ""
        let fromError = String(
            scalars: line.unicodeScalars.dropFirst(max(0, diagnostic.column - 1)))
        return switch self {
        // A value of such a type may as well just stand in the wrong place.
        case .needsCast: message.includes("has no member")
        case .hidesProperty: message.includes("add explicit 'self.'")
        case .comparesCase: message.includes("enums with associated values")
        case .omitsReturn: message.includes("return the last expression")
        case .keepsSlice:
            ["'ArraySlice<", "'Substring'", ".SubSequence'"].contains(where: message.includes)
                && ["type '[", "type 'String'", "type 'String?'"].contains(where: message.includes)
        case .returnsNothing: line.includes("print(")
        case .returnsError: !message.includes("'Result<")
        case .setterWithoutGetter: fromError.contains("{")
        case .changesMissingEntry:
            ["] +=", "] -=", "].append("].contains(where: fromError.includes)
        case .tightQuestionMark: line.hasTightQuestionMark(nearColumn: diagnostic.column)
        default: true
        }
    }

    /// Parts of the compiler's messages.
    private var signs: [String] {
        switch self {
        case .hidesProperty: ["is a 'let' constant"]
        case .comparesCase: ["' cannot be applied to two '"]
        case .omitsReturn: ["missing return in"]
        case .tightQuestionMark:
            [
                "optional chaining on non-optional", "consecutive statements on a line",
                "'??' is not a",
            ]
        case .changesMissingEntry: ["must be unwrapped"]
        case .setterWithoutGetter: ["cannot find 'set' in scope"]
        case .returnsNothing: ["return expression of type '()'"]
        case .returnsError: ["Error' to return type"]
        case .keepsSlice:
            [
                "candidates produce the expected", "cannot convert return expression",
                "cannot convert value of type", "cannot assign value of type",
            ]
        case .lacksLastCatch: ["enclosing catch is not exhaustive"]
        case .superInitTooEarly: ["not initialized at super.init call"]
        case .needsEscaping: ["non-escaping parameter"]
        case .tooLongToCheck: ["unable to type-check this expression"]
        case .changesConstant: ["is a 'let' constant"]
        case .needsMutating: ["'self' is immutable"]
        case .increments: ["cannot find operator '++'", "cannot find operator '--'"]
        case .unknownType: ["cannot find type '"]
        case .unknownName: ["cannot find '"]
        case .declaredTwice: ["invalid redeclaration of"]
        case .usedWithoutValue: ["used before being initialized"]
        case .notUnwrapped: ["must be unwrapped"]
        case .notOptional:
            [
                "must have Optional type", "optional chaining on non-optional",
                "cannot force unwrap value of non-optional",
            ]
        case .misplacedNil: ["'nil' cannot ", "'nil' is incompatible", "'nil' is not compatible"]
        case .indexesString: ["cannot subscript String with an Int"]
        case .needsCast: ["value of type 'any ", "type 'URLResponse' "]
        case .unnamedErrorType: ["'any Error' has no member", "'_ErrorCodeProtocol' has no member"]
        case .unknownMember: ["has no member '"]
        case .notComparable: ["' cannot be applied to two '"]
        case .mixesTypes: ["cannot be applied to operands of type"]
        case .returnsOtherType: ["cannot convert return expression"]
        case .notACondition: ["cannot be used as a boolean", "to expected condition type"]
        case .wrongType: ["cannot convert value of type", "cannot assign value of type"]
        case .missingReturn: ["missing return in"]
        case .missingReturnType: ["non-void return value in void function"]
        case .wrongLabel:
            ["missing argument label", "extraneous argument label", "incorrect argument label"]
        case .missingArgument: ["missing argument for", "missing arguments for"]
        case .extraArgument: ["extra argument", "call that takes no arguments"]
        case .assignsInCondition: ["use of '=' in a boolean context"]
        case .missingBraces: ["expected '{' after"]
        case .guardGoesOn: ["'guard' body must not fall through"]
        case .missingCases: ["switch must be exhaustive"]
        case .emptyCase: ["at least one executable statement"]
        case .countingLoop: ["C-style for statement"]
        case .untypedCollection: ["empty collection literal requires"]
        case .closureArguments:
            ["contextual type for closure argument list", "contextual closure type"]
        case .missingInitialValue:
            ["has no initializers", "without initializing all stored properties"]
        case .missingRequirement: ["does not conform to protocol"]
        case .missingTry: ["not marked with 'try'"]
        case .unhandledError: ["from here are not handled", "error is not handled"]
        case .missingAwait: ["not marked with 'await'"]
        case .notAsync: ["does not support concurrency"]
        case .offTheMainActor: ["main actor-isolated"]
        case .isolatedRequirement: ["actor-isolated code and can cause", "to satisfy nonisolated"]
        case .propertyBeforeSelf: ["within property initializer"]
        case .wrongQuotes: ["single-quoted string literal", "unicode curly quote"]
        case .openString: ["unterminated string literal"]
        case .unevenSpaces: ["consistent whitespace on both sides"]
        case .runsTogether: ["consecutive statements on a line"]
        }
    }
}

extension String {
    /// Whether a `?` or a `??` there has a space on one side at most, and starts no chain.
    fileprivate func hasTightQuestionMark(nearColumn column: Int) -> Bool {
        let scalars = Array(unicodeScalars)
        let near = scalars.indices.dropFirst(max(0, column - 2)).prefix(3)
        guard let mark = near.first(where: { scalars[$0] == "?" }) else { return false }
        let before = scalars[..<mark].last { $0 != "?" }
        guard let after = scalars[mark...].first(where: { $0 != "?" }) else { return false }
        let isOperator = includes("??") || scalars[mark...].contains(":")
        return isOperator && !".[(".unicodeScalars.contains(after)
            && (before != " " || after != " ")
    }
}
