import LessonLocale
import LessonModel
import LessonRendering
import LessonSyntax

extension Layout {
    /// The learner's code beside the solution, or above it where the two do not fit side by side.
    func comparison(of code: String, withSolutionOf item: Item) -> [Line] {
        guard let solution = item.asExercise.flatMap({ Self.solutionFiles(of: $0).first }) else {
            return []
        }
        let written = item.interpretedLanguage ?? .swift
        let own = Self.listing(code, in: written)
        let model = Self.listing(solution.text, in: written)
        let titles = [Phrase.yourCode, .solution].map { Line($0[language], .strong) }
        let left = [titles[0]] + own
        let right = [titles[1]] + model
        let divider = Span(" │ ", .gutter)
        let leftWidth = left.map(\.width).max() ?? 0
        // A terminal could not keep two columns apart where it reorders or measures their text.
        let isPlain = (left + right).allSatisfy { $0.plainText.allSatisfy(\.isASCII) }
        guard isPlain, leftWidth + divider.width + (right.map(\.width).max() ?? 0) <= width else {
            return [
                titled(.yourCode, own.indented(by: 4)), titled(.solution, model.indented(by: 4)),
            ].spaced
        }
        return (0..<max(left.count, right.count)).map { row in
            let first = left.dropFirst(row).first ?? .blank
            let gap = Span(String(repeating: " ", count: leftWidth - first.width))
            return Line(first.spans + [gap, divider] + (right.dropFirst(row).first?.spans ?? []))
        }
    }

    /// Without the comment at the top, which holds the task.
    private static func listing(_ code: String, in language: GradedLanguage) -> [Line] {
        let lines = code.lines.drop { $0.isBlank || $0.hasPrefix(language.commentMark) }
        let text = lines.joined(separator: "\n").replacing(bytes: "\t", with: "    ")
        return Line.highlighting(text.trimmed, language: language.rawValue)
    }
}
