extension Unicode.Scalar {
    /// A mark that steers text direction, or takes no room, and that nobody can see or type on purpose.
    @inlinable package var isInvisibleMark: Bool {
        switch value {
        case 0x061C, 0x200B, 0x200E, 0x200F, 0x202A...0x202E, 0x2060, 0x2066...0x2069, 0xFEFF, 0x00AD: true
        default: false
        }
    }

    /// Unicode's `White_Space`, without the search that `properties` makes.
    @inlinable package var isWhiteSpace: Bool {
        switch value {
        case 0x09...0x0D, 0x20, 0x85, 0xA0, 0x1680, 0x2000...0x200A, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000: true
        default: false
        }
    }

    /// A control character other than a tab or a line end.
    @inlinable package var isStrayControl: Bool {
        (value < 0x20 && !UInt8(value).isSpace) || (0x7F...0x9F).contains(value)
    }

    /// An embedding, an override or an isolate: it can make text show in another order than it runs in.
    @inlinable package var reordersText: Bool { (0x202A...0x202E).contains(value) || (0x2066...0x2069).contains(value) }

    @inlinable package var isSuspicious: Bool { isStrayControl || reordersText }

    /// Such as `U+200F`.
    package var codePoint: String {
        let digits: String = String(value, radix: 16, uppercase: true)
        return "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
    }

    /// The value of a decimal digit in any script.
    package var decimalDigit: Int? {
        if isASCII { return UInt8(value).isDigit ? Int(value) - 0x30 : nil }
        return properties.numericType == .decimal ? properties.numericValue.map(Int.init) : nil
    }
}

extension StringProtocol {
    /// Without white space at either end.
    package var trimmed: String {
        if case let text = String(self), let first = text.utf8.first, let last = text.utf8.last, first &- 0x21 < 0x5E,
            last &- 0x21 < 0x5E
        {
            return text
        }
        var scalars: Substring.UnicodeScalarView = Substring(self).unicodeScalars.drop { $0.isWhiteSpace }
        while scalars.last?.isWhiteSpace == true { scalars.removeLast() }
        return String(scalars)
    }

    /// Trimmed, with each run of white space made one space.
    package var collapsingSpaces: String {
        let text: String = String(self)
        return text.withBytes(\.isSingleSpaced)
            ? text : text.unicodeScalars.split { $0.isWhiteSpace }.map { String($0) }.joined(separator: " ")
    }

    package var withoutInvisibleMarks: String {
        let text: String = String(self)
        return text.withBytes(\.mayHaveOddSpace)
            ? String(scalars: text.unicodeScalars.lazy.filter { !$0.isInvisibleMark }) : text
    }

    /// Without invisible marks, and with a phone's curly quotes made straight.
    package var straightened: String {
        let scalars: [Unicode.Scalar] = withoutInvisibleMarks.unicodeScalars.map { scalar in
            switch scalar {
            case "“", "”", "„": "\""
            case "‘", "’", "‚": "'"
            default: scalar
            }
        }
        return String(scalars: scalars)
    }

    package var isBlank: Bool {
        String(self).unicodeScalars.allSatisfy { $0.isWhiteSpace || $0.isInvisibleMark }
    }

    /// The lines, whichever line ends they have. A final line end starts no further line.
    package var lines: [String] {
        String(self).withBytes { bytes in
            var lines: [String] = []
            var start: Int = 0
            while start < bytes.count {
                let end: Int = bytes.skipping(from: start) { !$0.isLineBreak }
                lines.append(bytes.string(start..<end))
                start = end + (bytes.has("\r\n", at: end) ? 2 : 1)
            }
            return lines
        }
    }

    /// The whole number that the text spells in the decimal digits of any script.
    package var wholeNumber: Int? {
        guard !isEmpty, unicodeScalars.count <= 18 else { return nil }
        var number: Int = 0
        for scalar in unicodeScalars {
            guard let digit = scalar.decimalDigit else { return nil }
            number = number * 10 + digit
        }
        return number
    }

    /// At most `length` characters on one line, for use inside a message.
    package func abridged(to length: Int = 40) -> String {
        let start: String = String(scalars: unicodeScalars.prefix(length * 4)).collapsingSpaces
        return start.count > length || unicodeScalars.count > length * 4 ? start.prefix(length - 1) + "…" : start
    }

    /// Abridged and in quotes. A space at either end stays, since it may be the very fault.
    package var quoted: String {
        let edges: [String] = [unicodeScalars.first, unicodeScalars.last].map { $0?.isWhiteSpace == true ? " " : "" }
        return "\"\(edges[0])\(abridged())\(isBlank ? "" : edges[1])\""
    }
}

extension Int {
    /// The number and an English noun that agrees with it.
    package func counting(_ noun: String, _ plural: String? = nil) -> String {
        "\(self) \(self == 1 ? noun : plural ?? noun + "s")"
    }
}
