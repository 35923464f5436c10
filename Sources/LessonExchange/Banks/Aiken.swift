import LessonSyntax

/// A line of the Aiken format: a question, its options as `A.` or `A)`, and `ANSWER: A`.
enum AikenLine {
    case option(letter: UInt8, text: String)
    case answer(String)
    case text

    init(_ line: String) {
        let bytes: [UInt8] = Array(line.withoutInvisibleMarks.collapsingSpaces.utf8.prefix(8))
        if let colon = line.firstIndex(of: ":"), line[..<colon].withoutInvisibleMarks.trimmed.lowercased() == "answer" {
            self = .answer(line[colon...].dropFirst().withoutInvisibleMarks.trimmed)
        } else if bytes.count > 2, bytes[0].isLetter, bytes[1].isOne(of: ".)"), bytes[2] == " " {
            self = .option(letter: bytes[0].lowercased, text: line.withoutInvisibleMarks.trimmed.dropFirst(2).trimmed)
        } else {
            self = .text
        }
    }

    var isAnswer: Bool { if case .answer = self { true } else { false } }
    var isOption: Bool { if case .option = self { true } else { false } }
}

extension QuestionBank {
    mutating func addAiken(_ text: String) {
        var (stem, options, start): ([String], [(letter: UInt8, text: String)], Int) = ([], [], 1)
        for (number, line) in zip(1..., text.lines) where !line.isBlank {
            switch AikenLine(line) {
            case .option(let letter, let text) where !stem.isEmpty && (letter == "a" || !options.isEmpty):
                options.append((letter, text))
            case .answer(let key):
                let letters: [UInt8] = key.lowercased().utf8.filter { !$0.isOne(of: " .),;") }
                if Set(options.map(\.letter)).count < options.count {
                    leaveOut("a broken question (two options have one letter)", at: start)
                } else if letters.count == 1, let answer = options.firstIndex(where: { $0.letter == letters[0] }) {
                    add(
                        BankText(text: stem.joined(separator: "\n"), format: .plain),
                        choices: options.map { Choice(text: BankText(text: $0.text, format: .plain)) }, answer: answer,
                        id: nil, at: start)
                } else {
                    let isSeveral: Bool = letters.count > 1 && letters.allSatisfy(options.map(\.letter).contains)
                    leaveOut(
                        isSeveral
                            ? "a question with several right answers"
                            : "a broken question (the answer \(key.quoted) is no option's letter)",
                        at: stem.isEmpty ? number : start)
                }
                (stem, options) = ([], [])
            default:
                if !options.isEmpty { leaveOut("a broken question (no ANSWER line follows its options)", at: start) }
                if !options.isEmpty || stem.isEmpty { (stem, options, start) = ([], [], number) }
                stem.append(line)
            }
        }
        if !stem.isEmpty { leaveOut("a broken question (it has no ANSWER line)", at: start) }
    }
}
