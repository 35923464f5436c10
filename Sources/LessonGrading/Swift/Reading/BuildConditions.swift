import LessonSyntax

/// The `#if` conditions under which the tokens of a text are compiled.
///
/// Only the compiler can tell whether they hold, so they are kept as text for another `#if`.
struct BuildConditions {
    /// From each directive on, what must hold, in the order of the text.
    private var stretches: [(start: Int, terms: [String])] = []

    init(of text: SwiftText) {
        // For each open `#if`, its branch's own condition comes after those that must have failed.
        var open: [[String]] = []
        for index in text.tokens.indices {
            switch text[index] {
            case "#if":
                open.append([text.condition(after: index)])
            case "#elseif", "#else":
                guard var terms = open.popLast(), let passedBy = terms.popLast() else { continue }
                terms.append("!" + passedBy)
                terms.append(text[index] == "#else" ? "(true)" : text.condition(after: index))
                open.append(terms)
            case "#endif":
                _ = open.popLast()
            default:
                continue
            }
            stretches.append((index, open.flatMap { $0 }))
        }
    }

    /// The condition under which at least one of these tokens is compiled.
    func forAny(of tokens: [Int]) -> String {
        let alternatives = tokens.map { token in
            let terms = terms(at: token)
            return terms.isEmpty ? "true" : terms.joined(separator: " && ")
        }
        return "(" + alternatives.joined(separator: " || ") + ")"
    }

    /// All that the conditions name.
    var words: Set<String> { Set(stretches.compactMap(\.terms.last).flatMap(SwiftText.words)) }

    /// Whether a token stands inside any `#if`.
    func apply(to token: Int) -> Bool { !terms(at: token).isEmpty }

    private func terms(at token: Int) -> [String] {
        stretches.last { $0.start < token }?.terms ?? []
    }
}

extension SwiftText {
    /// In brackets. It goes on over a line's end only inside brackets of its own.
    fileprivate func condition(after directive: Int) -> String {
        var text = ""
        var depth = 0
        for index in directive + 1..<tokens.count {
            if startsLine(index), depth <= 0 { break }
            depth += nesting(at: index)
            text += (isAttached(index) ? "" : " ") + self[index]
        }
        return "(\(text))"
    }
}
