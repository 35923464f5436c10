import LessonLocale
import LessonModel
import LessonSyntax

// What a spreadsheet may have made of the text that its author typed.
extension QuestionRow {
    private static let errorValues: Set<String> = [
        "#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!",
    ]

    /// A remark for each error that stands in the place of a text such as `==`.
    var spreadsheetErrors: [String] {
        let errors = cells.values.map(\.trimmed).filter {
            Self.errorValues.contains($0) || ($0.hasPrefix("Err:") && Int($0.dropFirst(4)) != nil)
        }
        return Set(errors).sorted().map {
            "\($0.quoted) is kept, though a spreadsheet writes that for a text it took for a formula"
        }
    }

    var hasDecimalComma: Bool {
        kind == .number && key.includes(",") && !key.includes(".")
            && TypedNumber(key, decimalSign: .either).value.map { $0 != $0.rounded() } == true
    }

    /// A remark if the point in a key such as `1.000` may well part the thousands.
    func doubtOfPoint(besideCommas: Bool) -> [String] {
        guard key.includes("."), besideCommas || key.hasSuffix("0"),
            case .ambiguous(_, let whole) = TypedNumber(key, decimalSign: .either),
            let value = TypedNumber(key).value
        else { return [] }
        return ["\(key.quoted) is read as \(value.shortest); if it means \(whole), write that"]
    }
}
