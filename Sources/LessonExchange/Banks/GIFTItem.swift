import LessonSyntax

/// A question, a description or a category in Moodle's GIFT format.
package struct GIFTItem: Sendable {
    package enum Kind: String, Sendable {
        case category, description, essay, numerical, matching, broken
        case multipleChoice = "multiple-choice"
        case trueFalse = "true-or-false"
        case shortAnswer = "short-answer"
    }

    package struct Answer: Sendable {
        package let isMarkedRight: Bool
        /// The percentage of the mark that it earns, where the file says.
        package let weight: Double?
        package let text: BankText
        /// For true or false, that for a wrong answer and then that for a right one.
        package let feedback: [BankText]
    }

    package let line: Int
    package private(set) var kind: Kind = .description
    package private(set) var id: String?
    package private(set) var tags: [String] = []
    package private(set) var title: String?
    package private(set) var stem: BankText = BankText(text: "")
    package private(set) var answers: [Answer] = []
    package private(set) var generalFeedback: BankText?

    /// Blank lines part the items.
    package static func items(in text: String) -> [GIFTItem] {
        var items: [GIFTItem] = []
        var (lines, comments, start): ([String], String, Int) = ([], "", 0)
        for (number, line) in zip(1..., text.lines + [""]) {
            let bare: String = line.withoutInvisibleMarks.trimmed
            if bare.hasPrefix("//") {
                comments += bare
            } else if bare.hasPrefix("$CATEGORY:"), lines.isEmpty {
                items.append(GIFTItem(line: number, kind: .category, title: bare.dropFirst("$CATEGORY:".count).trimmed))
            } else if !bare.isEmpty {
                if lines.isEmpty { start = number }
                lines.append(line)
            } else {
                if !lines.isEmpty {
                    items.append(
                        GIFTItem(GIFTText(lines.joined(separator: "\n").trimmed), comments: comments, line: start))
                }
                (lines, comments) = ([], "")
            }
        }
        return items
    }
}

extension GIFTItem {
    private init(_ whole: GIFTText, comments: String, line: Int) {
        self.line = line
        func labels(_ name: String) -> [String] {
            comments.split(separator: "[").filter { $0.hasPrefix(name) }.map {
                $0.dropFirst(name.count).prefix { $0 != "]" }.trimmed
            }
        }
        (id, tags) = (labels("id:").first, labels("tag:"))
        var text: GIFTText = whole
        if let (before, named) = text.split(at: "::"), before.isBlank, let (name, rest) = named.split(at: "::") {
            (title, text) = (name.value(.plain).text, rest)
        }
        guard let (before, opened) = text.split(at: "{"), let (inside, after) = opened.split(at: "}"), !before.has("}"),
            !inside.has("{"), !after.has("{")
        else {
            (kind, stem) = (text.has("{") || text.has("}") ? .broken : .description, text.value(.moodle))
            return
        }
        stem = (after.isBlank ? before : GIFTText(before.source.trimmed + " _____ " + after.source.trimmed)).value(
            .moodle)
        let (listed, general): (GIFTText, GIFTText?) = inside.split(at: "####") ?? (inside, nil)
        generalFeedback = general?.value(stem.format)
        readAnswers(GIFTText(listed.source.trimmed))
    }

    private mutating func readAnswers(_ list: GIFTText) {
        let isNumerical: Bool = list.source.hasPrefix("#")
        let pieces: [GIFTText] = GIFTText(String(list.source.dropFirst(isNumerical ? 1 : 0))).pieces(startingAt: "=~")
            .filter { !$0.isBlank }
        answers = pieces.map { piece in
            let mark: UInt8 = piece.source.utf8.first ?? 0
            var rest: String = piece.source.slice((mark.isOne(of: "=~") ? 1 : 0)..<piece.source.utf8.count).trimmed
            let number: Substring = rest.dropFirst().prefix { "-.0123456789".contains($0) }
            let weight: Double? = rest.hasPrefix("%\(number)%") ? Double(number) : nil
            if weight != nil { rest.removeFirst(number.count + 2) }
            let parts: [GIFTText] = GIFTText(rest).pieces(startingAt: "#")
            let feedback: [BankText] = parts.dropFirst().map {
                GIFTText($0.source.slice(1..<$0.source.utf8.count)).value(stem.format)
            }
            return Answer(
                isMarkedRight: mark != "~", weight: weight, text: parts[0].value(stem.format), feedback: feedback)
        }
        let isMarked: Bool = list.source.utf8.first?.isOne(of: "=~") == true
        if isNumerical || list.isBlank {
            kind = isNumerical ? .numerical : .essay
        } else if !isMarked, answers.count > 1 {
            kind = .broken
        } else if answers.contains(where: { !$0.isMarkedRight }) {
            kind = .multipleChoice
        } else if !isMarked, ["T", "F", "TRUE", "FALSE"].contains(answers[0].text.text.uppercased()) {
            kind = .trueFalse
        } else {
            kind = pieces.allSatisfy { $0.has("->") } ? .matching : .shortAnswer
        }
    }
}

/// GIFT source, in which a backslash takes the meaning from the sign after it.
private struct GIFTText {
    let source: String

    init(_ source: String) { self.source = source }

    var isBlank: Bool { source.isBlank }

    func has(_ sign: StaticString) -> Bool { split(at: sign) != nil }

    private func offsets(where matches: (Bytes, Int) -> Bool) -> [Int] {
        source.withBytes { bytes in
            sequence(first: 0) {
                $0 + (bytes[orZero: $0] == "\\" && bytes[orZero: $0 + 1].isOne(of: "\\:#={}~") ? 2 : 1)
            }.prefix { $0 < bytes.count }.filter { matches(bytes, $0) }
        }
    }

    func split(at sign: StaticString) -> (GIFTText, GIFTText)? {
        offsets { $0.has(sign, at: $1) }.first.map {
            (GIFTText(source.slice(0..<$0)), GIFTText(source.slice($0 + sign.utf8CodeUnitCount..<source.utf8.count)))
        }
    }

    /// What stands before the first of the signs, and then a piece from each.
    func pieces(startingAt signs: StaticString) -> [GIFTText] {
        let starts: [Int] = [0] + offsets { $0[$1].isOne(of: signs) }
        return zip(starts, starts.dropFirst() + [source.utf8.count]).map { GIFTText(source.slice($0..<$1)) }
    }

    func value(_ inherited: BankText.Format) -> BankText {
        var text: String = source.trimmed
        let own: BankText.Format? = BankText.Format.allCases.first { text.utf8.starts(with: "[\($0.rawValue)]".utf8) }
        if let own { text = text.slice(own.rawValue.count + 2..<text.utf8.count).trimmed }
        let format: BankText.Format = own ?? inherited
        if format == .moodle || format == .plain { text = text.lines.map(\.trimmed).joined(separator: " ") }
        var (bytes, rest): ([UInt8], ArraySlice<UInt8>) = ([], Array(text.utf8)[...])
        while let byte = rest.popFirst() {
            let isEscape: Bool = byte == "\\" && rest.first?.isOne(of: "\\:#={}~n") == true
            bytes.append(isEscape ? rest.popFirst().map { $0 == "n" ? 0x0A : $0 } ?? byte : byte)
        }
        return BankText(text: String(decoding: bytes, as: UTF8.self), format: format)
    }
}
