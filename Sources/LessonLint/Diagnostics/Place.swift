import LessonSyntax

/// Where a rule found something. Lines and columns are only worked out for what is reported.
package enum Place: Sendable {
    case value(JSONNode)
    /// Bytes of a string's decoded text.
    case inside(JSONNode, Range<Int>)
    /// Bytes of the file's text.
    case source(Range<Int>)

    package static let startOfFile: Place = .source(0..<0)

    package var node: JSONNode? {
        switch self {
        case .value(let node), .inside(let node, _): node
        case .source: nil
        }
    }

    /// The bytes of a string's decoded text, for a place inside one.
    var rangeInString: Range<Int>? {
        if case .inside(_, let range) = self { range } else { nil }
    }

    /// Sorts places as they stand in the file, without reading it.
    var order: (inFile: Int, inString: Int) {
        switch self {
        case .value(let node): (node.range.lowerBound, -1)
        case .inside(let node, let range): (node.range.lowerBound, range.lowerBound)
        case .source(let range): (range.lowerBound, -1)
        }
    }

    /// A hash of the text of the question that the place is in, or nothing outside a question.
    ///
    /// Baselines hold it, so it must stay as it is.
    var anchor: String {
        guard let text = question?["q"].string else { return "" }
        return String(StableHash(of: [text]).hex.prefix(8))
    }

    /// The `anchor` of each place. A long question may have thousands, and is hashed once.
    static func anchors(of places: [Place]) -> [String] {
        var known: [Int?: String] = [:]
        return places.map { place in
            let question = place.question?.index
            let anchor = known[question] ?? place.anchor
            known[question] = anchor
            return anchor
        }
    }

    /// The question that the place is in.
    private var question: JSONNode? {
        guard let node else { return nil }
        // The deepest value of a question is `options/0/text`.
        let ancestors = sequence(first: node) { $0.exists ? $0.parent : nil }.prefix(4)
        // No question has this many keys, and searching a huge object for each fault is slow.
        return ancestors.first { $0.count < 20 && $0["q"].exists }
    }
}
