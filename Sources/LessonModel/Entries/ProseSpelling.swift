import LessonSyntax

/// Prose with what only differs in its typing made alike, and optional vowel marks set apart.
struct ProseSpelling {
    /// The stroke that only stretches an Arabic word.
    private static let stretch: Unicode.Scalar = "\u{640}"

    /// Several signs in one, as a PDF has them, and letters that look like two others together.
    private static let ligatures: [String: String] = [
        "…": "...", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st",
        // Persian, Bengali and Thai.
        "\u{6C0}": "\u{647}\u{654}", "\u{986}": "\u{985}\u{9BE}", "\u{E41}": "\u{E40}\u{E40}",
        // Marathi's eyelash ra has two encodings. Without its joiner, this one is another sound.
        "र्\u{200D}य": "ऱ्य", "र्\u{200D}ह": "ऱ्ह",
    ]

    private let letters: String
    /// By the number of characters up to the one that bears them.
    private let vowelMarks: [Int: Set<Unicode.Scalar>]

    init(_ text: String) {
        var letters = String.UnicodeScalarView()
        var vowelMarks: [Int: Set<Unicode.Scalar>] = [:]
        var count = 0
        let spelt = Self.ligatures.reduce(text.withoutArabicShapes) {
            $0.replacing(bytes: $1.key, with: $1.value)
        }
        for character in spelt {
            let scalars = character.unicodeScalars
            if scalars.first != Self.stretch { count += 1 }
            for scalar in scalars where scalar != Self.stretch && !scalar.properties.isJoinControl {
                if scalar.isArabicVowelMark || scalar.isHebrewPoint {
                    vowelMarks[count, default: []].insert(scalar)
                } else {
                    letters.append(scalar.asOnAKeyboard)
                }
            }
        }
        // Unicode joins a hamza only to the yeh that has dots.
        self.letters = String(letters).replacing(bytes: "ى\u{654}", with: "ئ").inDevanagariStrokes
        self.vowelMarks = vowelMarks
    }

    /// Either may leave a vowel mark out, but two that differ make another word.
    func agrees(with other: ProseSpelling) -> Bool {
        letters == other.letters
            && vowelMarks.allSatisfy { place, marks in
                let theirs = other.vowelMarks[place] ?? []
                return marks.isSubset(of: theirs) || theirs.isSubset(of: marks)
            }
    }
}

extension Unicode.Scalar {
    /// What each half-width sign from U+FF61 on stands for.
    private static let wideKana: [Unicode.Scalar] = .init(
        """
        。「」、・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソ\
        タチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン\u{3099}\u{309A}
        """.unicodeScalars)

    fileprivate var isHebrewPoint: Bool {
        (0x591...0x5C7).contains(value) && properties.generalCategory == .nonspacingMark
    }

    /// What people type for a sign that their keyboard lacks, or has a twin of.
    fileprivate var asOnAKeyboard: Unicode.Scalar {
        switch self {
        case "\u{2010}"..."\u{2015}", "\u{5BE}": "-"
        case "₀"..."₉": Unicode.Scalar(UInt8(ascii: "0") + UInt8(value & 0xF))
        case "\u{FF61}"..."\u{FF9F}": Self.wideKana[Int(value - 0xFF61)]
        case "〜": "~"
        // With Hebrew's geresh and gershayim, and Bengali's visarga.
        case "\u{2BC}", "´", "\u{5F3}": "'"
        case "\u{5F4}": "\""
        case "\u{983}": ":"
        case "،", "，": ","
        case "؛": ";"
        case "؟": "?"
        // The micro sign, the final sigma, and the Persian kaf and yeh.
        case "\u{B5}": "\u{3BC}"
        case "\u{3C2}": "\u{3C3}"
        case "\u{6A9}": "\u{643}"
        case "\u{6CC}": "\u{64A}"
        default: asInLatinNumbers
        }
    }

    /// A digit, a sign of a number or a full-width form as Latin script writes it.
    package var asInLatinNumbers: Unicode.Scalar {
        if let digit = decimalDigit { return Unicode.Scalar(UInt8(ascii: "0") + UInt8(digit)) }
        switch self {
        case "\u{66B}": return "."
        case "\u{66A}": return "%"
        case "\u{2212}", "\u{2013}": return "-"
        // This comma groups digits or parts a list, and is never a decimal one.
        case "，": return self
        case "！"..."～": return Unicode.Scalar(UInt8(value - 0xFEE0))
        default: return self
        }
    }
}
