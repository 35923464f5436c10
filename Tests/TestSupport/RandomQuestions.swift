import LessonModel

/// Sound questions of every kind, with texts that are hard on every format.
struct RandomQuestions {
    static let kinds: [Question.Kind?] = [
        nil, .multiple, .text, .number, .match, .cloze, .order, .spotBug, .fill, .open,
    ]

    private static let words = [
        "tea", "شاي", "चाय", "x=1", "a|b", "50%", "#1", "{b}", "~", "c:\\d", "it's", "\"q\"", "1",
        "2",
        "*star*", "[x]", "a->b", "x<y", "R&D", "skip", "hint", "!", "a_b", "é", "a,b", "→",
    ]

    var random: SeededRandom

    init(seed: UInt64) { random = SeededRandom(seed: seed) }

    private mutating func number(_ range: ClosedRange<Int>) -> Int {
        random.shuffle(Array(range))[0]
    }

    /// Plain texts that all differ.
    private mutating func texts(_ count: Int) -> [String] {
        random.shuffle(Self.words).prefix(count).map { word in
            number(0...1) == 0 ? word : "\(word) \(random.shuffle(Self.words)[0]) end"
        }
    }

    private mutating func html(_ count: Int) -> [String] {
        texts(count).map { text in
            let escaped = text.replacing("&", with: "&amp;").replacing("<", with: "&lt;")
            return number(0...3) == 0 ? "<code>\(escaped)</code>" : escaped
        }
    }

    private mutating func options() -> [Option] {
        html(number(3...5)).map { Option(text: $0, why: number(0...1) == 0 ? "" : html(1)[0]) }
    }

    mutating func next(_ kind: Question.Kind?) -> Question {
        var question = bare(kind)
        if number(0...1) == 0 { question.explanation = "<p>\(html(1)[0])</p>" }
        if number(0...2) == 0 { question.hints = html(2) }
        if number(0...2) == 0 { question.tags = ["basics"] }
        return question
    }

    private mutating func bare(_ kind: Question.Kind?) -> Question {
        let q = "<p>What of \(html(1)[0])?</p>"
        switch kind {
        case .multiple:
            let options = options()
            let correct = random.shuffle(Array(options.indices)).prefix(number(1...3)).sorted()
            return .multiple(q: q, options: options, correct: correct)
        case .text:
            return .text(TextTask(accept: texts(number(1...3))), q: q)
        case .number:
            let value = Double(number(-999...999)) / [1, 8, 1000][number(0...2)]
            return .number(NumberTask(value: value, tolerance: [0, 0.5][number(0...1)]), q: q)
        case .match:
            let count = number(3...5)
            let rights = html(count + number(0...2))
            let pairs = zip(html(count), rights).map { MatchTask.Pair(left: $0, right: $1) }
            return .match(MatchTask(pairs: pairs, distractors: Array(rights[count...])), q: q)
        case .cloze:
            let blanks = (0..<number(1...3)).map { _ in blank() }
            let text = blanks.indices.map { "\(html(1)[0]) {{\($0)}}" }.joined(separator: " ")
            return .cloze(ClozeTask(blanks: blanks), q: "<p>So \(text) it is.</p>")
        case .order:
            let steps = html(number(2...5))
            let ids = steps.indices.map { "step-\($0 + 1)" }
            let texts = Dictionary(uniqueKeysWithValues: zip(ids, steps))
            return .order(OrderTask(items: ids, itemText: texts), q: q)
        case .spotBug:
            let code = "let a = 1\nlet b = 2\nprint(a)"
            return .spotBug(.init(language: "swift", code: code, bugLines: [number(1...3)]), q: q)
        case .fill:
            let blanks = [FillTask.Blank(answers: ["let", "var"]), .init(answers: ["1 + 2"])]
            return .fill(
                .init(language: "swift", template: "{{0}} a = {{1}}", blanks: blanks), q: q)
        case .open:
            return .open(q: q, sample: "<p>\(html(1)[0])</p>")
        default:
            return Question(q: q, options: options(), answer: number(0...2))
        }
    }

    private mutating func blank() -> ClozeTask.Blank {
        let entries = texts(3)
        if number(0...1) == 0 { return .init(answers: Array(entries.prefix(2))) }
        return .init(answers: [entries[number(0...2)]], options: entries)
    }
}
