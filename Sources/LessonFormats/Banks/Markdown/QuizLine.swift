import LessonSyntax

/// A line of a quiz in Markdown.
///
/// Such files are written for the eye: a fence under an option is seldom indented as CommonMark
/// wants it. So their parts are found line by line, and only each part is read as Markdown.
struct QuizLine {
    /// What a line is to the quiz.
    enum Role: Equatable {
        case blank, rule, prose
        /// A line of a fence, its marks included.
        case code
        case heading(level: Int)
        /// A line such as `3. What is…` or `**Q3.** What is…`.
        case numbered
        case task(isTicked: Bool)
        case lettered(number: Int)
    }

    let number: Int
    let source: String
    private(set) var role: Role = .prose
    /// Without the marks of its role.
    private(set) var text: String
    /// Whether it stands in a `<details>`, where a heading starts no question.
    private(set) var isFolded: Bool = false

    /// Whether it opens a fence that runs into the next one, or to the end of the file.
    private(set) var opensUnclosedFence: Bool = false

    /// Whether it is taken for an option though its box is not quite one.
    private(set) var hasMistypedBox: Bool = false

    var isIndented: Bool { source.hasPrefix("  ") || source.hasPrefix("\t") }

    static func lines(of text: String) -> [QuizLine] {
        var lines: [QuizLine] = []
        var fence: (marks: Substring, start: Int)?
        var isFolded = false
        for (number, source) in zip(1..., text.lines) {
            var line = QuizLine(number: number, source: source, text: source.trimmed)
            let marks = line.text.prefix { $0 == "`" || $0 == "~" }
            if let open = fence {
                line.role = .code
                if marks.hasPrefix(open.marks), marks.count == line.text.count {
                    fence = nil
                } else if marks == open.marks {
                    lines[open.start].opensUnclosedFence = true
                }
            } else if marks.count >= 3, !line.text.dropFirst(marks.count).contains("`") {
                line.role = .code
                fence = (marks, lines.count)
            } else {
                line.readRole()
                if line.opensFenceInOption { fence = ("```", lines.count) }
                // A numbered heading is a question, even if the last `</details>` is missing.
                if line.isNumberedHeading { isFolded = false }
                if line.text.hasPrefix("<details") { isFolded = true }
            }
            line.isFolded = isFolded
            if line.role != .code, source.includes("</details>") { isFolded = false }
            lines.append(line)
        }
        if let fence { lines[fence.start].opensUnclosedFence = true }
        readMistypedBoxes(in: &lines)
        return lines
    }

    /// Only right beside an option is `- []` one too, and not a remark on an empty list.
    private static func readMistypedBoxes(in lines: inout [QuizLine]) {
        let neighbours = Array(zip(lines.indices, lines.indices.dropFirst()))
        for (known, other) in neighbours + neighbours.reversed().map({ ($1, $0) })
        where lines[known].isTask && lines[known].indent == lines[other].indent {
            lines[other].readMistypedBox()
        }
    }

    private mutating func readMistypedBox() {
        guard role == .prose, ["- [", "* [", "+ ["].contains(text.prefix(3)) else { return }
        let inside = text.dropFirst(3).prefix { $0 != "]" }
        let rest = text.dropFirst(3 + inside.count + 1)
        let mark = inside.filter { !$0.isWhitespace }.lowercased()
        guard ["", "x"].contains(mark), rest.first?.isWhitespace == true else { return }
        role = .task(isTicked: mark == "x")
        text = rest.trimmed
        hasMistypedBox = true
    }

    /// A blank line in its place.
    var blanked: QuizLine {
        var blank = QuizLine(number: number, source: "", text: "")
        blank.role = .blank
        blank.isFolded = isFolded
        return blank
    }

    var isHeading: Bool { if case .heading = role { true } else { false } }
    var isTask: Bool { if case .task = role { true } else { false } }
    var isTicked: Bool { role == .task(isTicked: true) }
    var isNumberedHeading: Bool { isHeading && text.withoutQuestionNumber != nil }

    private var opensFenceInOption: Bool {
        role != .prose && text.hasPrefix("```") && !text.dropFirst(3).contains("`")
    }

    private mutating func readRole() {
        let hashes = text.prefix { $0 == "#" }.count
        let solid = text.filter { !$0.isWhitespace }
        if text.isBlank {
            role = .blank
        } else if solid.count >= 3, Set(solid).count == 1, "-*_".contains(solid[solid.startIndex]) {
            role = .rule
        } else if (1...6).contains(hashes), text.dropFirst(hashes).first?.isWhitespace == true {
            role = .heading(level: hashes)
            text = text.dropFirst(hashes).trimmed
        } else if !readsOption(), !isIndented, text.withoutQuestionNumber != nil {
            role = .numbered
        }
    }

    private mutating func readsOption() -> Bool {
        let marker = text.prefix { "-*+.)0123456789".contains($0) }
        let isBold = marker.hasPrefix("**")
        let item = isBold ? text : text.dropFirst(marker.count).trimmed
        if !marker.isEmpty, ["[ ]", "[x]", "[X]"].contains(item.prefix(3)) {
            role = .task(isTicked: !item.hasPrefix("[ ]"))
            text = item.dropFirst(3).trimmed
            return true
        }
        guard marker.count <= 1 || isBold, let option = LetteredLine(item.withoutOpeningBold),
            !option.isTight || !marker.isEmpty
        else { return false }
        role = .lettered(number: option.number)
        text = option.text
        return true
    }
}

extension String {
    /// Without the marks of `**A.** Rome` or `**What is it?**`.
    var withoutOpeningBold: String {
        // In `***`, two of the marks overlap.
        let marks = ranges(ofBytes: "**", limit: 3)
        guard marks.first?.lowerBound == 0, let closing = marks.first(where: { $0.lowerBound >= 2 })
        else { return self }
        return slice(2..<closing.lowerBound) + slice(closing.upperBound..<utf8.count)
    }

    /// What follows `Q.` or `Question:`, or else all of it.
    var withoutQuestionWord: String {
        let label = prefix(while: \.isLetter)
        let rest = dropFirst(label.count)
        let isLabel = Column(String(label)) == .question && [". ", ": "].contains(rest.prefix(2))
        return isLabel ? rest.dropFirst().trimmed : self
    }

    /// What follows `3.`, `Q3.` or `Question 3:`, or `nil` if no such number opens the text.
    var withoutQuestionNumber: String? {
        let text = withoutOpeningBold.withoutInvisibleMarks
        let label = text.prefix { $0.isLetter }
        guard label.isEmpty || Column(String(label)) == .question else { return nil }
        let numbered = text.dropFirst(label.count).drop { $0 == " " || $0 == "#" }
        let rest = numbered.drop(while: \.isWholeNumber)
        guard rest.count < numbered.count else { return nil }
        let signs = rest.prefix { ".):-–．、 ".contains($0) }
        // "3 reasons" and "2.5 litres" open with no question's number.
        let isParted = signs.count > 1 || (signs.count == 1 && signs != " ")
        let isDecimal = signs.count == 1 && rest.dropFirst().first?.isWholeNumber == true
        guard rest.isEmpty || !label.isEmpty || (isParted && !isDecimal) else { return nil }
        // A minus after the number's own sign belongs to the question.
        let spaced = rest.drop { $0 == " " }
        return (spaced.first.map(".):-–．、".contains) == true ? spaced.dropFirst() : spaced).trimmed
    }
}
