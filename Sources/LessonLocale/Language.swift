/// A language that LessonKit itself speaks.
///
/// To add one, write its `LanguageDefinition` in the Languages folder and give it a case here.
package enum Language: String, Sendable, CaseIterable {
    case english = "en"
    case arabic = "ar"
    case hindi = "hi"

    var definition: any LanguageDefinition {
        switch self {
        case .english: English()
        case .arabic: Arabic()
        case .hindi: Hindi()
        }
    }
}

extension Language {
    /// The language that lessons are taken to be translated from.
    package static let original: Language = .english

    /// The words of all languages together, since input is understood in any of them.
    package static let allWords: Words = .init(merging: allCases.map(\.words))

    /// The language of `tag`, whatever its region, or nil if LessonKit does not speak it.
    package init?(_ tag: LanguageTag) { self.init(rawValue: tag.primary) }

    /// The language in whose own letters much of `text` is written, if there is one.
    package init?(writing text: String) {
        let scalars = text.unicodeScalars
        let latinCount = scalars.count { scalar in
            scalar.isASCII && (scalar.properties.isAlphabetic || ("0"..."9").contains(scalar))
        }
        let match = Self.allCases.first { language in
            guard let letters = language.definition.tellingLetters else { return false }
            // They count double, since code is in Latin letters in any language.
            return scalars.count(where: letters.contains) * 2 > latinCount
        }
        guard let match else { return nil }
        self = match
    }

    package var tag: LanguageTag { LanguageTag(rawValue) }

    package var isRightToLeft: Bool { definition.isRightToLeft }

    /// How fast a lesson's prose is read.
    package var wordsPerMinute: Int { definition.wordsPerMinute }

    /// The words that are understood in this language.
    package var words: Words { definition.words }

    /// The Latin letter on the key that types `letter`, on the keyboard of any language.
    package static func latinLetter(onKeyOf letter: Unicode.Scalar) -> Unicode.Scalar? {
        let latinKeys = english.definition.keyboard.unicodeScalars
        for language in allCases {
            let keys = zip(language.definition.keyboard.unicodeScalars, latinKeys)
            for (typed, latin) in keys where typed == letter {
                return latin
            }
        }
        return nil
    }
}
