import LessonModel
import LessonSyntax

/// Swift source as tokens, with the spacing between them.
struct SwiftText {
    /// A change to the source.
    struct Edit {
        /// In its UTF-8.
        let range: Range<Int>
        let replacement: String
    }

    let bytes: [UInt8]
    /// Without comments. Each sign is a token of its own, so `==` is two.
    let tokens: [CodeToken]
    let topLevelStatements: [SwiftStatement]

    init(_ text: String) {
        bytes = Array(text.utf8)
        tokens = CodeToken.tokens(of: text).filter { $0.kind != .comment }
        let lexemes = Lexemes(text)
        topLevelStatements = lexemes.statements(in: lexemes.indices)
    }

    init(of file: Submission.File) {
        self.init(SourceText(decoding: file.bytes).string)
    }

    /// The text of a token, or nothing beyond either end.
    subscript(index: Int) -> String { tokens.indices.contains(index) ? tokens[index].text : "" }

    func startsLine(_ index: Int) -> Bool {
        index == 0 || gap(before: index).contains(where: \.isLineBreak)
    }

    /// Whether nothing stands between a token and the one before it.
    func isAttached(_ index: Int) -> Bool {
        index > 0 && index < tokens.count && gap(before: index).isEmpty
    }

    /// By how much a token changes the depth of brackets.
    func nesting(at index: Int) -> Int {
        guard tokens[index].kind == .sign else { return 0 }
        switch tokens[index].text {
        case "(", "[", "{": return 1
        case ")", "]", "}": return -1
        default: return 0
        }
    }

    /// The bracket that closes the one at `index`.
    func partner(of index: Int) -> Int? {
        var depth = 0
        return (index..<tokens.count).first {
            depth += nesting(at: $0)
            return depth == 0
        }
    }

    /// The tokens in `range` that are in none of its brackets. The brackets themselves count.
    func outermost(in range: Range<Int>) -> [Int] {
        var depth = 0
        return range.filter { index in
            let before = depth
            depth += nesting(at: index)
            return min(before, depth) <= 0
        }
    }

    /// The tokens that some bytes reach into.
    func tokenRange(of bytes: Range<Int>) -> Range<Int> {
        let first = tokens.indices.firstPassing { tokens[$0].range.upperBound > bytes.lowerBound }
        let end = tokens.indices.firstPassing { tokens[$0].range.lowerBound >= bytes.upperBound }
        return first..<max(first, end)
    }

    func byteRange(of range: Range<Int>) -> Range<Int> {
        tokens[range.lowerBound].range.lowerBound..<tokens[range.upperBound - 1].range.upperBound
    }

    func source(of range: Range<Int>) -> String {
        String(decoding: bytes[byteRange(of: range)], as: UTF8.self)
    }

    /// An edit that puts spaces in place of tokens, so that nothing else moves.
    func blanking(_ range: Range<Int>) -> Edit {
        let blanks = bytes[byteRange(of: range)].map { $0.isLineBreak ? $0 : UInt8(ascii: " ") }
        return Edit(
            range: byteRange(of: range), replacement: String(decoding: blanks, as: UTF8.self))
    }

    /// The source, or some of its bytes, after these edits. One that overlaps an earlier one is left out.
    func applying(_ edits: [Edit], within range: Range<Int>? = nil) -> String {
        let range = range ?? bytes.indices
        var result: [UInt8] = []
        var copied = range.lowerBound
        for edit in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound })
        where edit.range.lowerBound >= copied && edit.range.upperBound <= range.upperBound {
            result += bytes[copied..<edit.range.lowerBound]
            result += edit.replacement.utf8
            copied = edit.range.upperBound
        }
        return String(decoding: result + bytes[copied..<range.upperBound], as: UTF8.self)
    }

    /// All that could be an identifier in some text, in its strings and comments too.
    static func words(in text: String) -> Set<String> {
        let words = text.utf8.split { !$0.isAlphanumeric && $0 != "_" && $0 < 0x80 }
        return Set(words.map { String(decoding: $0, as: UTF8.self) })
    }

    private func gap(before index: Int) -> ArraySlice<UInt8> {
        bytes[tokens[index - 1].range.upperBound..<tokens[index].range.lowerBound]
    }
}
