import LessonLocale
import LessonModel
import LessonSyntax

extension Rule {
    static let staleLineReference: Rule = .init(
        name: "stale-line-reference",
        severity: .warning,
        summary: """
            Text speaks of a line of code that is not there, is blank, or is not the one with the \
            bug.
            """,
        reason: """
            The code has moved and the explanation has not. English, Arabic and Hindi are read.
            """,
        examples: [
            .lineReference(bad: "Line ▸1 changes a constant.", good: "Line 2 changes a constant."),
            .lineReference(bad: "يغيّر السطر ▸٥ ثابتًا.", good: "يغيّر السطر ٢ ثابتًا."),
            .lineReference(
                bad: "पंक्ति ▸1 में <code>+=</code> गलत है।",
                good: "पंक्ति 2 में <code>+=</code> गलत है।"),
        ],
        check: .file { file, findings in
            checkQuestions(of: file, findings: &findings)
            for item in file.items { checkBugSearch(item, in: file, findings: &findings) }
        })
}

private func checkQuestions(of file: LintFile, findings: inout Findings) {
    for located in file.questions {
        // With several blocks, there is no telling whose line is meant.
        guard let blocks = file.html(at: located["q"])?.codeElements, blocks.count == 1
        else {
            continue
        }
        // An explanation or a hint often counts the lines of the output, so they are left alone.
        let options = located.question.options
        guard options.contains(where: { LineReference.mayOccur(in: $0.why) }) else { continue }
        let lines = blocks[0].code.lines
        for option in located["options"].values {
            compare(file.markup(at: option["why"]), with: lines, findings: &findings)
        }
    }
}

private func checkBugSearch(_ item: LocatedItem, in file: LintFile, findings: inout Findings) {
    guard let task = item.bugSearch, item.hasSoundKey else { return }
    let lines = task.code.lines
    let explanation = file.markup(at: item["explanation"])
    compare(explanation, with: lines, bugLines: task.bugLines, findings: &findings)
    compare(file.markup(at: item[item.promptKey]), with: lines, findings: &findings)
    for node in item["hints"].values {
        // Other hints may well point at a line that only leads to the bug.
        let text = file.reading(at: node)?.lowercased() ?? ""
        let placesTheBug = Language.allWords.bugPlacings.contains(where: text.includes)
        let bugLines = placesTheBug ? task.bugLines : []
        compare(file.markup(at: node), with: lines, bugLines: bugLines, findings: &findings)
    }
}

/// Reports the references that fit none of `lines`. Given `bugLines`, the text should name one.
private func compare(
    _ markup: Markup?, with lines: [String], bugLines: [Int] = [], findings: inout Findings
) {
    guard let markup, LineReference.mayOccur(in: markup.html.source) else { return }
    let references = LineReference.references(in: markup.html)
    guard !references.isEmpty else { return }
    let namesTheBug = references.contains { bugLines.contains(where: $0.lines.contains) }
    let sentences = LineReference.sentences(around: references, in: markup.html.source)
    let bugTexts = bugLines.map { lines[$0 - 1] }

    func fault(of reference: LineReference, in sentence: LineReference.Sentence) -> String? {
        let first = reference.lines.lowerBound
        let last = reference.lines.upperBound
        if first < 1 || last > lines.count {
            // A traceback names lines of another file.
            let isNamed = lines.contains { line in
                line.split { !$0.isLetter && !$0.isNumber }.firstRange(of: ["line", "\(last)"])
                    != nil
            }
            if isNamed { return nil }
            let length = lines.count.counting("line")
            return "the text speaks of line \(last), but the code has \(length)"
        }
        let line = lines[first - 1]
        if line.isBlank { return "the text speaks of line \(first), which is blank" }
        if bugLines.isEmpty || namesTheBug { return nil }
        if sentence.fits(line, betterThan: bugTexts) { return nil }
        let noun = markup.node.parent.kind == .array ? "hint" : "explanation"
        return "the \(noun) speaks of line \(first), and of no line with the bug"
    }

    // After a code block of the text's own, a line may be one of that block's.
    let ownCodeStart = markup.html.elements { $0 == .pre }.first?.range.lowerBound ?? .max
    let helpEnding =
        bugLines.isEmpty ? "." : ": \"bugLines\" is \(bugLines.description.abridged(to: 80))."
    for (reference, sentence) in zip(references, sentences)
    where reference.range.lowerBound < ownCodeStart {
        guard let message = fault(of: reference, in: sentence), !sentence.isAboutOutput else {
            continue
        }
        let place = markup.place(reference.range)
        let isUnambiguous =
            bugLines.count == 1 && references.count == 1 && reference.lines.count == 1
        let written = markup.html.source.slice(reference.range)
        findings.add(
            message,
            help: "Count the lines again" + helpEnding,
            at: place,
            mend: isUnambiguous ? .unsafe(place, bugLines[0].spelt(like: written)) : nil)
    }
}

extension Int {
    /// In the digits of another number, and after the same prefix.
    fileprivate func spelt(like other: String) -> String {
        let scalars = other.unicodeScalars
        guard let last = scalars.last, let digit = last.decimalDigit else { return String(self) }
        let zero = last.value - UInt32(digit)
        let digits = String(self).unicodeScalars.compactMap {
            $0.decimalDigit.flatMap { Unicode.Scalar(zero + UInt32($0)) }
        }
        return String(scalars: scalars.prefix { $0.decimalDigit == nil } + digits)
    }
}

extension Example {
    fileprivate static func lineReference(bad: String, good: String) -> Example {
        let start =
            #""kind": "spot-bug", "code": "let n = 1\nn += 1", "bugLines": [2], "explanation": "#
        return .exercise(bad: start + "\"\(bad)\"", good: start + "\"\(good)\"")
    }
}
