import LessonGrading
import LessonModel
import LessonSyntax

/// What one block did when it ran.
struct BlockRun: Sendable, Hashable {
    /// What a chunk printed.
    struct Piece: Sendable, Hashable {
        let chunk: Int
        let text: String
    }

    var pieces: [Piece] = []
    var stop: ProgramStop?

    var output: String { pieces.map(\.text).joined() }
}

/// One run of a program, split by the marks that it prints before each chunk.
struct Transcript {
    private var pieces: [Int: [BlockRun.Piece]] = [:]
    private let stop: ProgramStop?
    /// The chunk in which the program ended, if that was before its last line.
    private(set) var interrupted: ChunkID?

    private static let opening: String = "\u{1}lesson "
    private static let closing: String = "\u{2}"
    private static let end: String = "end"

    static func statement(marking chunk: ChunkID) -> String {
        statement(printing: "\(chunk.block) \(chunk.index)")
    }

    static var statementMarkingEnd: String { statement(printing: end) }

    private static func statement(printing mark: String) -> String {
        #"\#(Harness.printFunction)("\u{1}lesson \#(mark)\u{2}"); "#
    }

    /// - Parameter first: The first block of the program, which is blamed if nothing was printed.
    init(_ run: RecordedRun, startingAt first: Int) {
        stop = run.stop.map {
            ProgramStop(verdict: $0.verdict, message: NameSuffix.removed(from: $0.message))
        }
        let output = NameSuffix.removed(from: run.output)
        let marks = output.ranges(ofBytes: Self.opening)
        var current = ChunkID(block: first, index: 0)
        var reachedEnd = false
        for (number, mark) in marks.enumerated() {
            let end = number + 1 < marks.count ? marks[number + 1].lowerBound : output.utf8.count
            let part = output.slice(mark.upperBound..<end)
            guard let closing = part.ranges(ofBytes: Self.closing, limit: 1).first else { continue }
            let name = part.slice(0..<closing.lowerBound)
            let numbers = name.split(separator: " ").compactMap { Int($0) }
            if numbers.count == 2 { current = ChunkID(block: numbers[0], index: numbers[1]) }
            if name == Self.end { reachedEnd = true }
            let text = part.slice(closing.upperBound..<part.utf8.count)
            guard !text.isEmpty else { continue }
            pieces[current.block, default: []].append(.init(chunk: current.index, text: text))
        }
        interrupted = reachedEnd && stop == nil ? nil : current
    }

    /// Whether a limit ended it. The blocks before the interrupted one used up their share of that.
    var hitLimit: Bool { stop?.isLimit == true }

    /// `nil` if the program ended before the block.
    func run(of block: Int) -> BlockRun? {
        if let interrupted, interrupted.block < block { return nil }
        return BlockRun(pieces: pieces[block] ?? [], stop: interrupted?.block == block ? stop : nil)
    }
}
