import LessonSyntax

/// A stretch of finished HTML, or a run of `*`, `_` or `~` that may yet become tags.
struct InlinePiece {
    var html: Traced
    var isTag: Bool = false
    /// What stands for an image inside another's description.
    var description: Traced = []
    var delimiter: Delimiter?
    var endTags: String = ""
    var startTags: [String] = []

    var finished: Traced {
        Traced(endTags, at: delimiter?.origin ?? 0) + html
            + Traced(startTags.reversed().joined(), at: delimiter?.origin ?? 0)
    }
}

struct Delimiter {
    let mark: UInt8
    let origin: Int32
    let length: Int
    let canOpen: Bool
    let canClose: Bool

    init(_ run: Range<Int>, in text: Traced) {
        (mark, origin, length) = (text[run.lowerBound].byte, text[run.lowerBound].origin, run.count)
        // As on GitHub, emphasis looks past the tildes beside it.
        let skipped: UInt8 = UInt8(ascii: "~")
        let before: Unicode.Scalar =
            text[..<run.lowerBound].dropLast(text[..<run.lowerBound].reversed().prefix { $0.byte == skipped }.count)
            .suffix(4).string.unicodeScalars.last ?? " "
        let after: Unicode.Scalar =
            text[run.upperBound...].drop { $0.byte == skipped }.prefix(4).string.unicodeScalars.first ?? " "
        func flanks(_ inner: Unicode.Scalar, _ outer: Unicode.Scalar) -> Bool {
            !inner.isWhiteSpace
                && (!inner.isPunctuation || outer.isWhiteSpace || outer.isPunctuation)
        }
        let (left, right, isAllowed): (Bool, Bool, Bool) = (
            flanks(after, before), flanks(before, after), mark != "~" || length <= 2
        )
        canOpen = isAllowed && left && (mark != "_" || !right || before.isPunctuation)
        canClose = isAllowed && right && (mark != "_" || !left || after.isPunctuation)
    }

    func pairs(with closer: Delimiter) -> Bool {
        let breaksRuleOfThree: Bool =
            (canClose || closer.canOpen) && (length + closer.length) % 3 == 0 && closer.length % 3 != 0
        return mark == closer.mark && (mark == "~" ? length == closer.length : !breaksRuleOfThree)
    }
}

extension [InlinePiece] {
    /// Pairs the delimiters at `places`, by CommonMark's rules.
    mutating func pairDelimiters(at places: ArraySlice<Int>) {
        var openers: [Int] = []
        // By the kind of closer, the piece below which it has no opener. It keeps the search linear.
        var floors: [Int: Int] = [:]
        for place in places {
            guard let closer = self[place].delimiter else { continue }
            let kind: Int = Int(closer.mark) * 6 + closer.length % 3 * 2 + (closer.canOpen ? 1 : 0)
            while closer.canClose, !self[place].html.isEmpty {
                let floor: Int = floors[kind] ?? 0
                guard
                    let depth = openers.indices.reversed().lazy.prefix(while: { [openers] in openers[$0] >= floor })
                        .first(where: { self[openers[$0]].delimiter?.pairs(with: closer) == true })
                else {
                    floors[kind] = place
                    break
                }
                let opener: Int = openers[depth]
                let used: Int = Swift.min(2, self[opener].html.count, self[place].html.count)
                let tag: String = closer.mark == "~" ? "del" : used == 2 ? "strong" : "em"
                self[opener].html.removeLast(used)
                self[place].html.removeLast(used)
                self[opener].startTags.append("<\(tag)>")
                self[place].endTags += "</\(tag)>"
                openers.removeSubrange((self[opener].html.isEmpty ? depth : depth + 1)...)
            }
            if closer.canOpen, !self[place].html.isEmpty { openers.append(place) }
        }
    }
}

extension Unicode.Scalar {
    fileprivate var isPunctuation: Bool {
        let kinds: [Unicode.GeneralCategory] = [
            .connectorPunctuation, .dashPunctuation, .openPunctuation, .closePunctuation, .initialPunctuation,
            .finalPunctuation, .otherPunctuation,
        ]
        return isASCII ? UInt8(value).isPunctuation : kinds.contains(properties.generalCategory)
    }
}
