import LessonLocale
import LessonSyntax

/// A line such as `A. Rome`, `(b) Oslo` or `ج: دبي`.
struct LetteredLine {
    /// What all the labels of one list have in common.
    struct Style: Equatable {
        let isLowercase: Bool
        let sign: Character
    }

    /// A is 1.
    let number: Int
    let style: Style
    let text: String
    /// Whether no space follows the label, as in `A.3` and in "e.g.".
    let isTight: Bool

    init?(_ line: String) {
        var rest = line.withoutInvisibleMarks.trimmed.unicodeScalars[...]
        if rest.first == "(" { rest.removeFirst() }
        guard let letter = rest.popFirst(), let number = Self.number(ofLetter: String(letter))
        else { return nil }
        // The fifth Arabic label is written with a stroke after it.
        if rest.first == "\u{640}" { rest.removeFirst() }
        guard let sign = rest.popFirst(), ".):：".unicodeScalars.contains(sign) else { return nil }
        self.number = number
        style = Style(isLowercase: letter.properties.isLowercase, sign: Character(sign))
        text = String(rest).trimmed
        isTight = rest.first.map { !$0.properties.isWhitespace } ?? false
    }

    static func number(ofLetter letter: String) -> Int? {
        let lowercase = letter.lowercased().replacing(bytes: "\u{640}", with: "")
        guard lowercase.count == 1, let character = lowercase.first else { return nil }
        for alphabet in Language.allWords.optionAlphabets {
            if let index = alphabet.firstIndex(of: character) {
                return alphabet.distance(from: alphabet.startIndex, to: index) + 1
            }
        }
        return nil
    }
}
