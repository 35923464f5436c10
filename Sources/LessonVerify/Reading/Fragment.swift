import LessonLocale
import LessonSyntax

/// Swift that claims nothing, and so may be any part of a program.
struct Fragment {
    private let code: String
    private let tokens: [CodeToken]

    private static let frames: [(opening: String, closing: String)] = [
        ("func f() {\n", "\n}"),
        ("func f() { f()\n", "\n}"),
        ("func f() { switch x {\n", "\n} }"),
        ("enum E {\n", "\n}"),
        ("class C {\n", "\n}"),
        ("protocol P {\n", "\n}"),
        ("let x = f(\n", "\n)"),
        ("func f() {\n", " {}\n}"),
        ("", "\nvar x: Int"),
    ]
    /// Placeholders, and `...` where no range operator would stand.
    private static let ellipses: [String] = [
        "…", "<#", "___", "{...", "...}", "(...)", ",...", "=...", ":...", "[...]",
    ]
    private static let appleWords: Set<String> = [
        "SwiftUI", "UIKit", "AppKit", "SwiftData", "Combine", "View", "@State", "@Binding",
        "@Model", "@testable", "#Preview",
    ]
    private static let errorWords: [String] = Language.allWords.errorMentions + ["❌", "✗", "🚫"]

    init(_ code: String) {
        self.code = code
        tokens = CodeToken.tokens(of: code)
    }

    /// The code inside each thing that it may have been cut out of.
    var framings: [String] { Self.frames.map { $0.opening + code + $0.closing } }

    /// Whether something is left out.
    var hasEllipsis: Bool {
        let bare = tokens.map { $0.kind == .comment || $0.kind == .string ? "x" : $0.text }.joined()
        // Prose may quote just the line that opens a loop.
        return Self.ellipses.contains(where: bare.includes) || bare.hasSuffix("{")
            || code.lines.contains { $0.trimmed.hasPrefix("...") }
            || zip(tokens, tokens.dropFirst()).contains { sign, comment in
                sign.text == "=" && comment.kind == .comment
                    && ["...", "…"].contains(where: comment.text.includes)
            }
    }

    /// Whether a fault is only that a comment stands in for the body of a function.
    func leavesOutBody(at fault: CodeFault) -> Bool {
        let offset = fault.offset(in: code)
        let before = tokens.prefix { $0.range.lowerBound < offset }
        return fault.text.includes("missing return") && before.last?.kind == .comment
            && before.last { $0.kind != .comment }?.text == "{"
    }

    /// A word that only a framework of Apple's or a test target could explain.
    var appleWord: String? { tokens.map(\.text).first(where: Self.appleWords.contains) }

    var isBeyondCompiling: Bool { hasEllipsis || appleWord != nil }

    /// Whether a comment says that the code is wrong.
    var admitsError: Bool {
        tokens.contains { $0.kind == .comment && Self.mentionsError($0.text) }
    }

    static func mentionsError(_ text: String) -> Bool {
        errorWords.contains(where: text.lowercased().includes)
    }
}
