import LessonLocale
import LessonModel
import LessonSyntax

/// A lesson's body, whose headings and examples can be gone to.
extension Layout {
    func body(_ html: String) -> [Line] {
        let document = HTMLDocument(html)
        var layout = self
        for example in CodeExample.all(in: document) {
            layout.examples[example.offset] = example
        }
        var headingCount = 0
        return document.blocks.map { block in
            var lines = layout.blocks([block])
            guard block.startsSection else { return lines }
            if !lines.isEmpty { lines[0].anchor = .heading(headingCount) }
            headingCount += 1
            return lines
        }.spaced
    }

    /// A block with its number, if that is asked for, and with what it claims.
    func lines(of example: CodeExample, code: [Line]) -> [Line] {
        let inner = narrowed(by: 2)
        var lines = code
        if numbersExamples, example.canRun {
            lines = inner.say(.example(example.number), .faint).indented(by: 2) + lines
        }
        if example.isMeantToFail {
            lines += inner.narrowed(by: 2).say(.meantToFail, .caution).prefixed(Span("  ✗ ", .bad))
        } else if let output = example.claimedOutput, !output.isBlank {
            lines += inner.say(.prints, .faint).indented(by: 2) + Self.printed(output.lines)
        }
        return lines.anchored(.example(example.number))
    }

    /// What a program has printed, behind a bar.
    package static func printed(_ output: [String]) -> [Line] {
        let bar = Span("  ┃ ", .gutter)
        return output.isEmpty ? [] : output.map { Line($0, .code) }.prefixed(bar, rest: bar)
    }
}
