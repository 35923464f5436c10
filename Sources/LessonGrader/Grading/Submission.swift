import LessonSyntax

/// A learner's code, read as they saved it.
struct Submission {
    /// The name under which the compiler knows it, whatever the learner called the file.
    static let fileName: String = "Submission.swift"

    let lines: [String]
    let text: String
    /// Without comments.
    let tokens: [CodeToken]

    init(_ bytes: [UInt8]) {
        lines = SourceText(decoding: bytes).string.lines
        text = lines.joined(separator: "\n")
        tokens = CodeToken.tokens(of: text).filter { $0.kind != .comment }
    }

    private static let typeKeywords: Set<String> = ["struct", "class", "enum", "actor"]
    private static let declarationKeywords: Set<String> = typeKeywords.union([
        "func", "var", "let", "typealias", "protocol", "case",
    ])

    /// The name in each declaration.
    var declarations: [CodeToken] {
        zip(tokens, tokens.dropFirst()).filter { Self.declarationKeywords.contains($0.text) && $1.kind == .word }.map(
            \.1)
    }

    var declaresOperators: Bool { zip(tokens, tokens.dropFirst()).contains { $0.text == "func" && $1.kind == .sign } }

    /// The innermost bracket that is still open at the end.
    var unclosedBracket: CodeToken? {
        var open: [CodeToken] = []
        for token in tokens where token.kind == .sign {
            if "([{".contains(token.text) {
                open.append(token)
            } else if ")]}".contains(token.text) {
                _ = open.popLast()
            }
        }
        return open.last
    }

    static let comparisonRefusal: String =
        "your code redefines a comparison such as == for a standard type, which the checks rely on"

    /// An `==` or `!=` whose operands are of no type of the learner's own.
    private var foreignEquality: CodeToken? {
        let owners: Set<String> = Self.typeKeywords.union(["protocol"])
        let ownTypes: Set<String> = Set(
            zip(tokens, tokens.dropFirst()).filter { owners.contains($0.0.text) }.map(\.1.name))
        var (depth, isInOwnType): (Int, Bool) = (0, false)
        for (index, token) in tokens.enumerated() {
            let following: ArraySlice<CodeToken> = tokens[(index + 1)...]
            depth += token.text == "{" ? 1 : token.text == "}" ? -1 : 0
            if depth == 0, owners.contains(token.text) || token.text == "extension" || token.text == "func" {
                isInOwnType =
                    token.text != "func" && following.prefix { $0.text != "{" }.contains { ownTypes.contains($0.name) }
            }
            guard token.text == "func", ["==", "!="].contains(following.prefix(2).map(\.text).joined()) else {
                continue
            }
            let signature: [String] = following.prefix { $0.text != "{" }.map(\.name)
            if !isInOwnType, ownTypes.isDisjoint(with: signature) { return token }
        }
        return nil
    }

    /// The name of the type marked `@main`.
    var mainType: String? {
        tokens.drop { $0.text != "@main" }.drop { !Self.typeKeywords.contains($0.text) }.dropFirst().first?.text
    }

    /// The code with spaces in place of what cannot stand in our `main.swift`, so that no line or column moves.
    var compilableText: String {
        var bytes: [UInt8] = Array(text.utf8)
        var blanks: [Range<Int>] = tokens.filter { $0.text == "@main" }.map(\.range)
        // Our entry point, in another file, has to see the type.
        blanks += tokens.drop { $0.text != "@main" }.prefix { !Self.typeKeywords.contains($0.text) }.filter {
            $0.text.hasSuffix("private")
        }.map(\.range)
        if text.hasPrefix("#!") { blanks.append(0..<lines[0].utf8.count) }
        // A playground starts with one of these, whether or not it uses it.
        for (keyword, module) in zip(tokens, tokens.dropFirst())
        where keyword.text == "import" && ["UIKit", "Cocoa"].contains(module.text) {
            blanks += [keyword.range, module.range]
        }
        for index in blanks.joined() { bytes[index] = UInt8(ascii: " ") }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// A declaration that would change what the checks mean, since they are compiled in the same module.
    var shadowing: Grade.Diagnostic? {
        for (index, token) in tokens.enumerated() where token.kind == .word {
            let (before, after): (String, String) = (
                index > 0 ? tokens[index - 1].text : "", index + 1 < tokens.count ? tokens[index + 1].text : ""
            )
            let isModuleName: Bool = ["Testing", "Swift", Harness.module].contains(token.name)
            if isModuleName, Self.declarationKeywords.subtracting(["case"]).contains(before) {
                return diagnostic(at: token, "the name '\(token.name)' is needed by the checks: choose another")
            }
            if token.text == "macro", ["expect", "require", "Test", "Suite"].contains(after.filter { $0 != "`" }) {
                return diagnostic(
                    at: token, "the macro '\(after)' is needed by the checks and cannot be declared again")
            }
        }
        return foreignEquality.map { diagnostic(at: $0, Self.comparisonRefusal) }
    }

    func diagnostic(at token: CodeToken, _ message: String) -> Grade.Diagnostic {
        var finder: PositionFinder = PositionFinder(Array(text.utf8))
        let position: Position = finder.position(at: token.range.lowerBound)
        return Grade.Diagnostic(
            isError: true, line: position.line, column: position.column, message: message,
            excerpt: lines[position.line - 1])
    }

    /// A place past the last line, where an unclosed brace is noticed, becomes the end of the last line.
    func diagnostic(line: Int, byteColumn: Int, _ message: String, isError: Bool = true) -> Grade.Diagnostic {
        guard line >= 1, !lines.isEmpty else {
            return Grade.Diagnostic(isError: isError, line: 1, column: 1, message: message)
        }
        let source: String = lines[min(line, lines.count) - 1]
        let before: Int =
            line > lines.count ? .max : byteColumn > 0 ? byteColumn - 1 : source.utf8.prefix(while: \.isSpace).count
        return Grade.Diagnostic(
            isError: isError, line: min(line, lines.count),
            column: source.utf8.prefix(before).count { !$0.isContinuation } + 1,
            message: message, excerpt: source)
    }
}
