import LessonSyntax

/// Where a link leads.
struct LinkTarget {
    /// A target that was read, and the index after it.
    struct Match {
        var target: LinkTarget
        var end: Int
    }

    /// `[label]: address "title"`, and the index after its line.
    struct Definition {
        let label: String
        let target: LinkTarget
        let end: Int
    }

    // Without these bounds, a text of nothing but openers would take quadratic time.
    static let longestLabel: Int = 1000
    private static let longestAddressOrTitle: Int = 8192
    private static let deepestParentheses: Int = 32

    let address: Traced
    var title: Traced = []

    /// The HTML attributes, with `name` for the address.
    func attributes(_ name: String) -> Traced {
        var html = Traced(" \(name)=\"", at: address.first?.origin ?? 0)
        for cell in address {
            if cell.byte.isAlphanumeric || cell.byte.isOne(of: "-_.+!*'(),%#@?=;:/&$~") {
                html += [cell].escaped()
            } else {
                let hexDigits = Unicode.Scalar(cell.byte).codePoint.suffix(2)
                html.add("%\(hexDigits)", at: cell.origin)
            }
        }
        if let first = title.first {
            html.add("\" title=\"", at: first.origin)
            html += title.escaped(inAttribute: true)
        }
        html.add("\"")
        return html
    }

    /// What labels are matched by. Changing the case twice folds letters such as ẞ.
    static func key(ofLabel label: TracedSlice) -> String {
        label.string.collapsingSpaces.lowercased().uppercased()
    }

    /// The index after `[label]`.
    static func labelEnd(in text: Traced, at start: Int) -> Int? {
        guard text[at: start] == "[" else { return nil }
        return end(in: text, from: start + 1, closer: "]", refusing: "[", reach: longestLabel)
    }

    /// Reads `(address "title")`.
    static func inline(in text: Traced, at start: Int) -> Match? {
        guard text[at: start] == "(" else { return nil }
        let addressStart = text.skipping(from: start + 1, while: \.isSpace)
        guard let bare = destination(in: text, at: addressStart) else { return nil }
        let match = addingTitle(to: bare, in: text) ?? bare
        let closer = text.skipping(from: match.end, while: \.isSpace)
        return text[at: closer] == ")" ? Match(target: match.target, end: closer + 1) : nil
    }

    /// Reads `[label]: address "title"`.
    static func definition(in text: Traced, at start: Int) -> Definition? {
        // A footnote looks like a definition and is none.
        guard text[at: start + 1] != "^" else { return nil }
        guard let colon = labelEnd(in: text, at: start), text[at: colon] == ":" else { return nil }
        let label = key(ofLabel: text[start + 1..<colon - 1])
        let addressStart = text.skipping(from: colon + 1, while: \.isSpace)
        guard !label.isEmpty, let bare = destination(in: text, at: addressStart),
            bare.end > addressStart
        else { return nil }

        func definition(endingLineWith match: Match) -> Definition? {
            let end = text.skipping(from: match.end) { $0.isOne(of: " \t") }
            guard text[at: end] == "\n" else { return nil }
            return Definition(label: label, target: match.target, end: end + 1)
        }
        // What looks like a title on the next line may be the start of a paragraph.
        return addingTitle(to: bare, in: text).flatMap(definition(endingLineWith:))
            ?? definition(endingLineWith: bare)
    }

    private static func destination(in text: Traced, at start: Int) -> Match? {
        if text[at: start] == "<" {
            guard let end = end(in: text, from: start + 1, closer: ">", refusing: "<\n") else {
                return nil
            }
            return Match(target: LinkTarget(address: text[start + 1..<end - 1].unescaped), end: end)
        }
        var index = start
        var depth = 0
        while text[at: index] > 0x20, depth <= deepestParentheses {
            if text[at: index] == "(" {
                depth += 1
            } else if text[at: index] == ")" {
                guard depth > 0 else { break }
                depth -= 1
            }
            index += text.hasBackslashEscape(at: index) ? 2 : 1
        }
        guard depth == 0 else { return nil }
        return Match(target: LinkTarget(address: text[start..<index].unescaped), end: index)
    }

    /// `match` with the title that follows it, if one does.
    private static func addingTitle(to match: Match, in text: Traced) -> Match? {
        let start = text.skipping(from: match.end, while: \.isSpace)
        let opener = text[at: start]
        guard start > match.end, opener.isOne(of: "\"'(") else { return nil }
        let titleEnd =
            if opener == "(" {
                end(in: text, from: start + 1, closer: ")", refusing: "(")
            } else {
                end(in: text, from: start + 1, closer: Unicode.Scalar(opener), refusing: "")
            }
        guard let titleEnd else { return nil }
        let title = text[start + 1..<titleEnd - 1].unescaped
        return Match(target: LinkTarget(address: match.target.address, title: title), end: titleEnd)
    }

    /// The index after the next unescaped `closer`, unless a byte of `refusing` comes first.
    private static func end(
        in text: Traced, from start: Int, closer: Unicode.Scalar, refusing: StaticString,
        reach: Int = longestAddressOrTitle
    ) -> Int? {
        var index = start
        while index < min(text.count, start + reach), !text[index].byte.isOne(of: refusing) {
            if text[index].byte == closer { return index + 1 }
            index += text.hasBackslashEscape(at: index) ? 2 : 1
        }
        return nil
    }
}
