extension DescribedValue {
    /// For one of the library's values that can be written in several ways, the one that is compared.
    var shortForm: String? {
        switch self {
        case .enumCase("Duration", "seconds", let payload) where payload.count == 1:
            return payload[0].value.number.map { "Duration \($0)" }
        case .instance(let type, let properties) where properties.count == 1:
            return Self.shortForm(of: type, holding: properties[0])
        default:
            return nil
        }
    }

    private static func shortForm(of type: String, holding field: Field) -> String? {
        switch (type, field.label, field.value) {
        case ("UUID", "uuidString", .string(let text)):
            return "UUID " + text.uppercased()
        case ("Decimal", "string", .string(var text)):
            while text.contains("."), text.last == "0" || text.last == "." { text.removeLast() }
            return "Decimal " + text
        case ("Date", "timeIntervalSince1970", let seconds):
            // A date counts from 2001, and so is not exact below a microsecond.
            return seconds.number.map { "Date \(($0 * 1e6).rounded())" }
        default:
            return nil
        }
    }

    private var number: Double? {
        switch self {
        case .integer(let digits): Double(digits)
        case .floatingPoint(let value): value
        default: nil
        }
    }
}
