/// Reading what people have typed.
extension StringProtocol {
    /// Without invisible marks, and with a phone's curly quotes made straight.
    package var straightened: String {
        let scalars = withoutInvisibleMarks.unicodeScalars.map { scalar -> Unicode.Scalar in
            switch scalar {
            case "“", "”", "„": "\""
            case "‘", "’", "‚": "'"
            default: scalar
            }
        }
        return String(scalars: scalars)
    }

    /// The lines, whichever line ends they have. A final line end starts no further line.
    package var lines: [String] {
        String(self).withBytes { bytes in
            var lines: [String] = []
            var start = 0
            while start < bytes.count {
                let end = bytes.skipping(from: start) { !$0.isLineBreak }
                lines.append(bytes.string(start..<end))
                start = end + (bytes.has("\r\n", at: end) ? 2 : 1)
            }
            return lines
        }
    }

    /// The whole number that the text spells in the decimal digits of any script.
    package var wholeNumber: Int? {
        let digitsThatAlwaysFit = 18
        guard !isEmpty, unicodeScalars.count <= digitsThatAlwaysFit else { return nil }
        var number = 0
        for scalar in unicodeScalars {
            guard let digit = scalar.decimalDigit else { return nil }
            number = number * 10 + digit
        }
        return number
    }
}
