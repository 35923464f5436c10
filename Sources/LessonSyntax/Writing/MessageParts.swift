/// Putting a user's text into a message.
extension StringProtocol {
    /// At most `length` characters on one line.
    package func abridged(to length: Int = 40) -> String {
        // One character can hold any number of combining marks, so scalars are limited too.
        let scalarLimit = length * 4
        let start = String(scalars: unicodeScalars.prefix(scalarLimit)).collapsingSpaces
        let isCut = start.count > length || !unicodeScalars.dropFirst(scalarLimit).isEmpty
        return isCut ? "\(start.prefix(length - 1))…" : start
    }

    /// Abridged and in quotes. A space at either end stays, since it may be the very fault.
    package var quoted: String {
        let leading = unicodeScalars.first?.isWhiteSpace == true ? " " : ""
        let trailing = unicodeScalars.last?.isWhiteSpace == true && !isBlank ? " " : ""
        return "\"\(leading)\(abridged())\(trailing)\""
    }
}

extension String {
    /// These digits, with zeros before them if there are fewer than `width`.
    func zeroPadded(toDigits width: Int) -> String {
        String(repeating: "0", count: Swift.max(0, width - utf8.count)) + self
    }
}

extension Int {
    /// The number and an English noun that agrees with it.
    package func counting(_ noun: String, _ plural: String? = nil) -> String {
        if self == 1 { return "1 \(noun)" }
        return "\(self) \(plural ?? noun + "s")"
    }
}
