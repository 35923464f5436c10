extension Unicode.Scalar {
    /// A mark that steers text direction, or takes no room, and that nobody can see.
    @inlinable package var isInvisibleMark: Bool {
        switch value {
        case 0x061C, 0x200E, 0x200F: true  // Direction marks.
        case 0x202A...0x202E, 0x2066...0x2069: true  // Embeddings, overrides and isolates.
        case 0x00AD, 0x200B, 0x2060, 0xFEFF: true  // Hints on where a line may break.
        default: false
        }
    }

    /// Unicode's `White_Space`, without the search that `properties` makes.
    @inlinable package var isWhiteSpace: Bool {
        switch value {
        case 0x09...0x0D, 0x20, 0x85, 0xA0: true
        case 0x1680, 0x2000...0x200A, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000: true
        default: false
        }
    }

    /// A control character other than a tab or a line end.
    @inlinable package var isStrayControl: Bool {
        switch value {
        case 0..<0x20: !UInt8(value).isSpace
        case 0x7F...0x9F: true
        default: false
        }
    }

    /// A short vowel or its doubled form, the shadda, the sukun or the dagger alif.
    @inlinable package var isArabicVowelMark: Bool {
        (0x064B...0x0652).contains(value) || value == 0x0670
    }

    /// An embedding, an override or an isolate: it can make text show in another order.
    @inlinable package var reordersText: Bool {
        switch value {
        case 0x202A...0x202E, 0x2066...0x2069: true
        default: false
        }
    }

    /// Whether the scalar can hide or disguise text.
    @inlinable package var isSuspicious: Bool { isStrayControl || reordersText }

    /// A letter or a number of any script.
    package var isLetterOrNumber: Bool {
        if isASCII { return UInt8(truncatingIfNeeded: value).isAlphanumeric }
        // The commonest blocks are spared a table search.
        switch value {
        case 0x0621...0x064A, 0x0904...0x0939: return true  // The Arabic and Devanagari alphabets.
        case 0x064B...0x0652, 0x093E...0x094D: return false  // Their vowel signs.
        case 0xAB, 0xBB, 0x2000...0x206F: return false  // Quotation marks and dashes.
        default: break
        }
        switch properties.generalCategory {
        case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter:
            return true
        case .decimalNumber, .letterNumber, .otherNumber:
            return true
        default:
            return false
        }
    }

    /// Such as `U+200F`.
    package var codePoint: String {
        "U+" + String(value, radix: 16, uppercase: true).zeroPadded(toDigits: 4)
    }

    /// The value of a decimal digit in any script.
    package var decimalDigit: Int? {
        if isASCII {
            let byte = UInt8(value)
            return byte.isDigit ? Int(byte - UInt8(ascii: "0")) : nil
        }
        guard properties.numericType == .decimal else { return nil }
        return properties.numericValue.map { Int($0) }
    }
}
