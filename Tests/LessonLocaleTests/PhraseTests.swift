import LessonLocale
import Testing

@Suite struct PhraseTests {
    @Test(arguments: [
        (1, "سؤال واحد"), (2, "سؤالان"), (3, "3 أسئلة"), (11, "11 سؤالًا"), (100, "100 سؤال"),
        (103, "103 أسئلة"),
    ])
    func arabicCountsByItsPluralRules(count: Int, text: String) {
        #expect(Phrase.questions(count)[.arabic] == text)
    }

    @Test func aHindiVerbAgreesWithTheCount() {
        #expect(Phrase.due(1)[.hindi] == "1 प्रश्न दोहराना है")
        #expect(Phrase.due(2)[.hindi] == "2 प्रश्न दोहराने हैं")
    }

    @Test(arguments: [
        (1, "1 minute"), (59, "59 minutes"), (60, "1 hour"), (90, "2 hours"), (1409, "23 hours"),
        (1410, "1 day"), (2160, "2 days"),
    ])
    func aWaitIsGivenInTheLargestUnitThatItFills(minutes: Int, wait: String) {
        #expect(Phrase.nextDue(inMinutes: minutes)[.english] == "The next is due in \(wait).")
    }

    @Test func bugLinesAreListedInOrder() {
        #expect(Phrase.bugLines([4])[.english] == "The bug is on line 4.")
        #expect(Phrase.bugLines([9, 4])[.english] == "The bug is on lines 4, 9.")
        #expect(Phrase.bugLines([9, 4])[.arabic] == "الخطأ في السطرين 4 و9.")
    }

    @Test(arguments: Language.allCases)
    func verbatimTextIsLeftAlone(language: Language) {
        #expect(Phrase.verbatim("Closures")[language] == "Closures")
    }
}
