import LessonSyntax

/// A declaration or a statement at the top level of a file.
///
/// Where it is unclear whether a line goes on from the one before, the two are one item.
struct TopLevelItem {
    enum Kind {
        /// One with a name, not an operator.
        case function
        case variable
        case statement
        /// A type, an extension, an import, an operator, a line of `#if`.
        case other
    }

    /// As indices into the text's tokens.
    let range: Range<Int>
    let kind: Kind
    /// What it declares for the rest of the file. A `guard` does so too.
    let names: [String]
}

extension TopLevelItem.Kind {
    fileprivate init(_ kind: SwiftStatement.Kind) {
        switch kind {
        case .function: self = .function
        case .variable: self = .variable
        case .guarding, .deferral, .statement: self = .statement
        case .type, .alias, .attachment, .directive: self = .other
        }
    }
}

extension SwiftText {
    var topLevelItems: [TopLevelItem] {
        topLevelStatements.map { statement in
            let lexemes = statement.lexemes
            return TopLevelItem(
                range: tokenRange(of: lexemes.bytes(of: statement.span)),
                kind: TopLevelItem.Kind(statement.kind),
                names: statement.declaredNames.map { lexemes[$0].name })
        }
    }

    /// The top-level functions and variables.
    var valueItems: [TopLevelItem] {
        topLevelItems.filter { [.function, .variable].contains($0.kind) }
    }

    var hasStatements: Bool { topLevelItems.contains { $0.kind == .statement } }
}
