import LessonSyntax

extension String {
    var hasDevanagari: Bool { unicodeScalars.contains(where: \.isDevanagari) }

    /// The same for all the ways to type Devanagari that look the same.
    ///
    /// A typewriter's layout builds ओ from अ, ा and े, and takes a syllable's signs in any order.
    /// Unicode's normal forms keep those apart.
    var inDevanagariStrokes: String {
        guard hasDevanagari else { return self }
        // Half a letter and a stem are the whole letter.
        let whole = replacing(bytes: "\u{94D}\u{93E}", with: "")
        var strokes: [Unicode.Scalar] = []
        var signs: [Unicode.Scalar] = []
        for stroke in whole.unicodeScalars.flatMap(\.strokes.unicodeScalars) {
            if stroke.isSignOfSyllable {
                signs.append(stroke)
            } else {
                strokes += signs.inOneOrder + [stroke]
                signs = []
            }
        }
        // A space may stand before a danda.
        return String(scalars: strokes + signs.inOneOrder).replacing(bytes: " |", with: "|")
    }
}

extension [Unicode.Scalar] {
    /// The nukta comes first, since a letter may have it built in.
    fileprivate var inOneOrder: [Unicode.Scalar] {
        filter { $0 == .nukta } + filter { $0 != .nukta }.sorted()
    }
}

extension Unicode.Scalar {
    fileprivate static let nukta: Unicode.Scalar = "\u{93C}"

    fileprivate var isDevanagari: Bool { (0x900...0x97F).contains(value) }

    /// The anusvara, the nukta or a vowel sign.
    fileprivate var isSignOfSyllable: Bool {
        self == "\u{902}" || self == .nukta || (0x93E...0x94C).contains(value)
    }

    fileprivate var strokes: String {
        switch self {
        case "आ": "अ\u{93E}"
        case "ऑ": "अ\u{93E}\u{945}"
        case "ओ": "अ\u{93E}\u{947}"
        case "औ": "अ\u{93E}\u{948}"
        case "ॲ": "अ\u{945}"
        case "ऍ": "ए\u{945}"
        case "ऐ": "ए\u{947}"
        // The signs of ऑ, ओ and औ.
        case "\u{949}": "\u{93E}\u{945}"
        case "\u{94B}": "\u{93E}\u{947}"
        case "\u{94C}": "\u{93E}\u{948}"
        // The chandrabindu is a chandra and a dot, and the visarga looks like a colon.
        case "\u{901}": "\u{945}\u{902}"
        case "\u{903}": ":"
        case "।": "|"
        case "॥": "||"
        default: String(self)
        }
    }
}
