import LessonSyntax

/// A Swift block that claims nothing, and so may be any part of a program.
struct Fragment {
    private let code: String
    private let tokens: [CodeToken]

    private static let errorWords: [String] = [
        "error", "compile", "wrong", "mistake", "broken", "fail", "bug", "invalid", "reject", "refuse", "won't",
        "won’t", "can't", "can’t",
        "cannot", "not allowed", "❌", "✗", "🚫", "خطأ", "خاطئ", "يرفض", "لن ", "لا يُ", "ترجم", "गलत", "त्रुटि", "कंपाइल",
        "एरर",
    ]

    init(_ code: String) {
        self.code = code
        tokens = CodeToken.tokens(of: code)
    }

    /// The code by itself, and inside each thing that it may have been cut out of.
    var readings: [String] {
        let frames: [(String, String)] = [
            ("func f() {\n", "\n}"), ("func f() { f()\n", "\n}"), ("func f() { switch x {\n", "\n} }"),
            ("enum E {\n", "\n}"), ("class C {\n", "\n}"),
            ("protocol P {\n", "\n}"), ("let x = f(\n", "\n)"), ("func f() {\n", " {}\n}"), ("", "\nvar x: Int"),
        ]
        return [code] + frames.map { $0 + code + $1 }
    }

    /// Whether something is left out, with `...` as no range operator would stand or with an editor's placeholder.
    var hasEllipsis: Bool {
        let bare: String = tokens.map { $0.kind == .comment || $0.kind == .string ? "x" : $0.text }.joined()
        return bare.includes("…") || bare.includes("<#") || bare.includes("___")
            || ["{...", "...}", "(...)", ",...", "=...", ":...", "[...]"].contains(where: bare.includes)
            || code.lines.contains { $0.trimmed.hasPrefix("...") }
    }

    var needsAppleFrameworks: Bool {
        tokens.contains {
            [
                "SwiftUI", "UIKit", "AppKit", "SwiftData", "Combine", "View", "@State", "@Binding", "@Model",
                "@testable", "#Preview",
            ].contains($0.text)
        }
    }

    /// Whether a comment says that the code is wrong.
    var admitsError: Bool {
        tokens.contains { $0.kind == .comment && Self.errorWords.contains(where: $0.text.lowercased().includes) }
    }

    /// Whether the text just before or after the block says that it is wrong.
    static func isAnnouncedAsWrong(_ block: CodeElement, in html: HTMLDocument) -> Bool {
        let (nodes, start): ([HTMLNode], Int) = (html.roots.filter { $0.tag != nil }, block.pre.range.lowerBound)
        guard let own = nodes.lastIndex(where: { $0.range.lowerBound <= start }) else { return false }
        let around: [String] = nodes[max(0, own - 1)...].prefix(own == 0 ? 2 : 3).map { node in
            ([node] + node.descendants { $0 == .p }).filter { $0.tag == .p || $0.tag?.headingLevel != nil }.map(\.text)
                .joined() + node.classes.joined()
        }
        return errorWords.contains(where: ((block.title ?? "") + around.joined()).lowercased().includes)
    }

    /// Whether an error would remain whatever the fragment was cut out of.
    static func isCertain(_ fault: Evidence.Fault) -> Bool {
        fault.line > 0
            && [
                "cannot convert value", "cannot assign", "binary operator", "must be unwrapped", "is a 'let' constant",
                "missing return", "missing argument", "extra argument", "switch must be exhaustive",
                "convert return expression",
            ]
            .contains(where: fault.text.includes)
    }
}
