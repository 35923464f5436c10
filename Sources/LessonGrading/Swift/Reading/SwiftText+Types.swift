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
    /// The declarations that have a type's body, which are those that `@main` can mark.
    static let typeOpeners: Set<String> = SwiftSubmission.typeKeywords.union(["extension"])

    /// In the order of the text, with those inside others. A function's own types are left out.
    var types: [TypeBody] { types(in: tokens.indices, within: []) }

    private func types(in range: Range<Int>, within owners: [String]) -> [TypeBody] {
        guard owners.count < Self.deepestType else { return [] }
        let outer = outermost(in: range)
        return outer.enumerated().flatMap { place, keyword -> [TypeBody] in
            guard opensType(keyword),
                let brace = outer[(place + 1)...].first(where: { self[$0] == "{" || opensType($0) }
                ),
                self[brace] == "{",
                let closer = partner(of: brace)
            else { return [] }
            let name = dottedName(at: keyword + 1)
            let colon = end(ofParametersAt: keyword + 2)
            let inherits = self[keyword] == "class" && self[colon] == ":"
            let type = TypeBody(
                name: (owners + name).joined(separator: "."),
                parent: inherits ? dottedName(at: colon + 1).last : nil,
                isGeneric: self[keyword + 2] == "<",
                keyword: keyword,
                body: brace + 1..<closer)
            return [type] + types(in: type.body, within: owners + name)
        }
    }

    private func opensType(_ index: Int) -> Bool {
        guard Self.typeOpeners.contains(self[index]), index + 1 < tokens.count else { return false }
        if self[index] == "extension", self[index + 1] == "[" { return true }
        // `class` is also a member's modifier, and `actor` may be a variable's name.
        return tokens[index + 1].kind == .word && !["func", "var"].contains(self[index + 1])
            && (self[index] != "actor" || !startsLine(index + 1))
    }

    /// The token after the generic parameters that start here, or this one if none do.
    private func end(ofParametersAt start: Int) -> Int {
        guard self[start] == "<" else { return start }
        var depth = 0
        let last = (start..<tokens.count).first { index in
            if self[index] == "<" { depth += 1 }
            if self[index] == ">" { depth -= 1 }
            return depth == 0
        }
        return (last ?? start) + 1
    }

    /// The words of a name such as `Shelf.Book`. `[Book]` is one word.
    private func dottedName(at first: Int) -> [String] {
        if self[first] == "[", let last = partner(of: first) {
            return [source(of: first..<last + 1)]
        }
        return sequence(first: first) { self[$0 + 1] == "." ? $0 + 2 : nil }.map { self[$0] }
    }
}
