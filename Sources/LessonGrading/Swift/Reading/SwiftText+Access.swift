extension SwiftText {
    private static let accessLevels: Set<String> = [
        "private", "fileprivate", "internal", "package", "public",
    ]

    /// The edits that keep the top-level functions and variables of these names to their file.
    func makingPrivate(_ names: Set<String>) -> [Edit] {
        guard !names.isEmpty else { return [] }
        let items = topLevelItems.filter {
            [.function, .variable].contains($0.kind) && !names.isDisjoint(with: $0.names)
        }
        return items.map { item in
            let modifiers = item.range.prefix { !["func", "let", "var"].contains(self[$0]) }
            let access = modifiers.first {
                Self.accessLevels.contains(self[$0]) && self[$0 + 1] != "("
            }
            if let access { return Edit(range: tokens[access].range, replacement: "private") }
            let start = tokens[modifiers.endIndex].range.lowerBound
            return Edit(range: start..<start, replacement: "private ")
        }
    }
}
