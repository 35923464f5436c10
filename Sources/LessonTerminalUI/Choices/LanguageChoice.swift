import LessonLocale
import LessonPlatform

/// The languages that the user wants, best first: the one they named, or else the remembered one,
/// and then the locale's.
package struct LanguageChoice {
    package private(set) var wanted: [LanguageTag]
    /// The language that the user has named for this run.
    package let named: LanguageTag?
    /// Whether the user has said, now or earlier.
    let isChosen: Bool

    package init(named: LanguageTag?, preferences: Preferences) {
        self.named = named
        let chosen = named ?? preferences.language
        isChosen = chosen != nil
        let locale = Environment["LC_ALL"] ?? Environment["LC_MESSAGES"] ?? Environment["LANG"]
        wanted = [chosen, locale.map(LanguageTag.init)].compactMap { $0 }.filter {
            // "C" and "POSIX" are no languages.
            (2...3).contains($0.primary.count)
        }
    }

    mutating func prefer(_ language: Language) {
        wanted.insert(language.tag, at: 0)
    }

    /// The language of the prompts. Where nothing says, it is the lesson's own.
    package func prompts(for content: LanguageTag) -> Language {
        let candidates = wanted.isEmpty ? [content] : wanted
        return candidates.lazy.compactMap(Language.init).first ?? .english
    }

    /// The language of a preview's labels, which are part of the page and so follow the lesson.
    package func labels(for content: LanguageTag) -> Language {
        named.flatMap(Language.init) ?? Language(content) ?? prompts(for: content)
    }
}
