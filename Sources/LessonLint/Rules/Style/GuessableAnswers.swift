import LessonSyntax

extension Rule {
    static let guessableAnswers: Rule = Rule(
        name: "guessable-answers", severity: .warning, isOnByDefault: false,
        summary:
            "Over a course, always picking the longest option, the shortest or one position scores better than chance explains.",
        reason:
            "Learners find the pattern and stop reading. It is reported when chance would do as well less than 1 time in 100, allowing for the number of strategies tried.",
        examples: [.guesses(bad: [1, 1, 1, 1, 1, 1, 1], good: [0, 1, 2, 1, 0, 2, 1])],
        check: .site { site, findings in
            for files in Dictionary(
                grouping: site.files.filter { !$0.guesses.isEmpty }, by: { $0.courseID + "\n" + $0.language }
            ).values {
                for strategy in strategies {
                    let tries: [(isWin: Bool, chance: Double)] = files.flatMap(\.guesses).compactMap { guess in
                        strategy.pick(guess.lengths).map { ($0 == guess.answer, 1 / Double(guess.lengths.count)) }
                    }
                    let (wins, expected): (Int, Double) = (
                        tries.count(where: \.isWin), tries.map(\.chance).reduce(0, +)
                    )
                    guard Double(wins) > expected,
                        chance(ofAtLeast: wins, among: tries.map(\.chance)) * Double(strategies.count) < 0.01
                    else { continue }
                    let file: Summary = files.first { $0.course != nil } ?? files[0]
                    findings.add(
                        "always picking the \(strategy.name) option wins \(wins) of \(tries.count) questions in this course, where chance wins \(Int(expected.rounded()))",
                        help: "Vary the right option's \(strategy.name.hasSuffix("est") ? "length" : "position").",
                        in: file, atKey: file.isLesson ? "quiz" : "final")
                }
            }
        })
}

/// Each picks an option from the options' lengths, or none where it cannot choose.
private let strategies: [(name: String, pick: @Sendable ([Int]) -> Int?)] =
    [
        ("longest", { only($0.max(), in: $0) }), ("shortest", { only($0.min(), in: $0) }), ("first", { _ in 0 }),
        ("second", { _ in 1 }), ("third", { $0.indices.dropFirst(2).first }), ("last", { $0.indices.last }),
    ]

private func only(_ length: Int?, in lengths: [Int]) -> Int? {
    lengths.count { $0 == length } == 1 ? lengths.firstIndex { $0 == length } : nil
}

/// The exact tail of a sum of unequal coin tosses.
private func chance(ofAtLeast wins: Int, among chances: [Double]) -> Double {
    // The last place gathers all outcomes with at least `wins`.
    var odds: [Double] = [1] + Array(repeating: 0, count: wins)
    for chance in chances {
        odds[wins] += odds[wins - 1] * chance
        for count in (0..<wins).reversed() {
            odds[count] = odds[count] * (1 - chance) + (count > 0 ? odds[count - 1] * chance : 0)
        }
    }
    return odds[wins]
}

extension Example {
    fileprivate static func guesses(bad: [Int], good: [Int]) -> Example {
        func quiz(_ answers: [Int]) -> String {
            "["
                + answers.map {
                    #"\#n  {"q": "?", "options": [{"text": "x"}, {"text": "y"}, {"text": "z"}], "answer": \#($0)}"#
                }.joined(separator: ",") + "]"
        }
        return .lesson(bad: #""quiz": ▸"# + quiz(bad), good: #""quiz": "# + quiz(good))
    }
}
