import LessonSyntax

// Where an option ends, and what it says.
extension QuizSection {
    /// After the last option, a fence is its own only if each of the others has one too.
    var endOfOptions: Int {
        guard let last = optionStarts.last else { return lines.count }
        var end = last + 1
        while end < lines.count, Self.continuesOption(lines[end]) { end += 1 }

        let others = zip(optionStarts, optionStarts.dropFirst()).map { lines[$0..<$1] }
        let wantsBlock = lines[last].text.isEmpty || others.allSatisfy(Self.hasBlock)
        let next = lines[end...].firstIndex { $0.role != .blank } ?? lines.count
        if wantsBlock, !Self.hasBlock(lines[last..<end]), next < lines.count {
            if lines[next].role == .code {
                end = lines[next...].firstIndex { $0.role != .code } ?? lines.count
            } else if lines[next].text.hasPrefix("![") {
                end = next + 1
            }
        }
        while let indented = lines[end...].firstIndex(where: { $0.role != .blank }),
            lines[indented].isIndented, Self.continuesOption(lines[indented])
        {
            end = lines[indented...].firstIndex { !Self.continuesOption($0) } ?? lines.count
        }
        return end
    }

    private static func continuesOption(_ line: QuizLine) -> Bool {
        if line.isFolded { return false }
        if line.role == .code { return true }
        let label = AnswerLine(line.text.withoutOpeningBold)
        let isLabelled = label?.hasKnownLabel == true || withoutExplanationLabel(line.text) != nil
        return line.role == .prose && line.isIndented && !isLabelled
    }

    private static func hasBlock(_ lines: ArraySlice<QuizLine>) -> Bool {
        lines.dropFirst().contains { $0.role == .code || $0.text.hasPrefix("![") }
    }

    /// A quote under an option is its `why`, as in a draft.
    static func choice(_ lines: ArraySlice<QuizLine>) -> BankQuestion.Choice {
        let first = lines[lines.startIndex]
        let below = lines.dropFirst()
        let quoteStart = below.firstIndex { $0.role == .prose && $0.text.hasPrefix(">") }
        let own = markdown(below[..<(quoteStart ?? below.endIndex)]).text
        let quote = below[(quoteStart ?? below.endIndex)...].map {
            $0.text.hasPrefix(">") ? String($0.text.dropFirst()) : $0.text
        }
        return BankQuestion.Choice(
            text: BankText(text: "\(asInline(first.text))\n\(own)".trimmed, format: .markdown),
            why: BankText(text: quote.joined(separator: "\n"), format: .markdown),
            isRight: first.role == .task(isTicked: true))
    }

    /// After a box or a letter, `#`, `>` or `1.` is text. At the start of a line it would not be.
    private static func asInline(_ text: String) -> String {
        let word = text.prefix { !$0.isWhitespace }
        let digits = word.prefix { $0.isASCII && $0.isWholeNumber }
        let signs = word.dropFirst(digits.count)
        let opensBlock =
            digits.isEmpty
            ? word.first == ">" || (!word.isEmpty && word.allSatisfy("#-+*_=".contains))
            : signs == "." || signs == ")"
        return opensBlock ? "\(digits)\\\(text.dropFirst(digits.count))" : text
    }

    /// Letters that only count the options would be wrong once those are shuffled.
    static func withoutLabels(_ choices: [BankQuestion.Choice]) -> [BankQuestion.Choice] {
        let bare = zip(1..., choices).compactMap { number, choice -> BankQuestion.Choice? in
            let source = choice.text.text.lines
            guard let first = source.first else { return nil }
            let lettered = LetteredLine(first) ?? LetteredLine(first + ".")
            guard let lettered, lettered.number == number, !lettered.isTight else { return nil }
            let text = ([asInline(lettered.text)] + source.dropFirst()).joined(separator: "\n")
            if text.isBlank { return nil }
            return .init(
                text: BankText(text: text, format: .markdown), why: choice.why,
                isRight: choice.isRight)
        }
        return bare.count == choices.count ? bare : choices
    }
}
