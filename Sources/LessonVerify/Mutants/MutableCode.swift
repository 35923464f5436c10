import LessonSyntax

/// Code, and the parts of it in which a change should be noticed by its checks.
///
/// It knows no types, so some of the changes that its extensions make will not compile.
struct MutableCode {
    let text: String
    let lexemes: Lexemes
    /// The indices of the lexemes that no check could be expected to depend on.
    private var exempt: Set<Int> = []

    /// No check can expect a trap, or see how much room an array has.
    private static let unobservable: Set<String> = [
        "fatalError", "precondition", "preconditionFailure", "assert", "assertionFailure",
        "reserveCapacity", "@available", "#available",
    ]
    private static let printing: Set<String> = ["print", "debugPrint", "dump"]

    /// - Parameter judgesOutput: If not, printing and top-level statements are only a demonstration.
    init(_ text: String, judgesOutput: Bool = true) {
        self.text = text
        lexemes = Lexemes(text)
        let unseen = judgesOutput ? Self.unobservable : Self.unobservable.union(Self.printing)
        var openDirectives = 0
        for (index, lexeme) in lexemes.enumerated() {
            // What is under `#if` may not be compiled here at all.
            if lexeme.text == "#if" { openDirectives += 1 }
            if openDirectives > 0 { exempt.insert(index) }
            if lexeme.text == "#endif" { openDirectives -= 1 }
            if unseen.contains(lexeme.text), lexemes.text(at: index + 1) == "(" {
                exempt.formUnion(index..<lexemes.index(skipping: index + 1))
            }
        }
        guard !judgesOutput else { return }
        for statement in lexemes.statements(in: lexemes.indices)
        where Chunk(statement).kind == .statement {
            exempt.formUnion(statement.span)
        }
    }

    /// The indices of the lexemes that may be changed.
    var changeable: [Int] { lexemes.indices.filter { !exempt.contains($0) } }

    func isChangeable(_ span: Range<Int>) -> Bool {
        let last = lexemes.opener(around: span.upperBound - 1)
        let endsInExemptCall =
            lexemes.text(at: span.upperBound - 1) == ")" && last.map(exempt.contains) == true
        return !span.isEmpty && !exempt.contains(span.lowerBound) && !endsInExemptCall
    }

    /// The source of a span of lexemes, which must not be empty.
    func source(of span: Range<Int>) -> String { text.slice(lexemes.bytes(of: span)) }

    /// The mutant that has `replacement` in place of a span of lexemes.
    ///
    /// - Parameter summary: Without one, the line is shown before and after.
    func replacing(_ span: Range<Int>, with replacement: String, summary: String? = nil) -> Mutant {
        let range = lexemes.bytes(of: span)
        let before = text.slice(0..<range.lowerBound)
        let after = text.slice(range.upperBound..<text.utf8.count)
        let lineStart = String(before.reversed().prefix { !$0.isNewline }.reversed())
        let lineEnd = String(after.prefix { !$0.isNewline })
        func line(with middle: String) -> String {
            Self.withoutComments(lineStart + Self.firstLine(of: middle) + lineEnd)
        }
        return Mutant(
            solution: text, edit: (range, replacement), range: range,
            summary: summary ?? "\(line(with: text.slice(range))) → \(line(with: replacement))")
    }

    static func firstLine(of code: String) -> String {
        let lines = code.lines
        return lines.count > 1 ? withoutComments(lines[0]) + " …" : code
    }

    /// An excuse then reads the same in every translation.
    private static func withoutComments(_ line: String) -> String {
        var text = EditedText(line)
        for token in CodeToken.tokens(of: line) where token.kind == .comment {
            text.blank(token.range)
        }
        return text.result.collapsingSpaces
    }
}
