import LessonSyntax

/// A stretch of finished HTML, or a run of `*`, `_` or `~` that may yet become tags.
struct InlinePiece {
    var html: Traced
    var isTag: Bool = false
    /// What stands for an image inside another's description.
    var description: Traced = []
    var delimiter: Delimiter?
    /// The tags that the run's marks have become, innermost first.
    var endTags: String = ""
    var startTags: [String] = []

    /// The HTML with the tags. Marks that found no partner stay between them as text.
    var finished: Traced {
        guard let origin = delimiter?.origin else { return html }
        var finished = Traced(endTags, at: origin)
        finished += html
        finished.add(startTags.reversed().joined(), at: origin)
        return finished
    }
}

/// A run of `*`, `_` or `~`, and what its neighbours allow it to do.
struct Delimiter {
    let mark: UInt8
    let origin: Int32
    let length: Int
    let canOpen: Bool
    let canClose: Bool

    init(_ run: Range<Int>, in text: Traced) {
        mark = text[run.lowerBound].byte
        origin = text[run.lowerBound].origin
        length = run.count

        // As on GitHub, emphasis looks past the tildes beside it. Four bytes hold any scalar.
        let textBefore = text[..<run.lowerBound].droppingLast { $0 == "~" }.suffix(4)
        let textAfter = text[run.upperBound...].drop { $0.byte == "~" }.prefix(4)
        let before = textBefore.string.unicodeScalars.last ?? " "
        let after = textAfter.string.unicodeScalars.first ?? " "
        let flanksLeft = Self.flanks(after, outside: before)
        let flanksRight = Self.flanks(before, outside: after)

        if mark == "~", length > 2 {
            canOpen = false
            canClose = false
        } else if mark == "_" {
            // An underscore inside a word is text, as in snake_case.
            canOpen = flanksLeft && (!flanksRight || before.isPunctuation)
            canClose = flanksRight && (!flanksLeft || after.isPunctuation)
        } else {
            canOpen = flanksLeft
            canClose = flanksRight
        }
    }

    private static func flanks(_ inside: Unicode.Scalar, outside: Unicode.Scalar) -> Bool {
        guard !inside.isWhiteSpace else { return false }
        return !inside.isPunctuation || outside.isWhiteSpace || outside.isPunctuation
    }

    func pairs(with closer: Delimiter) -> Bool {
        guard mark == closer.mark else { return false }
        if mark == "~" { return length == closer.length }
        // CommonMark's "rule of three", which keeps `*a**b*` one emphasis.
        guard canClose || closer.canOpen else { return true }
        return !(length + closer.length).isMultiple(of: 3) || closer.length.isMultiple(of: 3)
    }

    /// The element that `count` of these marks stand for.
    fileprivate func element(ofMarks count: Int) -> String {
        if mark == "~" { return "del" }
        return count == 2 ? "strong" : "em"
    }
}

/// Closers of one class pair with the same openers.
private struct CloserClass: Hashable {
    let mark: UInt8
    let lengthModuloThree: Int
    let canOpen: Bool

    init(_ closer: Delimiter) {
        mark = closer.mark
        lengthModuloThree = closer.length % 3
        canOpen = closer.canOpen
    }
}

extension [InlinePiece] {
    /// Pairs the delimiters at `places`, by CommonMark's rules.
    mutating func pairDelimiters(at places: ArraySlice<Int>) {
        var openers: [Int] = []
        // The piece below which a class of closer has no opener. It keeps the search linear.
        var floors: [CloserClass: Int] = [:]
        for place in places {
            guard let closer = self[place].delimiter else { continue }
            let closerClass = CloserClass(closer)
            while closer.canClose, !self[place].html.isEmpty {
                let floor = floors[closerClass] ?? 0
                guard let depth = depth(ofOpenerFor: closer, in: openers, floor: floor) else {
                    floors[closerClass] = place
                    break
                }
                let opener = openers[depth]
                turnIntoTags(opener: opener, closer: place, delimiter: closer)
                // What lies between the two can no longer open anything.
                let isUsedUp = self[opener].html.isEmpty
                openers.removeSubrange((isUsedUp ? depth : depth + 1)...)
            }
            if closer.canOpen, !self[place].html.isEmpty {
                openers.append(place)
            }
        }
    }

    private func depth(ofOpenerFor closer: Delimiter, in openers: [Int], floor: Int) -> Int? {
        for depth in openers.indices.reversed() {
            guard openers[depth] >= floor else { return nil }
            if self[openers[depth]].delimiter?.pairs(with: closer) == true { return depth }
        }
        return nil
    }

    private mutating func turnIntoTags(opener: Int, closer: Int, delimiter: Delimiter) {
        let used = Swift.min(2, self[opener].html.count, self[closer].html.count)
        let element = delimiter.element(ofMarks: used)
        self[opener].html.removeLast(used)
        self[closer].html.removeLast(used)
        self[opener].startTags.append("<\(element)>")
        self[closer].endTags += "</\(element)>"
    }
}

extension Unicode.Scalar {
    fileprivate var isPunctuation: Bool {
        if isASCII { return UInt8(value).isPunctuation }
        switch properties.generalCategory {
        case .connectorPunctuation, .dashPunctuation, .openPunctuation, .closePunctuation,
            .initialPunctuation, .finalPunctuation, .otherPunctuation, .currencySymbol, .mathSymbol,
            .modifierSymbol, .otherSymbol:
            return true
        default:
            return false
        }
    }
}
