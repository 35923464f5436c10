import LessonLocale
import LessonModel
import LessonRendering
import LessonSyntax

/// A grade as people read it.
package struct GradeText {
    private static let mostOutputLines: Int = 20
    private static let longestOutputLine: Int = 400

    private let layout: Layout
    private let file: String
    private let grade: Grade

    package init(layout: Layout, file: String, grade: Grade) {
        self.layout = layout
        self.file = file
        self.grade = grade
    }

    /// The compiler's messages, the checks, what the program printed, and last the verdict.
    package var lines: [Line] {
        let checks = checksRan ? grade.checks.flatMap { Self.lines(of: $0, in: layout) } : []
        return [grade.diagnostics.flatMap(lines(of:)), checks, skipped, output, [verdict]].spaced
    }

    package var verdict: Line {
        let mark = grade.verdict == .passed ? Span("✓ ", .good) : Span("✗ ", .bad)
        return Line([mark, Span(file, .strong), Span(": " + outcome)])
    }

    /// Says that a check ran out of time, while the others are still to run.
    package static func notice(ofTimeout check: Grade.CheckResult, in layout: Layout) -> Line {
        Line("\(check.label): \(Phrase.ranOutOfTime[layout.language])", .faint)
    }

    /// A check's mark and label, and under them why it did not pass.
    private static func lines(of check: Grade.CheckResult, in layout: Layout) -> [Line] {
        let mark = Span.mark(isRight: check.isPassed)
        let label = layout.narrowed(by: mark.width).text(check.label).prefixed(mark)
        return label + reason(for: check, in: layout.language).indented(by: 6)
    }

    private static func reason(for check: Grade.CheckResult, in language: Language) -> [Line] {
        let message = check.message.lines.map { Line($0, .code) }
        guard !message.isEmpty, let call = check.call, let expected = check.expected else {
            return message
        }
        let margin = check.tolerance.map { " ± \($0)" } ?? ""
        var rows: [(name: Phrase, code: [String])] = [
            (.called, (check.setup ?? "").lines + call.lines),
            (.expectedValue, [expected + margin]),
        ]
        if let actual = check.actual { rows.append((.actualValue, [actual])) }
        let names = rows.map { Span($0.name[language], .faint) }
        let width = (names.map(\.width).max() ?? 0) + 2
        let table = zip(names, rows).flatMap { name, row in
            row.code.enumerated().map { index, code in
                let start = index == 0 ? name : Span("")
                let gap = Span(String(repeating: " ", count: width - start.width))
                return Line([start, gap, Span(code, .code)])
            }
        }
        // Where a value came back, the message says no more than the table.
        return check.actual == nil ? table + message : table
    }

    private var checksRan: Bool { grade.checks.contains { $0.isPassed || !$0.message.isEmpty } }

    private var tally: String {
        let passed = grade.checks.count(where: \.isPassed)
        let checks = Phrase.checksPassed(passed, of: grade.checks.count)[layout.language]
        guard grade.checks.contains(where: { $0.points != 1 }) else { return checks }
        let points = Phrase.checkPoints(
            Grade.text(ofPoints: grade.points), of: Grade.text(ofPoints: grade.total))
        return "\(checks) · \(points[layout.language])"
    }

    private var outcome: String {
        let language = layout.language
        func tallied(_ phrase: Phrase) -> String { "\(phrase[language]) (\(tally))" }
        return switch grade.verdict {
        case .passed: tallied(.codePassed)
        case .failed: tallied(.codeFailed)
        case .crashed: tallied(.crashed)
        case .timeLimit: tallied(.ranOutOfTime)
        case .memoryLimit: tallied(.ranOutOfMemory)
        case .outputLimit: tallied(.wroteTooMuch)
        case .compileError where checksRan: tallied(.doesNotCompile)
        case .compileError: Phrase.doesNotCompile[language]
        case .graderError: Phrase.notGraded[language]
        }
    }

    private var skipped: [Line] {
        layout.titled(.skippedTests, grade.skipped.map { Line($0, .code) }.indented(by: 4))
    }

    private var output: [Line] {
        let printed = grade.output.lines
        var shown = printed.prefix(Self.mostOutputLines).map {
            Line(String($0.unicodeScalars.prefix(Self.longestOutputLine)), .code)
        }
        if printed.count > Self.mostOutputLines { shown.append(Line("…")) }
        return layout.titled(.printed, shown.indented(by: 4))
    }

    private func lines(of diagnostic: Grade.Diagnostic) -> [Line] {
        let style: Span.Style = diagnostic.isError ? .bad : .caution
        let position = diagnostic.excerpt == nil ? "" : ":\(diagnostic.line):\(diagnostic.column)"
        let message = diagnostic.message.lines
        let heading = Line([
            Span("\(diagnostic.file ?? file)\(position): ", .strong),
            Span(diagnostic.isError ? "error: " : "warning: ", style),
            Span(message.first ?? ""),
        ])
        let source = excerpt(of: diagnostic)?.lines(style) ?? []
        return [heading] + source + message.dropFirst().map { Line("  " + $0) }
    }

    /// The diagnostic's line, with the token at its column marked.
    private func excerpt(of diagnostic: Grade.Diagnostic) -> Excerpt? {
        guard let source = diagnostic.excerpt else { return nil }
        let start = String(source.unicodeScalars.prefix(diagnostic.column - 1)).utf8.count
        let token = CodeToken.tokens(of: source).first { $0.range.lowerBound == start }
        return Excerpt(of: token?.range ?? start..<start, in: Array(source.utf8), reach: 60)
    }
}

extension Span {
    /// The tick or the cross before one row of feedback.
    static func mark(isRight: Bool) -> Span {
        isRight ? Span("  ✓ ", .good) : Span("  ✗ ", .bad)
    }
}
