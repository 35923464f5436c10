import LessonSyntax

extension SwiftText {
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
        // Two dots end a range's operator.
        let isMember = self[index - 1] == "." && self[index - 2] != "."
        return isMember ? [] : names(at: index)
    }

    /// The names that follow one of these keywords, among these tokens.
    func names(after keywords: Set<String>, among places: some Sequence<Int>) -> [String] {
        places.filter { keywords.contains(self[$0]) }.map { self[$0 + 1] }
    }
}
