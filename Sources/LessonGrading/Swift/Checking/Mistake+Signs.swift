import LessonLocale
import LessonSyntax

extension Mistake {
    /// The mistake behind an error of the compiler's, if it is one that we know.
    package init?(error: String) {
        // The cases are in an order in which the narrower of two signs comes first.
        let known = Self.allCases.first { mistake in
            // A value of such a type may as well just stand in the wrong place.
            mistake.signs.contains(where: error.includes)
                && (mistake != .needsCast || error.includes("has no member"))
        }
        guard let known else { return nil }
        self = known
    }

    /// Parts of the compiler's messages.
    private var signs: [String] {
        switch self {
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
