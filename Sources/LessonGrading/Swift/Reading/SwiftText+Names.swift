import LessonSyntax

extension SwiftText {
    var topLevelNames: Set<String> { Set(topLevelItems.flatMap(\.names)) }

    /// What a token may name. A string names nothing, unless it interpolates.
    func names(at index: Int) -> Set<String> {
        let token = tokens[index]
        switch token.kind {
        case .word: return [token.name]
        case .string where token.text.includes("\\(") || token.text.includes("#("):
            return Self.words(in: token.text)
        case .string, .sign, .number, .comment: return []
        }
    }

    /// The same, but nothing for a member.
    func unqualifiedNames(at index: Int) -> Set<String> {
        isMember(index) ? [] : names(at: index)
    }

    /// Whether a token follows one dot. Two are the end of a range's operator.
    func isMember(_ index: Int) -> Bool { self[index - 1] == "." && self[index - 2] != "." }

    /// The functions that spell their own name, and so may wrap another function of that name.
    var possibleWrappers: Set<String> {
        let keywords = tokens.indices.filter { keyword in
            guard self[keyword] == "func", let body = body(ofFunctionAt: keyword) else {
                return false
            }
            return body.contains { self[$0] == self[keyword + 1] }
        }
        return Set(names(after: ["func"], among: keywords))
    }

    /// The names that follow one of these keywords, among these tokens.
    func names(after keywords: Set<String>, among places: some Sequence<Int>) -> [String] {
        places.filter { keywords.contains(self[$0]) }.map { self[$0 + 1] }
    }
}
