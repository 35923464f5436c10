import LessonGrading
import LessonSyntax

/// What code may do, as far as its words tell. To see a trait that is not there only costs time.
struct Traits: OptionSet, Sendable {
    let rawValue: Int

    /// It awaits at the top level, which makes all of a program's top level asynchronous.
    static let awaits: Traits = .init(rawValue: 1 << 0)
    /// It starts work that may go on after its last line.
    static let startsWork: Traits = .init(rawValue: 1 << 1)
    /// It may never reach its end, and the compiler does not fully check what follows such code.
    static let mayNotReturn: Traits = .init(rawValue: 1 << 2)
    /// It declares a variable without a value, so that later code is checked for giving it one.
    static let leavesUninitialised: Traits = .init(rawValue: 1 << 3)
    /// It may get the name of a type or a function as a string, and do more than print it.
    static let readsNames: Traits = .init(rawValue: 1 << 4)
    /// It uses files, or settings of the whole process, which other code can see without a name.
    static let touchesTheWorld: Traits = .init(rawValue: 1 << 5)
    /// It may depend on the order of a set or a dictionary.
    static let hashes: Traits = .init(rawValue: 1 << 6)
    /// It uses random numbers or the clock.
    static let usesChance: Traits = .init(rawValue: 1 << 7)
    /// Code that would have changed its values had to be left out.
    static let hasGaps: Traits = .init(rawValue: 1 << 8)

    private static let signs: [(trait: Traits, words: Set<String>)] = [
        (
            .startsWork,
            [
                "Task", "DispatchQueue", "Thread", "Timer", "OperationQueue", "URLSession",
                "atexit", "async", "asyncAfter",
            ]
        ),
        (
            .readsNames,
            [
                "describing", "reflecting", "Mirror", "description", "debugDescription",
                "localizedDescription", "#function", "_typeName", "TextOutputStream", "dump",
            ]
        ),
        (
            .touchesTheWorld,
            [
                "FileManager", "FileHandle", "write", "OutputStream", "UserDefaults", "fopen",
                "freopen", "mkdir", "chdir", "setenv", "putenv", "unsetenv", "ProcessInfo",
                "setlocale", "NSTimeZone", "signal", "NotificationCenter", "URLProtocol",
                "URLCache", "HTTPCookieStorage", "threadDictionary", "srand", "rand", "srand48",
                "drand48", "srandom", "CommandLine",
            ]
        ),
        (.hashes, Hashing.swiftWords),
        (
            .usesChance,
            [
                "random", "randomElement", "shuffle", "shuffled", "SystemRandomNumberGenerator",
                "arc4random", "arc4random_uniform", "UUID", "now", "timeIntervalSinceNow",
                "ContinuousClock", "SuspendingClock",
            ]
        ),
    ]
    private static let endings: Set<String> = [
        "fatalError", "preconditionFailure", "exit", "abort", "dispatchMain", "throw",
    ]
}

extension Traits {
    init(of statement: SwiftStatement, kind: Chunk.Kind, words: Set<String>) {
        self.init(Self.signs.filter { !$0.words.isDisjoint(with: words) }.map(\.trait))
        let lexemes = statement.lexemes
        let isStatement = kind == .statement || kind == .guarding
        if words.contains("Never") || (isStatement && !words.isDisjoint(with: Self.endings)) {
            insert(.mayNotReturn)
        }
        if kind == .variable, !words.contains("="), statement.body == nil {
            insert(.leavesUninitialised)
        }
        let isTopLevelCode = isStatement || kind == .variable || kind == .deferral
        for index in statement.span {
            let next = lexemes.text(at: index + 1)
            switch lexemes[index].text {
            case "await" where isTopLevelCode && !lexemes.isInClosure(index): insert(.awaits)
            case "async" where next == "let" && isTopLevelCode && !lexemes.isInClosure(index):
                insert(.awaits)
            case "while" where next == "true" && isStatement: insert(.mayNotReturn)
            case ":" where lexemes.text(at: lexemes.opener(around: index)) == "[": insert(.hashes)
            case "Date" where next == "(" && lexemes.text(at: index + 2) == ")": insert(.usesChance)
            case "(" where lexemes.isUnprintedInterpolation(at: index): insert(.readsNames)
            default: break
            }
        }
    }
}

extension Lexemes {
    private static let controlKeywords: Set<String> = [
        "if", "else", "guard", "for", "while", "repeat", "switch", "do", "catch", "defer",
    ]

    /// Whether some brace around `index` belongs to no `if`, loop or the like.
    fileprivate func isInClosure(_ index: Int) -> Bool {
        let openers = sequence(first: index) { opener(around: $0) }.dropFirst()
        return openers.contains { self[$0].text == "{" && !opensControlFlow($0) }
    }

    private func opensControlFlow(_ brace: Int) -> Bool {
        var index = brace - 1
        while index >= 0, !["{", "}", ";"].contains(self[index].text) {
            if [")", "]"].contains(self[index].text) { index = opener(around: index) ?? index }
            if Self.controlKeywords.contains(self[index].text) { return true }
            if index == opener(around: brace) { break }
            if self[index].startsLine, text(at: index - 1) != "," { break }
            index -= 1
        }
        return false
    }

    /// Whether this opens an interpolation, in a string that is not a whole argument of `print`.
    fileprivate func isUnprintedInterpolation(at parenthesis: Int) -> Bool {
        guard parenthesis > 0, self[parenthesis - 1].kind == .literal,
            !self[parenthesis].followsSpace
        else { return false }
        guard let call = opener(around: parenthesis), text(at: call - 1) == "print" else {
            return true
        }
        return !outermost(in: inside(call)).allSatisfy {
            self[$0].kind == .literal || ["(", ","].contains(self[$0].text)
        }
    }
}
