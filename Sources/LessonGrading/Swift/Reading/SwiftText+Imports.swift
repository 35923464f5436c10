import LessonSyntax

extension SwiftText {
    /// An import such as `@preconcurrency import func Darwin.C.sqrt`.
    struct Import {
        let module: String
        let keyword: Int
        /// All of its tokens.
        let range: Range<Int>
    }

    /// Modules that a playground or a Mac has. Foundation, which is always imported, has what a
    /// lesson's code needs of them.
    static let foreignModules: Set<String> = [
        "UIKit", "Cocoa", "AppKit", "CoreGraphics", "Darwin", "Glibc", "PlaygroundSupport",
    ]

    var imports: [Import] {
        tokens.indices.dropLast().filter { self[$0] == "import" }.map { keyword in
            let namesKind = SwiftKeywords.declarations.contains(self[keyword + 1])
            let module = keyword + (namesKind ? 2 : 1)
            var last = module
            while self[last + 1] == ".", last + 2 < tokens.count { last += 2 }
            var first = keyword
            while !startsLine(first), tokens[first - 1].kind == .word { first -= 1 }
            if self[first - 1] == "@testable" { first -= 1 }
            // A lone semicolon is an error.
            let end = last + (self[last + 1] == ";" ? 2 : 1)
            return Import(
                module: self[module], keyword: keyword, range: first..<min(end, tokens.count))
        }
    }
}
