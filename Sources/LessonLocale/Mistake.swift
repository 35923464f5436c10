/// An error of the compiler's that beginners often meet. Each language has advice on it.
package enum Mistake: Sendable, CaseIterable {
    case hidesProperty
    case comparesCase
    case omitsReturn
    case tightQuestionMark
    case changesMissingEntry
    case setterWithoutGetter
    case returnsNothing
    case returnsError
    case keepsSlice
    case lacksLastCatch
    case superInitTooEarly
    case needsEscaping
    case tooLongToCheck
    case changesConstant
    case needsMutating
    case increments
    case unknownType
    case unknownName
    case declaredTwice
    case usedWithoutValue
    case notUnwrapped
    case notOptional
    case misplacedNil
    case indexesString
    case needsCast
    case unnamedErrorType
    case unknownMember
    case notComparable
    case mixesTypes
    case returnsOtherType
    case notACondition
    case wrongType
    case missingReturn
    case missingReturnType
    case wrongLabel
    case missingArgument
    case extraArgument
    case assignsInCondition
    case missingBraces
    case guardGoesOn
    case missingCases
    case emptyCase
    case countingLoop
    case untypedCollection
    case closureArguments
    case missingInitialValue
    case missingRequirement
    case missingTry
    case unhandledError
    case missingAwait
    case notAsync
    case isolatedRequirement
    case offTheMainActor
    case propertyBeforeSelf
    case wrongQuotes
    case openString
    case unevenSpaces
    case runsTogether

    /// Two sentences: what is wrong, and what to do. Code stands between backticks.
    package func advice(in language: Language) -> String { language.definition.advice(on: self) }
}
