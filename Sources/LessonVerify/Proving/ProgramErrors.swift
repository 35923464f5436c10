import LessonSyntax

/// The compiler's errors in one block of a program.
struct BlockErrors {
    /// In the order of the code. Those in a copy have no place.
    var faults: [CodeFault] = []
    var chunks: Set<ChunkID> = []
    var isInCopy: Bool = false
}

/// The compiler's errors in a program, in the words and the places of the blocks as written.
struct ProgramErrors {
    private var byBlock: [Int: BlockErrors] = [:]
    /// Those that are in no block, such as the linker's.
    private(set) var unplaced: [CodeFault] = []
    let isClean: Bool
    private let didFinish: Bool

    /// Whether the errors explain the outcome. Otherwise any block may be at fault.
    var isTrustworthy: Bool { isClean || (didFinish && !byBlock.isEmpty) }

    subscript(block: Int) -> BlockErrors { byBlock[block] ?? BlockErrors() }

    init(_ compilation: Compilation, in program: BlockProgram) {
        isClean = compilation.succeeded
        didFinish = compilation.didFinish
        var errors = compilation.errors
        guard !errors.isEmpty else { return }
        let texts = Dictionary(program.sections(isMarked: false)) { first, _ in first }
        for block in program.blocks {
            let name = BlockProgram.fileName(of: block.index)
            for fault in errors.removeValue(forKey: name) ?? [] {
                add(Self.asWritten(fault, in: texts[name] ?? ""), to: block)
            }
            for copy in block.chunks where copy.isCopy {
                for fault in errors.removeValue(forKey: BlockProgram.fileName(ofCopy: copy.id))
                    ?? []
                {
                    byBlock[block.index, default: .init()].faults.append(Self.withoutPlace(fault))
                    byBlock[block.index]?.chunks.insert(copy.id)
                    byBlock[block.index]?.isInCopy = true
                }
            }
        }
        unplaced = errors.sorted { $0.key < $1.key }.flatMap(\.value).map(Self.withoutPlace)
    }

    private mutating func add(_ fault: CodeFault, to block: BoundBlock) {
        guard let chunk = block.source.snippet.chunk(at: fault) else { return }
        byBlock[block.index, default: .init()].faults.append(fault)
        byBlock[block.index]?.chunks.insert(ChunkID(block: block.index, index: chunk))
    }

    private static func withoutPlace(_ fault: CodeFault) -> CodeFault {
        CodeFault(text: NameSuffix.removed(from: fault.text))
    }

    private static func asWritten(_ fault: CodeFault, in text: String) -> CodeFault {
        let end = fault.offset(in: text)
        let before = text.slice(max(0, end - max(0, fault.column - 1))..<end)
        return CodeFault(
            line: fault.line, column: NameSuffix.removed(from: before).utf8.count + 1,
            text: NameSuffix.removed(from: fault.text))
    }
}
