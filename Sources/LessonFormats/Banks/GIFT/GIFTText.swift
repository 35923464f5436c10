import LessonSyntax

/// GIFT source, in which a backslash takes the meaning from the sign after it.
struct GIFTText {
    /// The signs that a backslash escapes.
    private static let signs: StaticString = "\\:#={}~"

    let source: String

    init(_ source: String) {
        self.source = source
    }

    var isBlank: Bool { source.isBlank }

    var trimmed: GIFTText { GIFTText(source.trimmed) }

    func starts(withOneOf signs: StaticString) -> Bool {
        source.utf8.first?.isOne(of: signs) == true
    }

    /// Counts bytes, since a combining mark would make one character with the sign before it.
    func dropping(bytes count: Int) -> GIFTText {
        GIFTText(source.slice(count..<source.utf8.count))
    }

    func has(_ sign: String) -> Bool { split(at: sign) != nil }

    /// What stands before and after the first `sign` that is not escaped.
    func split(at sign: String) -> (before: GIFTText, after: GIFTText)? {
        ranges(of: sign).first.map(sides)
    }

    /// The same for the last `sign`.
    func splitAtLast(_ sign: String) -> (before: GIFTText, after: GIFTText)? {
        ranges(of: sign).last.map(sides)
    }

    private func ranges(of sign: String) -> [Range<Int>] {
        let bytes = Array(source.utf8)
        let starts = Self.unescapedOffsets(in: bytes).filter {
            bytes[$0...].starts(with: sign.utf8)
        }
        return starts.map { $0..<$0 + sign.utf8.count }
    }

    private func sides(of range: Range<Int>) -> (before: GIFTText, after: GIFTText) {
        (GIFTText(source.slice(0..<range.lowerBound)), dropping(bytes: range.upperBound))
    }

    /// The bytes of each pair of braces that holds no other.
    var bracePairs: [Range<Int>] {
        let bytes = Array(source.utf8)
        let braces = Self.unescapedOffsets(in: bytes).filter { bytes[$0].isOne(of: "{}") }
        return zip(braces, braces.dropFirst())
            .filter { bytes[$0] == "{" && bytes[$1] == "}" }
            .map { $0..<$1 + 1 }
    }

    var hasBalancedBraces: Bool { pieces(startingAt: "{").count == pieces(startingAt: "}").count }

    func inside(_ pair: Range<Int>) -> GIFTText {
        GIFTText(source.slice(pair.lowerBound + 1..<pair.upperBound - 1))
    }

    func replacing(_ pairs: [Range<Int>], with mark: String) -> GIFTText {
        let starts = [0] + pairs.map(\.upperBound)
        let ends = pairs.map(\.lowerBound) + [source.utf8.count]
        return GIFTText(zip(starts, ends).map { source.slice($0..<$1) }.joined(separator: mark))
    }

    /// What stands before the first of the signs, and then a piece from each.
    func pieces(startingAt signs: StaticString) -> [GIFTText] {
        let bytes = Array(source.utf8)
        let cuts = Self.unescapedOffsets(in: bytes).filter { bytes[$0].isOne(of: signs) }
        return zip([0] + cuts, cuts + [bytes.count]).map { start, end in
            GIFTText(source.slice(start..<end))
        }
    }

    /// The text that this stands for. It has the `inherited` format unless it opens with its own.
    func value(_ inherited: BankText.Format) -> BankText {
        var text = trimmed
        var format = inherited
        for own in BankText.Format.allCases {
            let label = "[\(own.rawValue)]".utf8
            if text.source.utf8.starts(with: label) {
                text = text.dropping(bytes: label.count).trimmed
                format = own
                break
            }
        }
        // Among long lines, an indent is the file's layout and no sign of code.
        let lines = text.source.lines
        if format == .moodle || format == .plain, lines.contains(where: { $0.count > 100 }) {
            text = GIFTText(lines.map(\.trimmed).joined(separator: "\n"))
        }
        return BankText(text: text.unescaped, format: format)
    }

    private var unescaped: String {
        var bytes: [UInt8] = []
        var rest = Array(source.utf8)[...]
        while let byte = rest.popFirst() {
            guard byte == "\\", let next = rest.first, next == "n" || next.isOne(of: Self.signs)
            else {
                bytes.append(byte)
                continue
            }
            bytes.append(next == "n" ? UInt8(ascii: "\n") : next)
            rest.removeFirst()
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    private static func unescapedOffsets(in bytes: [UInt8]) -> [Int] {
        var offsets: [Int] = []
        var offset = 0
        while offset < bytes.count {
            offsets.append(offset)
            let next = offset + 1
            let escapes =
                bytes[offset] == "\\" && next < bytes.count && bytes[next].isOne(of: signs)
            offset += escapes ? 2 : 1
        }
        return offsets
    }
}
