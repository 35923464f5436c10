import LessonSyntax

/// What a learner's entry says as a number, in the digits of any script.
package enum TypedNumber: Sendable, Equatable {
    case number(Double)
    /// `1,500` is one and a half to some, and fifteen hundred to others.
    case ambiguous(asDecimal: String, asWhole: String)
    case noNumber

    /// Spaces and these only ever group digits.
    private static let groupSigns: Set<Unicode.Scalar> = ["\u{66C}", "'", "_"]

    package init(_ entry: String) {
        let text = Self.inLatinSigns(entry)
        let sides = text.split(separator: "/", omittingEmptySubsequences: false)
        guard sides.count == 2 else {
            let number = TypedNumber(decimal: text)
            // Whoever writes in Devanagari groups with a comma, and has a point for decimals.
            if case .ambiguous(_, let whole) = number, entry.hasDevanagari {
                self.init(decimal: whole)
            } else {
                self = number
            }
            return
        }
        guard let above = Int(sides[0].trimmed), let below = Int(sides[1].trimmed), below != 0
        else {
            self = .noNumber
            return
        }
        self = .number(Double(above) / Double(below))
    }

    package var value: Double? {
        if case .number(let value) = self { value } else { nil }
    }

    private static func inLatinSigns(_ entry: String) -> String {
        let scalars = EntryMatcher.tidied(entry).lowercased().unicodeScalars.map { scalar in
            if groupSigns.contains(scalar) { return Unicode.Scalar(UInt8(ascii: " ")) }
            return scalar == "،" ? "," : scalar.asInLatinNumbers
        }
        return String(scalars: scalars)
    }

    private init(decimal text: String) {
        let sign = text.prefix { $0 == "-" || $0 == "+" }
        let digits = text.dropFirst(sign.count).prefix { $0 != "e" }.trimmed
        let exponent = text.drop { $0 != "e" }

        // The last point or comma is the decimal one, unless it stands more than once.
        var whole = digits[...]
        var fraction: Substring = ""
        if let last = digits.lastIndex(where: { $0 == "." || $0 == "," }),
            digits.firstIndex(of: digits[last]) == last
        {
            whole = digits[..<last]
            fraction = digits[last...].dropFirst()
        }
        guard let ungrouped = Self.ungrouping(whole),
            fraction.utf8.allSatisfy(\.isDigit), !(whole.isEmpty && fraction.isEmpty),
            let value = Double("\(sign)0\(ungrouped).\(fraction)0\(exponent)"), value.isFinite
        else {
            self = .noNumber
            return
        }
        let couldBeGrouped = digits.contains(",") && ungrouped == whole && whole.first != "0"
        if couldBeGrouped, fraction.count == 3, (1...3).contains(whole.count) {
            self = .ambiguous(
                asDecimal: "\(sign)\(whole).\(fraction)\(exponent)",
                asWhole: "\(sign)\(whole)\(fraction)\(exponent)")
        } else {
            self = .number(value)
        }
    }

    /// The digits alone, if they are grouped in threes, or in twos and a three as in India.
    private static func ungrouping(_ text: Substring) -> String? {
        let groups = text.split(omittingEmptySubsequences: false, whereSeparator: "., ".contains)
        guard groups.allSatisfy({ $0.utf8.allSatisfy(\.isDigit) }) else { return nil }
        guard groups.count > 1 else { return String(text) }
        let isWellGrouped =
            (1...3).contains(groups[0].count) && groups.last?.count == 3
            && groups.dropFirst().allSatisfy { (2...3).contains($0.count) }
        return isWellGrouped ? groups.joined() : nil
    }
}
