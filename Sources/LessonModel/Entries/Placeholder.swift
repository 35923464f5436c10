import LessonSyntax

/// A `{{0}}` that stands for a blank, in a `fill`'s template or in a cloze's text.
package struct Placeholder: Sendable, Hashable {
    /// An index into the blanks. It is held to 32 bits, so that adding to it cannot overflow.
    package let blank: Int
    /// In the text's UTF-8.
    package let range: Range<Int>
}

extension String {
    /// In the order of the text.
    package var placeholders: [Placeholder] {
        let closing = "}}".utf8
        return ranges(ofBytes: "{{").compactMap { opening in
            let rest = utf8.dropFirst(opening.upperBound)
            let digits = rest.prefix(while: \.isDigit)
            guard !digits.isEmpty, rest[digits.endIndex...].starts(with: closing) else {
                return nil
            }
            let number = Int32(String(decoding: digits, as: UTF8.self)) ?? .max
            let end = opening.upperBound + digits.count + closing.count
            return Placeholder(blank: Int(number), range: opening.lowerBound..<end)
        }
    }

    /// With each placeholder replaced.
    package func filled(with entry: (_ blank: Int) -> String) -> String {
        var text = ""
        var offset = 0
        for placeholder in placeholders {
            text += slice(offset..<placeholder.range.lowerBound)
            text += entry(placeholder.blank)
            offset = placeholder.range.upperBound
        }
        return text + slice(offset..<utf8.count)
    }

    /// This HTML with an entity in each placeholder, so that it reads the same and has no blank.
    package var escapingPlaceholders: String { filled { "&#123;{\($0)}}" } }

    /// With each placeholder as a learner sees it, such as `___1___`.
    package var showingBlanks: String { filled { "___\($0 + 1)___" } }
}

extension Item.Problem {
    /// The problems of blanks with these answers, each of which must have a place in `text`.
    static func inBlanks(_ answers: [[String]], of text: String) -> [Item.Problem] {
        let placeholders = text.placeholders
        if placeholders.isEmpty, answers.isEmpty { return [.noBlanks] }
        var problems: [Item.Problem] = []
        for placeholder in placeholders where placeholder.blank >= answers.count {
            problems.append(.placeholderWithoutBlank(placeholder, blankCount: answers.count))
        }
        let used = Set(placeholders.map(\.blank))
        for (index, listed) in answers.enumerated() {
            if !used.contains(index) { problems.append(.blankWithoutPlaceholder(index)) }
            if listed.isEmpty { problems.append(.blankWithoutAnswers(index)) }
        }
        return problems
    }
}
