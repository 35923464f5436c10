import LessonGrader
import LessonSyntax

/// Swift to prove something of.
struct Snippet: Sendable, Hashable {
    enum Goal: String, Sendable {
        case parse, compile, run
        /// Compile it, with errors being what is hoped for.
        case fail
        /// Compile it, with no claim either way.
        case probe
    }

    let code: String
    /// What earlier blocks declare that the code may need. It is only used if the code does not compile without it.
    var context: String = ""
    let goal: Goal
    let swiftVersion: Int

    /// Printed between the context's output and the snippet's own.
    static let outputMark: String = "\u{1}"
    static let ownFile: String = "Snippet"

    var cacheKey: String { [goal.rawValue, String(swiftVersion), context, code].joined(separator: "\u{0}") }

    /// The context and the code as one text, and how many lines the context takes.
    func source(withContext: Bool) -> (text: String, contextLines: Int) {
        guard withContext else { return (code, 0) }
        let start: String = context + "\nprint(\"\\u{1}\", terminator: \"\")\n"
        return (start + code, start.lines.count)
    }

    /// The declarations of earlier blocks that `code` uses, with the statements that gave their variables their values.
    static func context(for code: String, from earlier: [(code: String, chunks: [Chunk])]) -> String {
        let own: [Chunk] = Chunk.chunks(of: code)
        let all: [(text: String, chunk: Chunk, block: Int)] = earlier.enumerated().flatMap { number, block in
            block.chunks.map { (block.code.slice($0.range), $0, number) }
        }
        let ownNames: Set<String> = Set(own.filter { $0.kind != .extending }.flatMap(\.names))
        let members: Set<String> = Set(own.flatMap(\.tokens).map(\.name))
        var wanted: [String] = own.flatMap(\.mentions)
        var (seen, taken): (Set<String>, Set<Int>) = (ownNames, [])
        func take(_ index: Int) { if taken.insert(index).inserted { wanted += all[index].chunk.mentions } }
        for index in all.indices
        where all[index].chunk.kind == .importing
            && !["SwiftUI", "UIKit", "SwiftData"].contains(all[index].chunk.names.first)
        {
            taken.insert(index)
        }
        for index in all.indices where all[index].chunk.kind == .extending {
            let tokens: [CodeToken] = all[index].chunk.tokens
            let offered: [String] = zip(tokens, tokens.dropFirst()).filter {
                ["func", "var", "let"].contains($0.0.text)
            }.map(\.1.name)
            if !members.isDisjoint(with: offered) { take(index) }
        }
        while let name = wanted.popLast() {
            guard seen.insert(name).inserted,
                let last = all.lastIndex(where: {
                    [.type, .function, .variable].contains($0.chunk.kind) && $0.chunk.names.contains(name)
                })
            else { continue }
            for index in all.indices {
                let (_, chunk, block) = all[index]
                let isOverload: Bool = block == all[last].block && chunk.kind == .function && chunk.names == [name]
                let extendsIt: Bool = block >= all[last].block && chunk.kind == .extending && chunk.names == [name]
                let changesIt: Bool =
                    index > last && all[last].chunk.kind == .variable && chunk.kind == .statement
                    && chunk.keyword.text != "print"
                    && chunk.mentions.contains(name) && chunk.mentions.isDisjoint(with: ownNames)
                if index == last || isOverload || extendsIt || changesIt { take(index) }
            }
        }
        return taken.sorted().map { all[$0].text }.joined(separator: "\n")
    }
}
