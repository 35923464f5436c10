import LessonLocale

/// A number to type.
public struct NumberTask: Sendable, Hashable {
    /// The right answer.
    public var value: Double
    private var statedTolerance: Double?
    /// That of the lesson's language, while it is asked.
    var decimalSign: DecimalSign = .point

    /// Creates a number to type, from which an answer may be as far as `tolerance`.
    public init(value: Double, tolerance: Double = 0) {
        self.value = value
        statedTolerance = tolerance == 0 ? nil : tolerance
    }

    /// How far from `value` an answer may be, ends included.
    public var tolerance: Double { statedTolerance ?? 0 }

    /// What an entry says to the lesson's readers.
    package func reading(of entry: String) -> TypedNumber {
        TypedNumber(entry, decimalSign: decimalSign)
    }

    /// The number that counts. Where nobody could be asked again, a lone point is a decimal one.
    package func number(in entry: String) -> Double? {
        reading(of: entry).value ?? TypedNumber(entry).value
    }

    package func isRight(_ number: Double) -> Bool {
        guard tolerance > 0 else { return number == value }
        // In binary, 3.15 is a hair more than 0.01 from 3.14, and the ends have to count.
        let rounding = 2 * max(abs(number), abs(value), tolerance).ulp
        return abs(number - value) <= tolerance + rounding
    }

    /// Such as `3.14 ± 0.01`.
    package var written: String {
        tolerance > 0 ? "\(value.shortest) ± \(tolerance.shortest)" : value.shortest
    }

    /// As code, which reads from the left whatever the text around it does.
    package var writtenInHTML: String { "<code>\(written)</code>" }

    /// A file with such a number has a value of the wrong type. Code can make one too.
    var problems: [Item.Problem] {
        value.isFinite && tolerance.isFinite && tolerance >= 0 ? [] : [.damaged]
    }
}

extension NumberTask {
    init(_ fields: inout FieldReader<some FieldSource>) throws {
        value = try fields.required("value")
        statedTolerance = try fields.optional("tolerance")
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("value", value)
        try fields.write("tolerance", statedTolerance)
    }
}

extension Double {
    /// The fewest digits that read back as this number.
    package var shortest: String { Int(exactly: self).map(String.init) ?? description }
}
