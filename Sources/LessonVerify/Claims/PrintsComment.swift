import LessonSyntax

/// A comment such as `// Prints "3".`, which says that its block prints a line.
struct PrintsComment: Sendable {
    /// In the code's UTF-8.
    let range: Range<Int>
    /// What the line may be, likeliest first. Quotes inside quotes leave room for doubt.
    private let readings: [String]

    var line: String { readings[0] }

    /// A comment that goes on in prose, as in `// Prints the total`, says nothing to check.
    static func all(in code: String) -> [PrintsComment] {
        guard code.includes("rints") else { return [] }
        var comments: [PrintsComment] = []
        // Where the next line of a list after `// Prints:` would have its line break.
        var listEnd: Int?
        for token in CodeToken.tokens(of: code) where token.text.hasPrefix("//") {
            let text = token.text.drop { $0 == "/" }.trimmed
            let gap = listEnd.map { code.slice($0..<token.range.lowerBound) }
            listEnd = nil
            if text.lowercased().hasPrefix("prints") {
                let rest = text.dropFirst("prints".count)
                if rest == ":" || rest.hasSuffix(" lines:") { listEnd = token.range.upperBound }
                let readings = readings(of: rest.drop { $0 == ":" }.trimmed)
                guard !readings.isEmpty else { continue }
                comments.append(PrintsComment(range: token.range, readings: readings))
            } else if let gap, gap.isBlank, gap.utf8.count(where: { $0 == 0x0A }) == 1,
                !text.isEmpty
            {
                comments.append(
                    PrintsComment(range: token.range, readings: readings(of: text) + [text]))
                listEnd = token.range.upperBound
            }
        }
        return comments
    }

    private static func readings(of text: String) -> [String] {
        let quotes: Set<Character> = ["\"", "“", "”"]
        guard let first = text.first else { return [] }
        guard quotes.contains(first) else {
            let value = text.hasSuffix(".") ? String(text.dropLast()) : text
            return isValue(value) ? [value, text] : []
        }
        let inside = text.dropFirst()
        let quoted = inside.indices.filter { quotes.contains(inside[$0]) }.reversed()
            .map { String(inside[..<$0]) }
        guard let longest = quoted.first else { return [] }
        // `"big" only when n is over 5` may well not be printed.
        let ending = inside.dropFirst(longest.count).split { !$0.isLetter }
        guard Set(ending).isDisjoint(with: ["if", "when", "unless"]) else { return [] }
        return quoted + quoted.map(unescaping) + [text]
    }

    private static func isValue(_ text: String) -> Bool {
        let isBracketed =
            (text.hasPrefix("[") && text.hasSuffix("]"))
            || (text.hasPrefix("Optional(") && text.hasSuffix(")"))
        return isBracketed || Double(text) != nil || ["true", "false", "nil"].contains(text)
    }

    private static func unescaping(_ text: String) -> String {
        text.replacing(bytes: #"\""#, with: "\"")
            .replacing(bytes: #"\n"#, with: "\n")
            .replacing(bytes: #"\t"#, with: "\t")
    }

    /// The index after the first place in `lines` where it is printed.
    func end(in lines: ArraySlice<String>) -> Int? {
        for start in lines.indices {
            for reading in readings {
                let wanted = reading.isEmpty ? [""] : reading.lines.map(\.trimmed)
                let printed = lines[start...].prefix(wanted.count)
                if printed.elementsEqual(wanted, by: Self.matches) { return printed.endIndex }
            }
        }
        return nil
    }

    /// A comment at the end of a statement that prints is about that statement, and no other.
    fileprivate func fitsItsOwnLine(in run: BlockRun, of snippet: Snippet) -> Bool {
        let chunks = snippet.chunks
        guard let index = chunks.lastIndex(where: { $0.range.upperBound <= range.lowerBound }),
            !snippet.code.slice(chunks[index].range.upperBound..<range.lowerBound).includes("\n")
        else { return true }
        let printed = run.pieces.filter { $0.chunk == index }.map(\.text).joined()
        // Without a line end, it may only finish what an earlier statement began.
        let isWholeLines = printed.hasSuffix("\n") && !snippet.code.includes("terminator:")
        return !isWholeLines || end(in: printed.lines.map(\.trimmed)[...]) != nil
    }

    private static func matches(_ printed: String, _ wanted: String) -> Bool {
        guard let dots = ["...", "…"].first(where: wanted.hasSuffix) else {
            return printed == wanted
        }
        return printed.hasPrefix(wanted.dropLast(dots.count))
    }
}

extension [PrintsComment] {
    /// Those that a run belies. The comments at the top level must be printed in their order.
    ///
    /// One inside braces may be about a branch that was not taken, or a function that was not
    /// called. It is false only if its statement printed something, and none of the comments there.
    func belied(by run: BlockRun, of snippet: Snippet) -> [PrintsComment] {
        let lines = run.output.lines.map(\.trimmed)
        let byChunk = Dictionary(grouping: self) { comment in
            snippet.chunks.firstIndex { $0.range.contains(comment.range.lowerBound) }
        }
        var belied: [PrintsComment] = []
        var position = 0
        for comment in byChunk[nil] ?? [] {
            if let end = comment.end(in: lines[position...]),
                comment.fitsItsOwnLine(in: run, of: snippet)
            {
                position = end
            } else {
                belied.append(comment)
            }
        }
        for index in Set(run.pieces.map(\.chunk)).sorted() {
            guard let comments = byChunk[index] else { continue }
            if comments.allSatisfy({ $0.end(in: lines[...]) == nil }) { belied.append(comments[0]) }
        }
        return belied
    }
}
