import LessonModel
import LessonPlatform
import LessonSyntax
import LessonText

/// The languages that the user wants, best first: the flag's, the remembered one, then the locale's.
struct LanguageChoice {
    private(set) var wanted: [LanguageTag]
    /// Whether the user has said, now or earlier.
    let isChosen: Bool
    /// What `--lang` says.
    let given: LanguageTag?

    init(_ arguments: Arguments, _ console: Console) throws(Failure) {
        var preferences: Preferences = Preferences()
        given = arguments.text(.language).map(LanguageTag.init)
        if let given {
            guard given.isWellFormed else {
                throw Failure("--lang takes a tag such as en, ar or hi, not \(given.text.quoted)")
            }
            if Language(given) == nil { console.warn("there are no prompts in \(given.text), only in en, ar and hi") }
            do {
                if !arguments.has(.noProgress), given.namesLanguageFolder { try preferences.remember(language: given) }
            } catch {
                console.warn("the language is not remembered: \(error.message)")
            }
        }
        let locale: LanguageTag? = (Environment["LC_ALL"] ?? Environment["LC_MESSAGES"] ?? Environment["LANG"]).map(
            LanguageTag.init)
        isChosen = (given ?? preferences.language) != nil
        // "C" and "POSIX" are no languages.
        wanted = [given ?? preferences.language, locale].compactMap { $0 }.filter { (2...3).contains($0.primary.count) }
    }

    mutating func choose(_ language: LanguageTag, remembering: Bool) throws(Failure) {
        wanted.insert(language, at: 0)
        var preferences: Preferences = Preferences()
        if remembering { try preferences.remember(language: language) }
    }

    /// The language of the prompts. Where nothing says, it is the lesson's own.
    func prompts(for content: LanguageTag) -> Language {
        (wanted.isEmpty ? [content] : wanted).lazy.compactMap(Language.init).first ?? .english
    }

    /// The language of a preview's labels, which are part of the page and so follow the lesson.
    func labels(for content: LanguageTag) -> Language {
        given.flatMap(Language.init) ?? Language(content) ?? prompts(for: content)
    }
}
