import LessonSyntax

extension Unicode.Scalar {
    private static let wideRanges: [ClosedRange<UInt32>] = wideScalarTable.description
        .split(whereSeparator: \.isWhitespace)
        .map { entry in
            let bounds = entry.split(separator: "-").compactMap { UInt32($0, radix: 16) }
            return bounds[0]...bounds[1]
        }

    /// The columns that a terminal gives the scalar, as `wcwidth` counts them.
    package var displayWidth: Int {
        // Everything before the first combining mark.
        if value < 0x300 { return 1 }
        // The letters of the Arabic and Devanagari alphabets are spared a table search.
        if (0x0621...0x064A).contains(value) || (0x0904...0x0939).contains(value) { return 1 }
        switch properties.generalCategory {
        case .nonspacingMark, .enclosingMark: return 0
        case .format: return isArabicNumberSign ? 1 : 0
        default: break
        }
        switch value {
        // Alphabets, punctuation and box drawing are common, and need no search.
        case ..<0x1100, 0x2000..<0x2300, 0x2500..<0x25FD: return 1
        // The vowels and final consonants of a Hangul syllable share its first letter's cell.
        case 0x1160...0x11FF, 0xD7B0...0xD7FF: return 0
        default: return Self.wideRanges.contains { $0.contains(value) } ? 2 : 1
        }
    }

    /// These format characters are drawn, unlike the others.
    private var isArabicNumberSign: Bool {
        (0x600...0x605).contains(value) || value == 0x6DD || value == 0x8E2
    }
}

extension StringProtocol {
    /// Terminals measure a cluster as the sum of its scalars.
    package var displayWidth: Int { String(self).widthOfScalars }
}

extension String {
    /// On a `String` itself, the loop needs no generic call for each scalar.
    fileprivate var widthOfScalars: Int { unicodeScalars.reduce(0) { $0 + $1.displayWidth } }
}
