import LessonSyntax

/// A file's text, which converts between our places and the client's.
struct EditorText: Sendable {
    /// What the client counts characters in.
    enum Encoding: String, Sendable {
        case utf8 = "utf-8"
        case utf16 = "utf-16"
        case utf32 = "utf-32"

        /// How many units the character that starts with this byte has.
        func units(startingWith byte: UInt8) -> Int {
            if self == .utf8 { return 1 }
            if byte.isContinuation { return 0 }
            return self == .utf16 && byte >= 0xF0 ? 2 : 1
        }
    }

    private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

    let bytes: [UInt8]
    let encoding: Encoding
    private var lineStarts: [Int] = [0]
    private let clientUnits: UnitCounts
    /// What our own columns count.
    private let scalars: UnitCounts

    init(_ bytes: [UInt8], encoding: Encoding) {
        self.bytes = bytes
        self.encoding = encoding
        clientUnits = UnitCounts(of: bytes, in: encoding)
        scalars = UnitCounts(of: bytes, in: .utf32)
        for (offset, byte) in bytes.enumerated() where byte.isLineBreak {
            let isFirstOfPair = byte == 0x0D && bytes[(offset + 1)...].first == 0x0A
            if !isFirstOfPair { lineStarts.append(offset + 1) }
        }
    }

    /// The linter counts from after a byte order mark, which a client may have left in.
    var contentStart: Int { bytes.starts(with: Self.byteOrderMark) ? Self.byteOrderMark.count : 0 }

    /// The offset of a position of the client's. One past the end of its line means that end.
    func offset(of position: JSONNode) -> Int? {
        guard let line = position["line"].integer, let character = position["character"].integer,
            line >= 0, character >= 0
        else { return nil }
        return offset(line: line, units: character, by: clientUnits)
    }

    func offset(of position: Position) -> Int {
        let mark = position.line == 1 && contentStart > 0 ? 1 : 0
        return offset(line: position.line - 1, units: position.column - 1 + mark, by: scalars)
    }

    func offsets(of range: JSONNode) -> Range<Int>? {
        guard let start = offset(of: range["start"]), let end = offset(of: range["end"]) else {
            return nil
        }
        return min(start, end)..<max(start, end)
    }

    func offsets(of range: SourceRange) -> Range<Int> {
        let start = offset(of: range.start)
        return start..<max(start, offset(of: range.end))
    }

    func position(at offset: Int) -> Position {
        var finder = PositionFinder(Array(bytes[contentStart...]))
        return finder.position(at: max(0, offset - contentStart))
    }

    func json(of range: Range<Int>) -> JSONValue {
        .members(["start": json(at: range.lowerBound), "end": json(at: range.upperBound)])
    }

    func json(of range: SourceRange) -> JSONValue { json(of: offsets(of: range)) }

    func edit(_ range: Range<Int>, to text: String) -> JSONValue {
        .members(["range": json(of: range), "newText": .string(text)])
    }

    /// What stands on a line before an offset.
    func line(before offset: Int) -> String {
        String(decoding: bytes[lineStarts[line(at: offset)]..<offset], as: UTF8.self)
    }

    /// The run of bytes around an offset that all match.
    func run(around offset: Int, of matches: (UInt8) -> Bool) -> Range<Int> {
        let before = bytes[..<offset].reversed().prefix(while: matches).count
        return offset - before..<offset + bytes[offset...].prefix(while: matches).count
    }

    private func json(at offset: Int) -> JSONValue {
        let end = min(offset, bytes.count)
        let line = line(at: end)
        let character = clientUnits.units(before: end) - clientUnits.units(before: lineStarts[line])
        return .members(["line": .integer(line), "character": .integer(character)])
    }

    private func line(at offset: Int) -> Int {
        lineStarts.indices.firstPassing { lineStarts[$0] > offset } - 1
    }

    /// Where a line's break begins.
    private func end(ofLine line: Int) -> Int {
        guard line + 1 < lineStarts.count else { return bytes.count }
        let withBreak = bytes[lineStarts[line]..<lineStarts[line + 1]]
        return withBreak.endIndex - withBreak.reversed().prefix(while: \.isLineBreak).count
    }

    private func offset(line: Int, units: Int, by counts: UnitCounts) -> Int {
        guard lineStarts.indices.contains(line) else { return bytes.count }
        // A client may send any number, and the sum must not overflow.
        let wanted = counts.units(before: lineStarts[line]) + min(max(0, units), bytes.count)
        return min(counts.offset(afterUnits: wanted), end(ofLine: line))
    }
}
