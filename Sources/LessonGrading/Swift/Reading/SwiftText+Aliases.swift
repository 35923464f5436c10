import LessonSyntax

extension SwiftText {
    /// For each `typealias` of a named type, that name without its qualifiers and its arguments.
    ///
    /// One inside a type or a function only counts if its name means nothing else.
    var typeAliases: [String: String] {
        let keywords = tokens.indices.filter { self[$0] == "typealias" }
        guard !keywords.isEmpty else { return [:] }
        let topLevel = Set(outermost(in: tokens.indices))
        let ownTypes = tokens.indices.filter { SwiftKeywords.concreteTypes.contains(self[$0]) }
        let takenNames = Set((ownTypes + keywords.filter(topLevel.contains)).map(declaredName))

        var aliases: [String: String] = [:]
        for keyword in keywords {
            let alias = declaredName(after: keyword)
            guard topLevel.contains(keyword) || !takenNames.contains(alias) else { continue }
            aliases[alias] = aliasedName(after: keyword)
        }
        return aliases
    }

    private func declaredName(after keyword: Int) -> String {
        keyword + 1 < tokens.count ? tokens[keyword + 1].name : ""
    }

    private func aliasedName(after keyword: Int) -> String? {
        // Generic parameters may stand before the sign.
        let sign = (keyword + 1..<tokens.count).first { ["=", "typealias"].contains(self[$0]) }
        guard var beforeName = sign, self[beforeName] == "=" else { return nil }
        while self[beforeName + 2] == "." { beforeName += 2 }
        return declaredName(after: beforeName)
    }
}
