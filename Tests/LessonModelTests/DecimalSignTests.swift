import Foundation
import LessonLocale
import LessonModel
import Testing

@testable import TestSupport

@Suite struct DecimalSignTests {
    private func lesson(_ language: String, _ question: String) throws -> Lesson {
        try decode(#"{"id": "a", "lang": "\#(language)", "html": "", "quiz": [{\#(question)}]}"#)
    }

    /// Foundation's formatter says how each language writes a number.
    @Test(arguments: [
        "en", "en-ZA", "hi", "ar", "ar-MA", "de", "de-CH", "fr", "es", "es-MX", "pt-BR", "it", "tr",
        "ru", "pl", "id", "vi", "nl", "sv", "el", "fa", "ja", "bn",
    ])
    func aNumberAsItsLanguageWritesItIsNeverAnother(tag: String) {
        let formatter = NumberFormatter()
        formatter.locale = Locale(identifier: tag)
        formatter.numberStyle = .decimal
        let sign = DecimalSign(LanguageTag(tag))
        for value in [1000, 1234, 3.142, 0.125, 12.5, 999_999, 1_234_567.891, 1234.567] {
            let text = formatter.string(from: value as NSNumber) ?? ""
            switch TypedNumber(text, decimalSign: sign) {
            case .ambiguous(let decimal, let other):
                let offered = [decimal, other].map { TypedNumber($0, decimalSign: sign).value }
                #expect(offered.contains(value), "\(text)")
                #expect(!offered.contains(nil), "\(text)")
            case let reading:
                #expect(reading == .number(value), "\(text)")
            }
        }
    }

    @Test func onlyTheSignThatMightGroupIsAskedAbout() {
        #expect(TypedNumber("1.000") == .number(1))
        #expect(TypedNumber("3,142", decimalSign: .comma) == .number(3.142))
        #expect(TypedNumber("3٫142", decimalSign: .either) == .number(3.142))
        #expect(
            TypedNumber("1.000", decimalSign: .comma)
                == .ambiguous(asDecimal: "1,000", asOther: "1000"))
        #expect(
            TypedNumber("1,500", decimalSign: .either)
                == .ambiguous(asDecimal: "1.50", asOther: "1500"))
    }

    @Test func aSlashBetweenPersianDigitsIsAskedAbout() {
        #expect(TypedNumber("۲/۵") == .ambiguous(asDecimal: "2.5", asOther: "2/5"))
        #expect(TypedNumber("٢/٥") == .number(0.4))
    }

    @Test(arguments: [
        ("de", "1.000", "1000", 1.0), ("de", "1.000", "1", 0), ("en", "1.000", "1000", 0),
        ("de", "3,142", "3142", 0), ("de", "3,142", "3,1420", 1), ("en", "3,142", "3142", 1),
        ("de", "3.142", "3,142", 1), ("de", "3.142", "3142", 0), ("de", "1,000", "1000", 1),
        ("de", "1.000.000", "1000000", 1), ("de", "1.10", "1,1", 0), ("de", "1", "1.000", 0),
        ("es", "1.500", "1500", 1), ("es", "1,500", "1500", 1),
    ])
    func aBlankIsReadInItsLessonsLanguage(tag: String, key: String, entry: String, points: Double)
        throws
    {
        let cloze = #""kind": "cloze", "q": "{{0}}", "blanks": [{"answers": ["\#(key)"]}]"#
        #expect(try lesson(tag, cloze).score([.blanks([entry])]).points == points)
    }

    @Test(arguments: ["en", "de", "es"])
    func anAppsNumberIsClearInEveryLanguage(tag: String) throws {
        let lesson = try lesson(tag, #""kind": "number", "q": "Pi?", "value": 3.142"#)
        guard case .number(let task) = lesson.items[0].task,
            case .text(let entry) = Answer.number(3.142).response
        else { throw CancellationError() }
        #expect(task.reading(of: entry) == .number(3.142))
        #expect(lesson.score([.text("3.142")]).points == 1)
    }
}
