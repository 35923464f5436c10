extension SwiftText {
    /// For each `typealias` of a named type, that name without its qualifiers and its arguments.
    var typeAliases: [String: String] {
        var aliases: [String: String] = [:]
        for keyword in tokens.indices where self[keyword] == "typealias" {
            // Generic parameters may stand before the sign.
            let sign = (keyword + 1..<tokens.count).first { ["=", "typealias"].contains(self[$0]) }
            guard let sign, self[sign] == "=" else { continue }
            var name = sign + 1
            while self[name + 1] == "." { name += 2 }
            aliases[self[keyword + 1]] = self[name]
        }
        return aliases
    }
}
