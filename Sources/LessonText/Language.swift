import LessonModel

/// A language that LessonKit itself speaks.
package enum Language: String, Sendable, CaseIterable {
    case english = "en"
    case arabic = "ar"
    case hindi = "hi"

    package init?(_ tag: LanguageTag) { self.init(rawValue: tag.primary) }

    package var tag: LanguageTag { LanguageTag(rawValue) }
}

/// Something that LessonKit says. It cannot be made without all three languages.
package struct Phrase: Sendable, Equatable {
    private let english: String
    private let arabic: String
    private let hindi: String

    package init(_ english: String, ar arabic: String, hi hindi: String) {
        (self.english, self.arabic, self.hindi) = (english, arabic, hindi)
    }

    /// Text that is the same in every language, such as a title.
    package static func verbatim(_ text: String) -> Phrase { Phrase(text, ar: text, hi: text) }

    package subscript(language: Language) -> String {
        switch language {
        case .english: english
        case .arabic: arabic
        case .hindi: hindi
        }
    }

    /// An Arabic noun counted by CLDR's plural rules: `few` is for 3 to 10, `many` for 11 to 99.
    package static func arabicCount(_ count: Int, one: String, two: String, few: String, many: String, other: String)
        -> String
    {
        switch (count, count % 100) {
        case (1, _): one
        case (2, _): two
        case (_, 3...10): "\(count) \(few)"
        case (_, 11...99): "\(count) \(many)"
        default: "\(count) \(other)"
        }
    }
}
