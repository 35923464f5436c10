import LessonPlatform
import LessonSyntax

/// The stack of a thread that crashed.
struct Backtrace {
    struct Frame {
        let function: String
        /// Without its folder.
        let file: String
        let line: Int
        let column: Int
    }

    /// Innermost first.
    private(set) var frames: [Frame] = []

    /// The harness writes the base address, the faulting address and at most 128 frames.
    private static let mostWords: Int = 130
    /// An address that is further from the base than this is in a library, not in the program.
    private static let largestProgram: UInt64 = 1 << 30

    /// A stack of which nothing is known.
    init() {}

    /// Reads what `llvm-symbolizer --output-style=JSON` printed.
    init(symbolizerOutput: [UInt8]) {
        let addresses = JSONDocument(SourceText(decoding: symbolizerOutput)).root?.values ?? []
        frames = addresses.flatMap { $0["Symbol"].values }.map { symbol in
            Frame(
                function: symbol["FunctionName"].string ?? "",
                file: (symbol["FileName"].string ?? "").fileName,
                line: symbol["Line"].integer ?? 0,
                column: symbol["Column"].integer ?? 0)
        }
    }

    /// The reason for a trap such as an overflow, which prints nothing but names a frame for it.
    var trap: String? {
        let prefix = "Swift runtime failure: "
        let frame = frames.prefix(8).first { $0.function.hasPrefix(prefix) }
        return frame.map { "Fatal error: " + $0.function.dropFirst(prefix.count) }
    }

    /// The places in the program's file for the addresses that the harness wrote.
    static func offsets(in report: [UInt8]) -> [UInt64] {
        let words = (0..<min(report.count / 8, mostWords)).map { index in
            report[(index * 8)...].prefix(8).littleEndianValue
        }
        guard words.count > 2 else { return [] }
        let base = words[0]
        let fault = words[1]
        // The others are return addresses, which belong to the instruction before.
        let instructions = words[2...].map { $0 == fault ? $0 : $0 &- 1 }
        return instructions.map { $0 &- base }.filter { $0 < largestProgram }
    }
}

extension ArraySlice<UInt8> {
    /// The number that these bytes spell, lowest first.
    var littleEndianValue: UInt64 { reversed().reduce(0) { $0 << 8 | UInt64($1) } }
}
