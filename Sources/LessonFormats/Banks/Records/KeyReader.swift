import LessonSyntax

/// What the answers of a spreadsheet or of flat JSON are.
package enum AnswerStyle: String, CaseIterable, Sendable {
    case letter, text
    /// 1 or T for the option "True", and 0 or F for "False".
    case truth
    case fromZero = "from-0"
    case fromOne = "from-1"
}

/// Finds the options that each row's key names, and refuses to guess where it could be two.
struct KeyReader {
    /// How a file counts its options, and the line that proves it.
    struct Counting {
        let style: AnswerStyle
        let line: Int
    }

    /// Set if the user named no style, and the rows prove just one way of counting.
    let counting: Counting?
    /// The ways in which a key may be read.
    private let styles: [AnswerStyle]
    /// Whether a number could be counted from 0 as well as from 1.
    private let isCountingUnknown: Bool
    /// Whether some keys are plainly an option's text, so that a lone letter may be part of one.
    private let hasTextKeys: Bool

    init(_ rows: [QuestionRow], given: AnswerStyle?) {
        if let given {
            counting = nil
            styles = [given]
            isCountingUnknown = false
            hasTextKeys = false
            return
        }
        let proofs = [
            Self.proof(of: .fromZero, against: .fromOne, in: rows),
            Self.proof(of: .fromOne, against: .fromZero, in: rows),
        ].compactMap { $0 }
        if proofs.count == 1 {
            counting = proofs[0]
            styles = [.letter, .text, .truth, proofs[0].style]
        } else {
            counting = nil
            styles = AnswerStyle.allCases
        }
        isCountingUnknown = counting == nil
        hasTextKeys = rows.contains {
            $0.fits($0.key, as: .text) && $0.key.count > 1 && $0.key.wholeNumber == nil
        }
    }

    /// Only a key at the very edge, which fits one way of counting and nothing else, is a proof.
    private static func proof(
        of style: AnswerStyle, against other: AnswerStyle, in rows: [QuestionRow]
    ) -> Counting? {
        let proving = rows.first { row in
            row.fault == nil
                && row.keys.contains { key in
                    guard let number = key.wholeNumber else { return false }
                    guard number == 0 || number == row.options.count else { return false }
                    return row.fits(key, as: style)
                        && ![other, .text, .truth].contains { row.fits(key, as: $0) }
                }
        }
        return proving.map { Counting(style: style, line: $0.line) }
    }

    /// The numbers of the row's right options. There are none unless each key names one.
    ///
    /// - Throws: If a key can be read in ways that name different options.
    func answers(of row: QuestionRow) throws(BankError) -> Set<Int> {
        if let stated = row.statedAnswer { return [stated] }
        var answers: Set<Int> = []
        for key in row.keys {
            let candidates = Set(styles.flatMap { row.options(for: key, as: $0) })
            if row.fault == nil, let doubt = doubt(about: key, of: row, candidates: candidates) {
                let choices = AnswerStyle.allCases.map(\.rawValue).joined(separator: "|")
                throw BankError(
                    line: row.line,
                    message: "it is unclear whether the answer \(key.quoted) is \(doubt)",
                    help: "Say so with --answers \(choices).")
            }
            guard let answer = candidates.first else { return [] }
            answers.insert(answer)
        }
        return answers
    }

    /// The readings that the key leaves open, or `nil` if it is clear.
    private func doubt(about key: String, of row: QuestionRow, candidates: Set<Int>) -> String? {
        guard !candidates.isEmpty else { return nil }
        let textOrPosition = "an option's text or its position"
        if row.fits(key, as: .text) {
            return candidates.count > 1 ? textOrPosition : nil
        }
        if hasTextKeys {
            let mentioning = row.options(mentioning: key)
            if mentioning.count == 1, !candidates.contains(mentioning[0]) { return textOrPosition }
        }
        let isBareNumber = isCountingUnknown && key.wholeNumber != nil
        guard candidates.count > 1 || isBareNumber else { return nil }
        return row.fits(key, as: .truth)
            ? "a position, or true or false" : "counted from 0 or from 1"
    }
}
