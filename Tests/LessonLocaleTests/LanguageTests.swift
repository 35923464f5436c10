import LessonLocale
import Testing

@Suite struct LanguageTests {
    @Test func aTagOrALocaleNamesALanguageWhateverItsRegion() {
        #expect(Language(LanguageTag("ar-EG")) == .arabic)
        #expect(Language(LanguageTag("HI_IN.UTF-8")) == .hindi)
        #expect(Language(LanguageTag("fr")) == nil)
    }

    @Test(arguments: ["en", "fil", "zh-Hant-TW", "es-419"])
    func aTagIsWellFormed(text: String) {
        #expect(LanguageTag(text).isWellFormed)
    }

    @Test(arguments: ["", "e", "english", "en-", "en_US", "e1", "en-abcdefghi"])
    func aTagIsIllFormed(text: String) {
        #expect(!LanguageTag(text).isWellFormed)
    }

    @Test(arguments: [
        "ar", "pt-BR", "zh-Hant-TW", "es-419", "ta-Taml", "zh-yue", "en-029", "zh-hans",
        "ca-valencia", "en-x-kids",
    ])
    func aFolderMayNameARegionOrAScript(name: String) {
        #expect(LanguageTag(name).namesLanguageFolder)
    }

    @Test func aTagHasADirectionWhetherOrNotItsLanguageIsSpoken() {
        #expect(LanguageTag("ar-EG").isRightToLeft)
        #expect(LanguageTag("he").isRightToLeft)
        #expect(!LanguageTag("hi").isRightToLeft)
        #expect(!LanguageTag("fr").isRightToLeft)
    }

    @Test func aTextIsToldByItsLettersDespiteItsCode() {
        #expect(Language(writing: "ماذا يطبع print(1 + 2)؟") == .arabic)
        #expect(Language(writing: "What does the word نعم mean?") == nil)
        #expect(Language(writing: "") == nil)
    }

    @Test(arguments: Language.allCases)
    func everyReferenceToAnOptionHasAClue(language: Language) {
        let clues = language.words.optionClues
        func isClue(_ part: OptionReferencePart) -> Bool {
            guard case .word(let patterns) = part else { return false }
            return patterns.allSatisfy { clues.contains(where: $0.text.hasSuffix) }
        }
        for reference in language.words.optionReferences {
            let hasClue = reference.contains(where: isClue)
            #expect(hasClue, "\(reference)")
        }
    }

    @Test(arguments: Language.allCases)
    func everyWordThatAPromptOffersIsUnderstood(language: Language) {
        let words = language.words
        #expect(words.hint.contains(Phrase.hint[language]))
        #expect(words.skip.contains(Phrase.skip[language]))
        #expect(words.quit.contains(Phrase.quit[language]))
        #expect(words.back.contains(Phrase.back[language]))
        #expect(words.edit.contains(Phrase.edit[language]))
    }

    @Test(arguments: Language.allCases)
    func anEnglishCommandIsUnderstoodOnAnyKeyboard(language: Language) {
        func keysPressed(for word: String) -> String {
            let keys = word.unicodeScalars.compactMap(Language.latinLetter(onKeyOf:))
            return String(String.UnicodeScalarView(keys))
        }
        #expect(language.words.hint.map(keysPressed).contains("hint"))
        #expect(language.words.skip.map(keysPressed).contains("skip"))
        #expect(language.words.quit.map(keysPressed).contains("quit"))
    }

    @Test func theWordsOfAllLanguagesAreJoinedInOrder() {
        #expect(Language.allWords.correctMarkers == ["Correct.", "صحيح.", "सही।"])
    }
}
