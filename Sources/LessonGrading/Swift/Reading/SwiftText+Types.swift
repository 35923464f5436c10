import LessonSyntax

/// The declaration or an extension of a type.
struct TypeBody {
    /// With the names of the types that it stands in.
    let name: String
    /// What a class first inherits from.
    let parent: String?
    let isGeneric: Bool
    /// The token `class`, `extension` or the like.
    let keyword: Int
    /// The tokens between its braces.
    let body: Range<Int>
}

extension SwiftText {
    private static let deepestType: Int = 8

    /// In the order of the text, with those inside others. A function's own types are left out.
    var types: [TypeBody] { types(among: topLevelStatements, within: []) }

    private func types(among statements: [SwiftStatement], within owners: [String]) -> [TypeBody] {
        guard owners.count < Self.deepestType else { return [] }
        return statements.flatMap { statement -> [TypeBody] in
            guard statement.kind != .statement,
                SwiftKeywords.typeOpeners.contains(statement.keyword),
                let brace = statement.body
            else { return [] }
            let lexemes = statement.lexemes
            func firstToken(of lexeme: Int) -> Int {
                tokenRange(of: lexemes[lexeme].range).lowerBound
            }

            let keyword = firstToken(of: statement.head)
            let name = owners + dottedName(at: keyword + 1)
            let parent = statement.keyword == "class" ? statement.inheritance.first : nil
            let braces = tokenRange(of: lexemes.bytes(of: brace..<lexemes.index(skipping: brace)))
            let type = TypeBody(
                name: name.joined(separator: "."),
                parent: parent.flatMap { dottedName(at: firstToken(of: $0.lowerBound)).last },
                isGeneric: self[keyword + 2] == "<",
                keyword: keyword,
                body: braces.dropFirst().dropLast())
            return [type] + types(among: statement.members, within: name)
        }
    }

    /// The words of a name such as `Shelf.Book`. `[Book]` is one word.
    private func dottedName(at first: Int) -> [String] {
        if self[first] == "[", let last = partner(of: first) {
            return [source(of: first..<last + 1)]
        }
        return sequence(first: first) { self[$0 + 1] == "." ? $0 + 2 : nil }.map { self[$0] }
    }
}
