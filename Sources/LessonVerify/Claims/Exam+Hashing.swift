import LessonModel
import LessonSyntax

extension Exam {
    /// Whether the code or its checks may use a set or a dictionary whose order varies.
    ///
    /// To see one that is not there only costs time.
    var mayHash: Bool {
        let texts = [code, assignment.codeOfChecks]
        return switch assignment.language {
        case .swift: texts.flatMap { Snippet($0).chunks }.contains { $0.traits.contains(.hashes) }
        case .python: texts.contains(where: Self.mayHaveSet)
        case .sql: false
        }
    }

    /// Python's dictionaries keep their order, but an operator on their keys makes a set.
    private static func mayHaveSet(python code: String) -> Bool {
        let tokens = CodeToken.tokens(of: code, language: "python").map(\.text)
        return tokens.indices.contains { index in
            guard tokens[index] == "{" else {
                return ["set", "frozenset", "keys"].contains(tokens[index])
            }
            let isDictionary = tokens[index...].prefix(3).contains(":")
            let isEmpty = tokens[index...].starts(with: ["{", "}"])
            return !isDictionary && !isEmpty
        }
    }
}
