import LessonGrading
import LessonSyntax

/// Blocks after all those that they need, as the top level of one `main.swift`.
///
/// The last declaration of a name keeps the name. Those that it replaced get a suffix, and so do
/// their uses, so that the earlier code still does what it did.
struct BlockProgram: Sendable {
    let blocks: [BoundBlock]
    /// The chunks that are in it, for each of `blocks`.
    private let chunks: [[BoundChunk]]
    private var renamed: Set<Symbol> = []
    /// The block that has the last word on each member, operator and conformance.
    private var lastAdditions: [AdditionKey: Int] = [:]

    private struct AdditionKey: Hashable {
        let subject: Symbol?
        let signature: String
    }

    /// The program for the last of `wanted`, or for all of them at once.
    init(for wanted: [Int], in script: BoundScript, omitting omitted: Set<ChunkID> = []) {
        blocks = script.blocks(neededBy: wanted)
        chunks = blocks.map { $0.chunks.filter { !omitted.contains($0.id) } }
        let all = chunks.joined()
        let unbound = Set(all.flatMap(\.unbound))
        var keepers: [String: Symbol] = [:]
        for bound in all {
            for (name, symbol) in bound.declared {
                renamed.insert(symbol)
                // Where a name also means the library's, only an overload can share it.
                let isFree =
                    !unbound.contains(name)
                    || bound.overloadsOutside && symbol.isNamedAsLibraryFunction
                keepers[name] = isFree ? symbol : nil
            }
            for addition in bound.chunk.additions {
                let key = AdditionKey(subject: bound.subject, signature: addition.signature)
                lastAdditions[key] = bound.id.block
            }
        }
        renamed.subtract(keepers.values)
    }

    var traits: Traits { Traits(blocks.map(\.ownTraits)) }

    /// Whether a suffix may change what the compiler makes of a name, since the name could also
    /// be an inherited member or one of the library's functions.
    var renamesAmbiguously: Bool {
        let values = renamedSymbols(ofKinds: [.variable, .guarding, .function])
        return renamedSymbols(ofKinds: [.function]).contains(where: \.isNamedAsLibraryFunction)
            || chunks.joined().contains { bound in
                let mayInherit = bound.chunk.kind == .attachment || !bound.chunk.parents.isEmpty
                return bound.chunk.hasMembers && mayInherit
                    && bound.used.values.contains(where: values.contains)
            }
    }

    /// Whether the running code could tell that a name has a suffix.
    var renamesVisibly: Bool {
        let namesFunctions = chunks.joined().contains { $0.chunk.words.contains("#function") }
        return traits.contains(.readsNames)
            && !renamedSymbols(ofKinds: namesFunctions ? [.type, .function] : [.type]).isEmpty
    }

    private func renamedSymbols(ofKinds kinds: [Chunk.Kind]) -> Set<Symbol> {
        let declarations = chunks.joined().filter { kinds.contains($0.chunk.kind) }
        return renamed.intersection(declarations.flatMap(\.declared.values))
    }

    // MARK: Source

    static func fileName(of block: Int) -> String { "Block\(block).swift" }
    static func fileName(ofCopy id: ChunkID) -> String { "Copy\(id.block)-\(id.index).swift" }

    /// The code of each block and each copy, under the name that the compiler knows it by.
    ///
    /// - Parameter isMarked: Whether it prints the marks that a ``Transcript`` is read by.
    func sections(isMarked: Bool) -> [(name: String, text: String)] {
        zip(blocks, chunks).flatMap { block, chunks in
            chunks.filter(\.isCopy).map { copy in
                var text = EditedText(copy.code)
                edit(copy, in: &text)
                return (Self.fileName(ofCopy: copy.id), text.result(of: copy.chunk.range))
            } + [(Self.fileName(of: block.index), text(of: block, chunks, isMarked: isMarked))]
        }
    }

    /// The whole program, but for the imports that every program gets.
    func source(isMarked: Bool = false) -> String {
        let code = sections(isMarked: isMarked).map { ProgramSources.located($0.text, in: $0.name) }
        return (code + (isMarked ? [Transcript.statementMarkingEnd] : [])).joined(separator: "\n")
    }

    /// The program as a file for a person: without directives, gaps or odd letters in names.
    var readableSource: String {
        let texts = sections(isMarked: false).map { section in
            let lines = NameSuffix.madeReadable(in: section.text).lines.map { $0.isBlank ? "" : $0 }
            return lines.joined(separator: "\n").trimmed
        }
        return texts.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
    }

    private func text(of block: BoundBlock, _ chunks: [BoundChunk], isMarked: Bool) -> String {
        let snippet = block.source.snippet
        let own = chunks.filter { !$0.isCopy }
        var text = EditedText(snippet.code)
        for index in Set(snippet.chunks.indices).subtracting(own.map(\.id.index)) {
            text.blank(snippet.chunks[index].range)
        }
        if isMarked {
            text.insert(Transcript.statement(marking: ChunkID(block: block.index, index: 0)), at: 0)
        }
        var deferred = ""
        for bound in own {
            let range = bound.chunk.range
            edit(bound, in: &text)
            let mark = isMarked && bound.chunk.runs ? Transcript.statement(marking: bound.id) : ""
            // A `defer` would wait for the end of the whole program.
            if isMarked, bound.chunk.kind == .deferral, block.index != blocks.last?.index {
                deferred = "\n\(mark)do { \(text.result(of: range)) }" + deferred
                text.blank(range)
            } else {
                text.insert(mark, at: range.lowerBound)
            }
        }
        return text.result + deferred
    }

    private func edit(_ bound: BoundChunk, in text: inout EditedText) {
        func rename(_ mentions: [Mention], _ symbols: [String: Symbol]) {
            for mention in mentions {
                guard let symbol = symbols[mention.name], renamed.contains(symbol) else { continue }
                text.insert(NameSuffix.of(symbol), at: mention.end)
            }
        }
        rename(bound.chunk.declarations, bound.declared)
        rename(bound.chunk.mentions, bound.used)
        for addition in bound.chunk.additions {
            let key = AdditionKey(subject: bound.subject, signature: addition.signature)
            guard lastAdditions[key] != bound.id.block else { continue }
            text.blank(addition.range)
            // Every type is an `Any`, so this keeps the list's colon and commas right.
            if addition.isConformance { text.insert("Any", at: addition.range.lowerBound) }
        }
    }
}

/// What tells a replaced declaration from the one that has its name now.
enum NameSuffix {
    /// A letter to Swift, but one that nobody has in a name or prints around a number.
    private static let fence: Unicode.Scalar = "\u{1C2}"

    static func of(_ symbol: Symbol) -> String { "\(fence)\(symbol.block)\(fence)" }

    /// Code in which each suffix can be typed.
    static func madeReadable(in code: String) -> String {
        String(scalars: code.unicodeScalars.map { $0 == fence ? "_" : $0 })
    }

    /// The compiler's or a program's words as they would be without any suffix.
    static func removed(from text: String) -> String {
        guard text.unicodeScalars.contains(fence) else { return text }
        var kept = String.UnicodeScalarView()
        var rest = text.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            let afterDigits = scalar == fence ? rest.drop { ("0"..."9").contains($0) } : rest
            if afterDigits.startIndex != rest.startIndex, afterDigits.first == fence {
                rest = afterDigits.dropFirst()
            } else {
                kept.append(scalar)
            }
        }
        return String(kept)
    }
}
