import LessonLocale
import LessonPlatform
import LessonWorkspace

extension Mistake {
    /// The ids of the bundled lesson, and of its heading, that teach what the mistake is about.
    package var teaching: (lesson: String, heading: String) {
        switch self {
        case .changesConstant, .increments, .unknownName, .declaredTwice, .usedWithoutValue,
            .unevenSpaces, .runsTogether:
            ("swift-1-values", "sec-1")
        case .unknownType, .unknownMember, .wrongType, .wrongQuotes, .openString:
            ("swift-1-values", "sec-2")
        case .mixesTypes: ("swift-1-values", "sec-3")
        case .returnsOtherType, .missingReturnType, .wrongLabel, .missingArgument, .extraArgument,
            .omitsReturn, .returnsNothing:
            ("swift-1-values", "sec-4")
        case .missingReturn: ("swift-1-values", "sec-5")
        case .notACondition, .assignsInCondition, .missingBraces, .tightQuestionMark:
            ("swift-control-flow", "sec-1")
        case .countingLoop: ("swift-control-flow", "sec-2")
        case .indexesString: ("swift-strings", "sec-3")
        case .misplacedNil: ("swift-2-optionals", "sec-1")
        case .notUnwrapped, .notOptional: ("swift-2-optionals", "sec-2")
        case .guardGoesOn: ("swift-2-optionals", "sec-3")
        case .untypedCollection: ("swift-3-collections", "sec-1")
        case .closureArguments: ("swift-3-collections", "sec-3")
        case .needsMutating, .propertyBeforeSelf: ("swift-4-structs-classes", "sec-1")
        case .missingInitialValue, .hidesProperty: ("swift-4-structs-classes", "sec-3")
        case .missingCases, .emptyCase: ("swift-control-flow", "sec-4")
        case .notComparable, .missingRequirement: ("swift-6-protocols-errors", "sec-1")
        case .missingTry, .returnsError: ("swift-6-protocols-errors", "sec-3")
        case .unhandledError, .unnamedErrorType, .lacksLastCatch:
            ("swift-6-protocols-errors", "sec-4")
        case .comparesCase: ("swift-5-enums", "sec-4")
        case .changesMissingEntry: ("swift-3-collections", "sec-2")
        case .setterWithoutGetter: ("swift-properties", "sec-1")
        case .keepsSlice: ("swift-3-collections", "sec-5")
        case .superInitTooEarly: ("swift-inheritance", "sec-3")
        case .needsEscaping: ("swift-arc", "sec-1")
        case .tooLongToCheck: ("swift-3-collections", "sec-4")
        case .missingAwait, .notAsync: ("swift-9-async", "sec-1")
        case .needsCast: ("swift-existentials", "sec-3")
        case .offTheMainActor, .isolatedRequirement: ("swift-actors", "sec-2")
        }
    }
}

extension BundledCourse {
    /// The screen asks again at each drawing.
    private static let knownPlaces: Locked<[String: String]> = .init([:])

    /// The lesson and the heading that teach a mistake, and the command that opens that lesson.
    @Sendable package static func teaching(_ mistake: Mistake, in language: Language) -> String? {
        let (id, heading) = mistake.teaching
        let path = "\(language.rawValue)/lessons/\(id).json"
        return knownPlaces.withLock { known in
            if let place = known[path + heading] { return place }
            guard
                let lesson = inputs.first(where: { $0.path == path }).flatMap({
                    LoadedFile($0).lesson
                }),
                let section = lesson.toc.first(where: { $0.id == heading })
            else { return nil }
            known[path + heading] = "\(lesson.title) › \(section.text) (lesson \(id))"
            return known[path + heading]
        }
    }
}
