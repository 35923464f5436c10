import LessonModel
import LessonSyntax

/// Tells from code's text whether it may use a set or a dictionary whose order varies.
///
/// To see one that is not there only costs time.
package enum Hashing {
    package static let swiftWords: Set<String> = [
        "Set", "Dictionary", "NSSet", "NSMutableSet", "NSCountedSet", "NSDictionary",
        "NSMutableDictionary", "Hasher", "hashValue", "allKeys",
        "JSONEncoder", "JSONSerialization", "PropertyListEncoder", "userInfo", "environment",
        "keys", "values", "ObjectIdentifier",
    ]

    /// Whether the code may do so, or the checks that it is graded by.
    package static func mayOccur(in files: [String], gradedBy assignment: Assignment) -> Bool {
        let texts = files + [assignment.codeOfChecks]
        return switch assignment.language {
        case .swift: texts.contains(where: mayOccur(inSwift:))
        case .python: texts.contains(where: mayHaveSet(python:))
        case .sql: false
        }
    }

    static func mayOccur(inSwift code: String) -> Bool {
        var openBrackets: [String] = []
        for token in SwiftText(code).tokens {
            switch token.text {
            case "(", "[", "{": openBrackets.append(token.text)
            case ")", "]", "}": _ = openBrackets.popLast()
            case ":" where openBrackets.last == "[": return true
            default: if swiftWords.contains(token.text) || mayInterpolate(token) { return true }
            }
        }
        return false
    }

    private static func mayInterpolate(_ token: CodeToken) -> Bool {
        token.kind == .string && token.text.includes(#"\("#)
            && !swiftWords.isDisjoint(with: SwiftText.words(in: token.text))
    }

    /// Python's dictionaries keep their order, so only its sets count.
    static func mayHaveSet(python code: String) -> Bool {
        let tokens = CodeToken.tokens(of: code, language: .python).filter { $0.kind != .comment }
        let texts = tokens.map(\.text)
        return texts.contains("set") || texts.contains("frozenset") || hasSetInBraces(texts)
            || combinesViews(texts) || tokens.contains(where: mayFormatSet)
    }

    /// Braces hold a set unless they are empty or have a colon of their own.
    private static func hasSetInBraces(_ tokens: [String]) -> Bool {
        var mayBeSets: [Bool] = []
        for (token, next) in zip(tokens, tokens.dropFirst() + [""]) {
            switch token {
            case "{": mayBeSets.append(next != "}")
            case "(", "[": mayBeSets.append(false)
            // A lambda's colon is no key's.
            case "lambda" where mayBeSets.last == true: return true
            case ":" where !mayBeSets.isEmpty: mayBeSets[mayBeSets.count - 1] = false
            case "}", ")", "]": if mayBeSets.popLast() == true { return true }
            default: break
            }
        }
        return false
    }

    /// An operator on a dictionary's `keys()` or `items()` makes a set.
    private static func combinesViews(_ tokens: [String]) -> Bool {
        let hasSetOperator = tokens.contains { ["&", "|", "^"].contains($0) }
        return tokens.indices.contains { index in
            guard ["keys", "items"].contains(tokens[index]) else { return false }
            // Back over a name such as `self.stock`.
            var start = index
            while start >= 2, tokens[start - 1] == "." { start -= 2 }
            let isSubtracted = tokens[..<start].last == "-"
            return hasSetOperator || isSubtracted || tokens[index...].dropFirst(3).first == "-"
        }
    }

    /// The fields of an f-string are code too.
    private static func mayFormatSet(_ token: CodeToken) -> Bool {
        token.kind == .string && token.text.includes("{")
            && ["set(", " for ", "{ {", ".keys()", ".items()"].contains(where: token.text.includes)
    }
}
