extension Lexemes {
    /// Splits `span` wherever Swift would start a new statement. In doubt it does not split.
    package func statements(in span: Range<Int>) -> [SwiftStatement] {
        var statements: [SwiftStatement] = []
        var current = OpenStatement(in: self, from: span.lowerBound)
        for index in outermost(in: span) {
            current.add(index)
            let next = Swift.min(self.index(skipping: index), span.upperBound)
            guard next == span.upperBound || current.ends(before: next) else { continue }
            // Attributes at the very end belong to nothing.
            if let head = current.head {
                statements.append(
                    SwiftStatement(lexemes: self, span: current.start..<next, head: head))
            }
            current = OpenStatement(in: self, from: next)
        }
        return statements
    }
}

/// A statement as far as it has been read.
private struct OpenStatement {
    private let lexemes: Lexemes
    let start: Int
    /// `nil` while there are only attributes and modifiers.
    private(set) var head: Int?
    /// After the body of a `repeat`.
    private var awaitsWhile: Bool = false
    private var awaitsParameters: Bool = false
    /// How many `#if`s are open that add members to an expression.
    private var openConditions: Int = 0
    private var openAngles: Int = 0
    private var hasJustClosedAngle: Bool = false

    /// What a modifier may have in brackets. Anything else there makes it a call, as `open(door)`.
    private static let modifierArguments: [String: Set<String>] = [
        "unowned": ["safe", "unsafe"], "nonisolated": ["unsafe", "nonsending"],
        "private": ["set"], "fileprivate": ["set"], "internal": ["set"], "package": ["set"],
        "public": ["set"],
    ]

    init(in lexemes: Lexemes, from start: Int) {
        self.lexemes = lexemes
        self.start = start
    }

    /// Takes in a lexeme, or the whole bracket that it opens.
    mutating func add(_ index: Int) {
        if head == nil, !isBeforeHead(index) { head = index }
        switch lexemes[index].text {
        case "repeat": awaitsWhile = lexemes.text(at: index + 1) == "{"
        case "while": awaitsWhile = false
        case "func", "init", "subscript": awaitsParameters = index == head
        case "(", "{": awaitsParameters = false
        case "#if" where index > start: openConditions += 1
        case "#endif": openConditions = max(0, openConditions - 1)
        default: break
        }
        let before = openAngles
        openAngles = max(0, openAngles + lexemes.angleNesting(at: index))
        hasJustClosedAngle = openAngles == 0 && before > 0
    }

    func ends(before next: Int) -> Bool {
        if lexemes[next - 1].text == ";" { return true }
        guard let head, lexemes[next].startsLine, openConditions == 0 else { return false }
        if SwiftKeywords.directives.contains(lexemes[head].text) { return true }
        if SwiftKeywords.directives.contains(lexemes[next].text) { return !addsMembers(at: next) }
        return canEnd(with: next - 1, before: next) && canStart(with: next)
    }

    /// Whether it is an `#if` whose first line starts with a dot, as SwiftUI's modifiers do.
    private func addsMembers(at directive: Int) -> Bool {
        guard lexemes[directive].text == "#if" else { return false }
        let rest = lexemes.outermost(in: lexemes.rest(from: directive + 1))
        return lexemes.text(at: rest.first { lexemes[$0].startsLine }) == "."
    }

    /// Whether a lexeme is an attribute or a modifier, or a part of one.
    private func isBeforeHead(_ index: Int) -> Bool {
        let lexeme = lexemes[index]
        // As in `@available(*)`, `@Swift.MainActor` and `@Clamped<Int, Int>`.
        let isAttached = !lexeme.followsSpace && lexemes.text(at: index - 1) != ")"
        if index > start, isAttached || lexeme.text == "(" || openAngles > 0 { return true }
        let word = lexeme.text
        let next = lexemes.text(at: index + 1)
        switch word {
        case "class": return next == "subscript" || Self.opensMember(next)
        case "async": return SwiftKeywords.values.contains(next)
        case _ where SwiftKeywords.modifiers.contains(word):
            let argument = next == "(" ? lexemes.text(at: index + 2) : ""
            return lexemes.isWord(at: index + 1)
                || Self.modifierArguments[word]?.contains(argument) == true
        default: return word.hasPrefix("@")
        }
    }

    private static func opensMember(_ word: String) -> Bool {
        SwiftKeywords.values.contains(word) || SwiftKeywords.modifiers.contains(word)
    }

    private func canEnd(with index: Int, before next: Int) -> Bool {
        let last = lexemes[index]
        let previous = lexemes.text(at: index - 1)
        switch last.kind {
        case .literal: return true
        case .punctuation: return ![",", ":", "."].contains(last.text)
        case .operator: return canEnd(withOperator: last, after: previous)
        case .word: break
        }
        // A member may have any name.
        if previous == "." { return true }
        switch last.text {
        case "return": return ["case", "default", "@unknown"].contains(lexemes[next].text)
        case "some", "any": return ![":", "->"].contains(previous)
        default: return !SwiftKeywords.leading.contains(last.text) && !last.text.hasPrefix("@")
        }
    }

    private func canEnd(withOperator last: Lexeme, after previous: String) -> Bool {
        // `infix operator +++` is whole.
        if previous == "operator" { return true }
        if hasJustClosedAngle { return true }
        // With a space before it, an operator is binary.
        let isPostfix = !last.followsSpace && !["=", "<", "->"].contains(last.text)
        return isPostfix && !["try", "as"].contains(previous)
    }

    private func canStart(with index: Int) -> Bool {
        let first = lexemes[index]
        switch first.kind {
        case .literal: return true
        case .punctuation: return !awaitsParameters && ["(", "[", "\\"].contains(first.text)
        case .operator: return isPrefixOperator(at: index)
        case .word: break
        }
        let following = lexemes.text(at: index + 1)
        switch first.text {
        case "while": return !awaitsWhile
        case "async": return SwiftKeywords.values.contains(following)
        default:
            let labelsClosure = following == ":" && lexemes.text(at: index + 2) == "{"
            return !labelsClosure && !SwiftKeywords.continuing.contains(first.text)
        }
    }

    /// One that touches its operand, as in `-x`, does not go on with the line before.
    private func isPrefixOperator(at index: Int) -> Bool {
        let touchesNext = index + 1 < lexemes.endIndex && !lexemes[index + 1].followsSpace
        let isNeverPrefix = ["?", "=", ">", "->", "."].contains(
            where: lexemes[index].text.hasPrefix)
        return touchesNext && !isNeverPrefix
    }
}
