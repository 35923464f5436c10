import LessonModel
import LessonSyntax

extension Rule {
    static let staleLineReference: Rule = Rule(
        name: "stale-line-reference", severity: .warning,
        summary: "Text speaks of a line of code that is not there, is blank, or is not the one with the bug.",
        reason: "The code has moved and the explanation has not. English, Arabic and Hindi are read.",
        examples: [
            .lineReference(bad: "Line ▸1 changes a constant.", good: "Line 2 changes a constant."),
            .lineReference(bad: "يغيّر السطر ▸٥ ثابتًا.", good: "يغيّر السطر ٢ ثابتًا."),
            .lineReference(bad: "पंक्ति ▸1 में <code>+=</code> गलत है।", good: "पंक्ति 2 में <code>+=</code> गलत है।"),
        ],
        check: .file { file, findings in
            guard let root = file.root else { return }
            for (question, node) in file.questions
            where question.options.contains(where: { LineReference.mayOccur(in: $0.why) }) {
                guard let blocks = file.markup(at: node["q"])?.html.codeElements, blocks.count == 1 else { continue }
                for option in node["options"].values {
                    compare(file.markup(at: option["why"]), against: blocks[0].code.lines, bugLines: [], &findings)
                }
            }
            guard let task = file.loaded.lesson?.exercise?.spotBug, task.isScorable else { return }
            compare(
                file.markup(at: root["exercise"]["explanation"]), against: task.code.lines, bugLines: task.bugLines,
                &findings)
            for node in root["exercise"]["hints"].values + [root["exercise"]["prompt"]] {
                compare(file.markup(at: node), against: task.code.lines, bugLines: [], &findings)
            }
        })
}

private func compare(_ markup: Markup?, against lines: [String], bugLines: [Int], _ findings: inout Findings) {
    guard let markup, LineReference.mayOccur(in: markup.html.source) else { return }
    let references: [LineReference] = LineReference.references(in: markup.html)
    let namesTheBug: Bool = bugLines.isEmpty || references.contains { $0.lines.overlaps(bugLines) }
    // After a code block of the text's own, a line may be one of that block's.
    let ownCode: Int = markup.html.elements { $0 == .pre }.first?.range.lowerBound ?? .max
    for reference in references where reference.range.lowerBound < ownCode {
        let (line, place): (Int, Place) = (reference.lines.lowerBound, markup.place(reference.range))
        let mend: Mend? = bugLines.count == 1 && references.count == 1 ? .unsafe(place, String(bugLines[0])) : nil
        let help: String = "Count the lines again" + (bugLines.isEmpty ? "." : ": \"bugLines\" is \(bugLines).")
        if line < 1 || reference.lines.upperBound > lines.count {
            findings.add(
                "the text speaks of line \(reference.lines.upperBound), but the code has \(lines.count.counting("line"))",
                help: help, at: place, mend: mend)
        } else if lines[line - 1].isBlank {
            findings.add("the text speaks of line \(line), which is blank", help: help, at: place, mend: mend)
        } else if !namesTheBug, !reference.fits(lines[line - 1], atLeastAsWellAs: bugLines.map { lines[$0 - 1] }) {
            findings.add(
                "the explanation speaks of line \(line), and of no line with the bug", help: help, at: place, mend: mend
            )
        }
    }
}

extension ClosedRange<Int> {
    fileprivate func overlaps(_ numbers: [Int]) -> Bool { numbers.contains(where: contains) }
}

extension Example {
    fileprivate static func lineReference(bad: String, good: String) -> Example {
        let start: String = #""kind": "spot-bug", "code": "let n = 1\nn += 1", "bugLines": [2], "explanation": "#
        return .exercise(bad: start + "\"\(bad)\"", good: start + "\"\(good)\"")
    }
}
