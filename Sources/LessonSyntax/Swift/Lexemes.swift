/// The lexemes of some code, with its brackets paired.
package struct Lexemes: Sendable, RandomAccessCollection {
    private let all: [Lexeme]
    /// For an opening bracket its closing one, and for anything else itself.
    private var ends: [Int]
    private var openers: [Int?] = []

    /// In lexemes. It keeps a long chain of comparisons from being read again and again.
    private static let longestGenericArguments: Int = 200

    package init(_ code: String) {
        all = LexemeReader(code).lexemes
        ends = Array(all.indices)
        var open: [Int] = []
        for (index, lexeme) in all.enumerated() {
            openers.append(open.last)
            if ["(", "[", "{"].contains(lexeme.text) {
                open.append(index)
            } else if [")", "]", "}"].contains(lexeme.text), let opener = open.popLast() {
                ends[opener] = index
            }
        }
        for opener in open { ends[opener] = all.count - 1 }
    }

    package var startIndex: Int { 0 }
    package var endIndex: Int { all.count }
    package subscript(index: Int) -> Lexeme { all[index] }

    /// Empty beyond either end, so that looking around needs no checks.
    package func text(at index: Int?) -> String {
        guard let index, indices.contains(index) else { return "" }
        return all[index].text
    }

    package func isWord(at index: Int) -> Bool {
        indices.contains(index) && all[index].kind == .word
    }

    /// The index after this lexeme, or after the whole bracket that it opens.
    package func index(skipping index: Int) -> Int { ends[index] + 1 }

    /// The innermost bracket that is open at `index`. That of a closing bracket is its partner.
    package func opener(around index: Int) -> Int? { openers[index] }

    /// What stands between the bracket that opens at `opener` and its partner.
    package func inside(_ opener: Int) -> Range<Int> {
        opener + 1..<Swift.max(opener + 1, ends[opener])
    }

    /// The indices in `span` that are in no bracket that opens there.
    package func outermost(in span: Range<Int>) -> some Sequence<Int> {
        sequence(first: span.lowerBound) { index(skipping: $0) }.lazy.prefix {
            $0 < span.upperBound
        }
    }

    /// From `index` to the end of the bracket around it, or of the code.
    package func rest(from index: Int) -> Range<Int> {
        guard index < endIndex, let opener = openers[index] else {
            return index..<Swift.max(index, endIndex)
        }
        return index..<Swift.max(index, ends[opener])
    }

    /// The first outermost lexeme in `span` with this text.
    package func first(_ text: String, in span: Range<Int>) -> Int? {
        outermost(in: span).first { all[$0].text == text }
    }

    /// The parts of `span` between its outermost commas. Those in `<…>` do not count.
    package func commaSeparated(_ span: Range<Int>) -> [Range<Int>] {
        var parts: [Range<Int>] = []
        var start = span.lowerBound
        var openAngles = 0
        for index in outermost(in: span) {
            openAngles = Swift.max(0, openAngles + angleNesting(at: index))
            guard all[index].text == ",", openAngles == 0 else { continue }
            parts.append(start..<index)
            start = index + 1
        }
        return (parts + [start..<Swift.max(start, span.upperBound)]).filter { !$0.isEmpty }
    }

    /// By how much a lexeme would change the depth of a generic type's angle brackets.
    func angleNesting(at index: Int) -> Int {
        let lexeme = all[index]
        guard lexeme.kind == .operator, lexeme.text != "->" else { return 0 }
        guard lexeme.text == "<" else { return -lexeme.text.count { $0 == ">" } }
        return !lexeme.followsSpace && opensGenericArguments(index) ? 1 : 0
    }

    /// As the compiler does, it looks for a `>` with nothing but the parts of types before it.
    private func opensGenericArguments(_ index: Int) -> Bool {
        var depth = 0
        for lexeme in all[index...].prefix(Self.longestGenericArguments) {
            if lexeme.text == "<" {
                depth += 1
            } else if lexeme.kind == .operator, !["->", "&", "~", "..."].contains(lexeme.text) {
                depth -= lexeme.text.count { $0 == ">" }
                if depth <= 0 { return true }
                if !lexeme.text.allSatisfy(">?!.".contains) { return false }
            } else if ["{", "}", ";"].contains(lexeme.text) {
                return false
            }
        }
        return false
    }

    /// The bytes that a span of lexemes covers. The span must not be empty.
    package func bytes(of span: Range<Int>) -> Range<Int> {
        all[span.lowerBound].range.lowerBound..<all[span.upperBound - 1].range.upperBound
    }
}
