import LessonModel
import LessonSyntax
import Terminal

/// A number such as `20` or `-1` that is typed at a list, and is a choice's text and no label.
struct SpeltNumber {
    /// The choices in Latin digits. One that is more than a number is empty.
    private let texts: [String]
    private let labels: OptionLabels
    private var typed: String = ""

    init(among readings: [String], labels: OptionLabels) {
        texts = readings.map { reading in
            TypedNumber(reading).value == nil
                ? "" : String(scalars: reading.unicodeScalars.map(\.asInLatinNumbers))
        }
        self.labels = labels
    }

    /// The place of the choice that the keys so far spell or begin.
    mutating func place(after key: Key) -> Int? {
        guard case .character(let scalar) = key,
            "0123456789.-".unicodeScalars.contains(scalar.asInLatinNumbers)
        else {
            typed = ""
            return nil
        }
        let sign = String(scalar.asInLatinNumbers)
        let continued = typed + sign
        let goesOn = isLabel(continued) || texts.contains { $0.hasPrefix(continued) }
        typed = goesOn ? continued : sign
        // A full stop may only end a label.
        guard !isLabel(typed), sign != "." else { return nil }
        return texts.firstIndex(of: typed) ?? texts.firstIndex { $0.hasPrefix(typed) }
    }

    private func isLabel(_ text: String) -> Bool {
        labels == .numbers && Int(text).map { $0 >= 1 && $0 <= texts.count } == true
    }
}
