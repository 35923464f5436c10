import LessonSyntax

extension Unicode.Scalar {
    private static let wideRanges: [ClosedRange<UInt32>] = wideScalarTable.description.split { $0 == " " || $0 == "\n" }
        .map { entry in
            let bounds: [UInt32] = entry.split(separator: "-").compactMap { UInt32($0, radix: 16) }
            return bounds[0]...bounds[1]
        }

    /// The columns that a terminal gives the scalar, as `wcwidth` counts them.
    package var displayWidth: Int {
        if value < 0x300 { return 1 }
        switch properties.generalCategory {
        case .nonspacingMark, .enclosingMark: return 0
        case .format: return (0x600...0x605).contains(value) || value == 0x6DD || value == 0x8E2 ? 1 : 0
        default: break
        }
        if value < 0x1100 || (0x2000..<0x2300).contains(value) || (0x2500..<0x25FD).contains(value) { return 1 }
        // The vowels and final consonants of a Hangul syllable share its first letter's cell.
        if (0x1160...0x11FF).contains(value) || (0xD7B0...0xD7FF).contains(value) { return 0 }
        return Self.wideRanges.contains { $0.contains(value) } ? 2 : 1
    }
}

extension StringProtocol {
    /// Terminals measure a cluster as the sum of its scalars.
    package var displayWidth: Int { unicodeScalars.reduce(0) { $0 + $1.displayWidth } }
}
