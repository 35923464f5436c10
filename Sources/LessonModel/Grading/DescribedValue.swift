/// A value as a graded program describes it, or as a check's `returns` says that it should be.
package indirect enum DescribedValue: Sendable {
    case none
    case boolean(Bool)
    /// Its sign and digits, since it may be of any width.
    case integer(String)
    case floatingPoint(Double)
    case string(String)
    case array([DescribedValue])
    case set([DescribedValue])
    case dictionary([Entry])
    case tuple([Field])
    /// A case of an enum. An author may leave its type out.
    case enumCase(type: String?, name: String, payload: [Field])
    /// A struct, a class or an actor, by its stored properties.
    case instance(type: String, properties: [Field])
    case range(lower: DescribedValue?, upper: DescribedValue?, isClosed: Bool)
    case placeholder(Placeholder)
    /// Only ever the whole of a description.
    case thrown(DescribedValue)

    /// An element of a tuple, an associated value or a stored property.
    package struct Field: Sendable {
        let label: String?
        let value: DescribedValue
    }

    /// A key of a dictionary, with its value.
    package struct Entry: Sendable {
        let key: DescribedValue
        let value: DescribedValue
    }

    /// What stands for something that has no description.
    package enum Placeholder: String, Sendable, CaseIterable {
        /// An object, inside its own description.
        case cycle = "<cycle>"
        case function = "<function>"
    }

    /// A program cuts its description short beyond this many bytes, or this many levels.
    package static let mostBytes: Int = 65_536
    package static let mostLevels: Int = 64

    var holdsFloatingPoint: Bool {
        switch self {
        case .floatingPoint: true
        case .none, .boolean, .integer, .string, .placeholder: false
        case .array(let elements), .set(let elements):
            elements.contains(where: \.holdsFloatingPoint)
        case .dictionary(let entries):
            entries.contains { $0.key.holdsFloatingPoint || $0.value.holdsFloatingPoint }
        case .tuple(let fields), .enumCase(_, _, let fields), .instance(_, let fields):
            fields.contains(where: \.value.holdsFloatingPoint)
        case .range(let lower, let upper, _): (lower ?? upper)?.holdsFloatingPoint == true
        case .thrown(let error): error.holdsFloatingPoint
        }
    }
}

extension DescribedValue {
    /// The one way in which we write it: on one line, with sets and dictionaries in order.
    package var text: String {
        switch self {
        case .none: "nil"
        case .boolean(let value): String(value)
        case .integer(let digits): digits
        case .floatingPoint(let value): String(value)
        case .string(let value): Self.literal(value)
        case .array(let elements): "[\(elements.map(\.text).joined(separator: ", "))]"
        case .set(let elements): "Set([\(Self.list(elements.map { ($0, $0.text) }))])"
        case .dictionary(let entries) where entries.isEmpty: "[:]"
        case .dictionary(let entries):
            "[\(Self.list(entries.map { ($0.key, "\($0.key.text): \($0.value.text)") }))]"
        case .tuple(let fields): Self.list(fields)
        case .enumCase(_, let name, let payload):
            ".\(name)\(payload.isEmpty ? "" : Self.list(payload))"
        case .instance(let type, let properties): type + Self.list(properties)
        case .range(let lower, let upper, let isClosed):
            Self.rangeText(lower, upper, isClosed: isClosed)
        case .placeholder(let placeholder): placeholder.rawValue
        case .thrown(let error): "throws \(error.enumType ?? "")\(error.text)"
        }
    }

    /// The value of a number, by which numbers are put in order.
    var magnitudeForOrder: Double {
        switch self {
        case .integer(let digits): Double(digits) ?? 0
        case .floatingPoint(let value) where !value.isNaN: value
        default: 0
        }
    }

    private var enumType: String? {
        guard case .enumCase(let type, _, _) = self else { return nil }
        return type
    }

    private static func rangeText(_ lower: Self?, _ upper: Self?, isClosed: Bool) -> String {
        let sign = isClosed ? "..." : "..<"
        return "\(lower?.text ?? "")\(sign)\(upper?.text ?? "")"
    }

    private static func list(_ fields: [Field]) -> String {
        let texts = fields.map { field in
            field.label.map { "\($0): \(field.value.text)" } ?? field.value.text
        }
        return "(\(texts.joined(separator: ", ")))"
    }

    private static func list(_ unordered: [(key: Self, text: String)]) -> String {
        let ranked = unordered.map { (rank: $0.key.magnitudeForOrder, text: $0.text) }
        return ranked.sorted(by: <).map(\.text).joined(separator: ", ")
    }

    /// A Swift literal in which nothing is invisible.
    private static func literal(_ string: String) -> String {
        "\"\(string.unicodeScalars.map(escaped).joined())\""
    }

    private static func escaped(_ scalar: Unicode.Scalar) -> String {
        switch scalar {
        case "\"": return "\\\""
        case "\\": return "\\\\"
        case "\n": return "\\n"
        case "\r": return "\\r"
        case "\t": return "\\t"
        case " "..."~": return String(scalar)
        default:
            switch scalar.properties.generalCategory {
            case .control, .format, .spaceSeparator, .lineSeparator, .paragraphSeparator:
                return "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
            default: return String(scalar)
            }
        }
    }
}
