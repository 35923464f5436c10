/// A lesson's Swift blocks in the order in which they run: the body, and then each aside.
struct Script: Sendable {
    struct Block: Sendable {
        let snippet: Snippet
        /// The chunks that are never compiled, such as those with a `...` in them.
        var unusable: Set<Int> = []
        /// Whether later blocks build on it. They do not on one that is meant to fail.
        var isBuiltUpon: Bool = true
        /// The number of the question or other aside that it is in. An aside builds on the whole
        /// body, and nothing outside it builds on the aside.
        var aside: Int?
    }

    var blocks: [Block] = []
}

/// A top-level name as one block declared it. To declare it again is to make another symbol.
struct Symbol: Sendable, Hashable {
    let name: String
    let block: Int

    /// The library's functions that people also declare. Calls of one name may then mean either.
    private static let libraryFunctions: Set<String> = [
        "print", "debugPrint", "dump", "min", "max", "abs", "swap", "zip", "stride", "sequence",
        "pow", "sqrt", "round", "floor", "ceil", "log", "exp", "sin", "cos", "tan", "sleep",
    ]

    var isNamedAsLibraryFunction: Bool { Self.libraryFunctions.contains(name) }
}

/// Which chunk of which block. A block's copies are numbered after its own chunks.
struct ChunkID: Sendable, Hashable {
    let block: Int
    let index: Int
}

/// What becomes of earlier functions and types that use something which was replaced since.
enum Reading: Sendable {
    /// Those that the block uses are declared again, so that they use the replacement.
    case refreshed
    /// They go on using what they were written for. This is tried if the other does not compile.
    case asWritten
}
