import LessonGrader
import LessonSyntax

/// A snippet made fit to share a module, and so one compiler process, with hundreds of others.
///
/// Its declarations become private to its file and its statements a function. That is not quite top-level code, so a
/// batch is only trusted where the difference cannot matter. Everything else is compiled alone.
struct BatchFile {
    let text: String
    let isAsync: Bool
    /// Whether an error here would be an error in the snippet itself.
    let isFaithful: Bool

    private static let modules: Set<String> = ["Foundation", "Observation", "Dispatch", "FoundationNetworking"]
    /// These behave differently at the top level, or reach beyond a file.
    private static let unsafeWords: Set<String> = [
        "@main", "#if", "#sourceLocation", "operator", "precedencegroup", "macro", "public", "open", "package",
        "internal", "@Test",
    ]
    /// Globals are never released, and a function's locals are.
    private static let lifetimeWords: Set<String> = [
        "deinit", "defer", "weak", "unowned", "CommandLine", "#function", "#file", "#line", "Task",
    ]

    init?(_ code: String, number: Int, goal: Snippet.Goal, swiftVersion: Int) {
        let chunks: [Chunk] = Chunk.chunks(of: code)
        let words: Set<String> = Set(chunks.flatMap(\.tokens).map(\.text))
        let types: Set<String> = Set(chunks.filter { $0.kind == .type }.flatMap(\.names))
        let variables: [Chunk] = chunks.filter { $0.kind == .variable }
        let names: Set<String> = Set(variables.flatMap(\.names))
        let mutable: Set<String> = Set(variables.filter { $0.keyword.text == "var" }.flatMap(\.names))
        guard words.isDisjoint(with: Self.unsafeWords), goal != .run || words.isDisjoint(with: Self.lifetimeWords),
            Self.isBalanced(chunks)
        else { return nil }
        var (outside, inside, faithful): (String, String, Bool) = ("", "", true)
        for chunk in chunks {
            let line: Int = code.slice(0..<chunk.range.lowerBound).utf8.count { $0 == 0x0A } + 1
            let location: String = "#sourceLocation(file: \"\(Snippet.ownFile)\(number).swift\", line: \(line))\n"
            let source: String = code.slice(chunk.range)
            // What it declares itself, as a parameter or a property, is not the top-level variable of that name.
            let local: [String] = chunk.tokens.indices.dropFirst().dropLast().filter {
                ["let", "var"].contains(chunk.tokens[$0 - 1].text)
                    || (chunk.kind == .function && chunk.tokens[$0 + 1].text == ":"
                        && chunk.tokens.prefix($0).allSatisfy { $0.text != "{" })
            }.map { chunk.tokens[$0].name }
            let used: Set<String> = chunk.mentions.subtracting(local).intersection(names)
            switch chunk.kind {
            case .importing: guard Self.modules.contains(chunk.names.first ?? "") else { return nil }
            case .extending: guard types.contains(chunk.names.first ?? "") else { return nil }
            case .function
            where chunk.tokens.contains {
                $0.range.lowerBound > chunk.keyword.range.lowerBound && $0.text == chunk.names.first && $0.kind == .sign
            }: return nil
            case .function where !used.isEmpty:
                guard swiftVersion == 5 || used.isDisjoint(with: mutable) else { return nil }
            case .statement: guard !chunk.tokens.contains(where: { $0.text == "return" }) else { return nil }
            default: break
            }
            if chunk.kind != .variable, chunk.kind != .statement, !used.isEmpty { faithful = false }
            if chunk.kind == .variable, !chunk.modifiers.isEmpty { faithful = false }
            if chunk.kind == .variable || chunk.kind == .statement || (chunk.kind == .function && !used.isEmpty) {
                inside += location + source + "\n"
            } else {
                let needsModifier: Bool =
                    (chunk.kind == .type || chunk.kind == .function)
                    && !chunk.modifiers.contains { $0.hasSuffix("private") }
                let split: Int = chunk.keyword.range.lowerBound
                outside += location + code.slice(chunk.range.lowerBound..<split) + (needsModifier ? "private " : "")
                outside += code.slice(split..<chunk.range.upperBound) + "\n"
            }
        }
        (isAsync, isFaithful) = (
            words.contains("await"), faithful && !words.contains("await") && !words.contains("Task")
        )
        text =
            ProgramSources.imports(for: code) + outside
            + "@MainActor func lessonSnippet\(number)() \(isAsync ? "async " : "")throws {\n\(inside)}\n"
    }

    private static func isBalanced(_ chunks: [Chunk]) -> Bool {
        var depth: Int = 0
        for token in chunks.flatMap(\.tokens) where token.kind == .sign {
            depth += "([{".contains(token.text) ? 1 : ")]}".contains(token.text) ? -1 : 0
            if depth < 0 { return false }
        }
        return depth == 0
    }

    /// The `main.swift` that runs the snippet whose number is its argument.
    static func dispatcher(_ files: [(number: Int, file: BatchFile)]) -> String {
        let cases: [String] = files.map {
            "case \"\($0.number)\": try \($0.file.isAsync ? "await " : "")lessonSnippet\($0.number)()\n"
        }
        return
            "import \(Harness.module)\n\(Harness.begin)\n@MainActor func lessonRun() async throws {\nswitch CommandLine.arguments[1] {\n"
            + cases.joined() + "default: break\n} }\ntry await lessonRun()\n"
    }
}
