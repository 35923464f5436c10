import LessonSyntax

extension Rule {
    static let guessableAnswers: Rule = .init(
        name: "guessable-answers",
        severity: .warning,
        isOnByDefault: false,
        summary: """
            Over a course, always picking the longest option, the shortest or one position scores \
            better than chance explains, or so much worse that the option can be ruled out.
            """,
        reason: """
            Learners find the pattern and stop reading. It is reported when chance would do as \
            well less than 1 time in 100, allowing for the number of strategies tried.
            """,
        examples: [.guesses(bad: [1, 1, 1, 1, 1, 1, 1], good: [0, 1, 2, 1, 0, 2, 1])],
        check: .site { site, findings in
            let quizzes = site.files.filter { !$0.guesses.isEmpty }
            let courses = Dictionary(grouping: quizzes) { [$0.courseID, $0.language] }
            for files in courses.values {
                for strategy in Strategy.allCases {
                    play(strategy, on: files, findings: &findings)
                }
            }
        })
}

/// A way to pick an option without reading it.
private enum Strategy: String, CaseIterable {
    case longest, shortest, first, second, third, last

    /// What an author has to vary to defeat it.
    var telltale: String {
        switch self {
        case .longest, .shortest: "length"
        case .first, .second, .third, .last: "position"
        }
    }

    /// The option that it picks, given the options' lengths, or nil where it cannot choose.
    func pick(among lengths: [Int]) -> Int? {
        func onlyOption(ofLength length: Int?) -> Int? {
            let options = lengths.indices.filter { lengths[$0] == length }
            return options.count == 1 ? options[0] : nil
        }
        return switch self {
        case .longest: onlyOption(ofLength: lengths.max())
        case .shortest: onlyOption(ofLength: lengths.min())
        case .first: 0
        case .second: 1
        case .third: lengths.count > 2 ? 2 : nil
        case .last: lengths.indices.last
        }
    }
}

/// Reports a strategy that does too well on the files of one course in one language.
private func play(_ strategy: Strategy, on files: [Summary], findings: inout SiteFindings) {
    var wins = 0
    var chances: [Double] = []
    for guess in files.flatMap(\.guesses) {
        guard let pick = strategy.pick(among: guess.lengths) else { continue }
        if pick == guess.answer { wins += 1 }
        chances.append(1 / Double(guess.lengths.count))
    }
    let expectedWins = chances.reduce(0, +)
    let isLucky = Double(wins) > expectedWins
    // An option that is hardly ever right can be ruled out unread, which also beats chance.
    guard isLucky || (Double(wins) < expectedWins / 2 && strategy.telltale == "length") else {
        return
    }
    let odds = WinOdds(chances: chances[...])
    let tail = isLucky ? odds.chance(of: wins...) : odds.chance(of: ...wins)
    // Each strategy that is tried is one more chance of a fluke.
    let flukeChance = tail * Double(Strategy.allCases.count)
    guard flukeChance < 0.01 else { return }

    let file = files.first { $0.course != nil } ?? files[0]
    let message = """
        always picking the \(strategy.rawValue) option wins \(isLucky ? "" : "only ")\(wins) of \
        \(chances.count) questions in this course, where chance wins \(Int(expectedWins.rounded()))
        """
    findings.add(
        message,
        help: "Vary the right option's \(strategy.telltale).",
        in: file,
        atKey: file.isLesson ? "quiz" : "final")
}

extension Example {
    /// Quizzes with these answers.
    fileprivate static func guesses(bad: [Int], good: [Int]) -> Example {
        func quiz(_ answers: [Int]) -> String {
            let options = #"[{"text": "x"}, {"text": "y"}, {"text": "z"}]"#
            let questions = answers.map {
                #"\#n  {"q": "?", "options": \#(options), "answer": \#($0)}"#
            }
            return "[" + questions.joined(separator: ",") + "]"
        }
        return .lesson(bad: #""quiz": ▸"# + quiz(bad), good: #""quiz": "# + quiz(good))
    }
}
