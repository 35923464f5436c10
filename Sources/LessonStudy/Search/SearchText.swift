import LessonSyntax

extension String {
    /// As a search compares it: in lowercase, and without what writers add or leave out at will.
    package var foldedForSearch: String {
        String(scalars: lowercased().unicodeScalars.compactMap(\.foldedForSearch))
    }

    /// The parts of a query, each of which has to be found.
    package var searchTerms: [String] {
        foldedForSearch.split(whereSeparator: \.isWhitespace).map(String.init)
    }
}

extension Unicode.Scalar {
    fileprivate var foldedForSearch: Unicode.Scalar? {
        if isASCII { return self }
        if isInvisibleMark || isArabicVowelMark { return nil }
        if let digit = decimalDigit { return Unicode.Scalar(UInt8(ascii: "0") + UInt8(digit)) }
        switch self {
        // Arabic's stretching stroke, the joiners, and Hindi's nukta.
        case "\u{640}", "\u{200C}", "\u{200D}", "\u{93C}":
            return nil
        case "أ", "إ", "آ": return "ا"
        case "ى": return "ي"
        case "ة": return "ه"
        // The chandrabindu is often written as an anusvara.
        case "\u{901}": return "\u{902}"
        // The letters that have their nukta built in.
        case "\u{958}"..."\u{95F}": return Array("कखगजडढफय".unicodeScalars)[Int(value - 0x958)]
        case "’": return "'"
        default: return self
        }
    }
}
