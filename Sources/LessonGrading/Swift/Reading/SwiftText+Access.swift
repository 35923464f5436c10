import LessonSyntax

extension SwiftText {
    private static let accessLevels: Set<String> = [
        "private", "fileprivate", "internal", "package", "public",
    ]

    /// The edits that keep the top-level functions and variables of these names to their file.
    func makingPrivate(_ names: Set<String>) -> [Edit] {
        guard !names.isEmpty else { return [] }
        return valueItems.filter { !names.isDisjoint(with: $0.names) }.flatMap(makingPrivate)
    }

    private func makingPrivate(_ item: TopLevelItem) -> [Edit] {
        let outer = outermost(in: item.range)
        guard let keyword = outer.first(where: { SwiftKeywords.values.contains(self[$0]) })
        else { return [] }
        let levels = outer.prefix { $0 < keyword }.filter { Self.accessLevels.contains(self[$0]) }
        // A `private(set)` would now be warned of as redundant.
        let setters = levels.filter { self[$0 + 1] == "(" && self[$0 + 3] == ")" }
        let blanks = setters.map { blanking($0..<$0 + 4) }
        if let level = levels.first(where: { !setters.contains($0) }) {
            return blanks + [Edit(range: tokens[level].range, replacement: "private")]
        }
        let start = tokens[keyword].range.lowerBound
        return blanks + [Edit(range: start..<start, replacement: "private ")]
    }

    /// The edits that make these top-level functions lose to any overload that also fits a call.
    func disfavoring(_ names: Set<String>) -> [Edit] {
        guard !names.isEmpty else { return [] }
        let items = topLevelItems.filter { $0.kind == .function && names.contains($0.names[0]) }
        return items.map { item in
            let start = tokens[item.range.lowerBound].range.lowerBound
            return Edit(range: start..<start, replacement: "@_disfavoredOverload ")
        }
    }
}
