import LessonSyntax

/// The Swift of one block, split into its top-level chunks.
struct Snippet: Sendable {
    /// Ready to stand in a `main.swift`. Every line and column is where it is in the block.
    let code: String
    let chunks: [Chunk]

    init(_ text: String) {
        // The first line of a script may name its interpreter.
        code = Self.callingMain(in: text.hasPrefix("#!") ? "//" + text.dropFirst(2) : text)
        let lexemes = Lexemes(code)
        chunks = lexemes.statements(in: lexemes.indices).map(Chunk.init)
    }

    func code(ofChunk index: Int) -> String { code.slice(chunks[index].range) }

    /// The index of the chunk that a fault lies in, or else follows.
    func chunk(at fault: CodeFault) -> Int? {
        let offset = fault.offset(in: code)
        return chunks.lastIndex { $0.range.lowerBound <= offset } ?? chunks.indices.first
    }

    /// The given chunks, and all that use what those declare.
    func withDependents(of start: Set<Int>) -> Set<Int> {
        // Half of an `#if` is of no use.
        if start.contains(where: { chunks[$0].kind == .directive }) { return Set(chunks.indices) }
        var users: [String: [Int]] = [:]
        for (index, chunk) in chunks.enumerated() {
            for mention in chunk.mentions { users[mention.name, default: []].append(index) }
        }
        var found = start
        var waiting = Array(start)
        while let index = waiting.popLast() {
            for declaration in chunks[index].declarations {
                let dependents = users.removeValue(forKey: declaration.name) ?? []
                waiting += dependents.filter { found.insert($0).inserted }
            }
        }
        return found
    }

    /// Top-level code cannot have a `@main` type, so the attribute gives way to a call at the end.
    private static func callingMain(in code: String) -> String {
        guard code.includes("@main") else { return code }
        let lexemes = Lexemes(code)
        for statement in lexemes.statements(in: lexemes.indices) {
            guard let attribute = lexemes.first("@main", in: statement.span),
                let name = statement.declaredNames.first
            else { continue }
            let main = statement.members.first { lexemes.text(at: $0.head + 1) == "main" }
            let isAsync = main.map { lexemes.first("async", in: $0.span) != nil } ?? false
            var text = EditedText(code)
            text.blank(lexemes[attribute].range)
            return text.result + "\ntry \(isAsync ? "await " : "")\(lexemes[name].text).main()"
        }
        return code
    }
}
