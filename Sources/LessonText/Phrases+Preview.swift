import LessonSyntax

extension Phrase {
    package static let contents: Phrase = Phrase("Contents", ar: "المحتويات", hi: "विषय-सूची")
    static let figure: Phrase = Phrase("Figure", ar: "شكل", hi: "चित्र")
    package static let takeaways: Phrase = Phrase("Takeaways", ar: "الخلاصة", hi: "मुख्य बातें")
    package static let furtherReading: Phrase = Phrase("Further reading", ar: "قراءات إضافية", hi: "आगे पढ़ें")
    package static let quiz: Phrase = Phrase("Quiz", ar: "الاختبار", hi: "प्रश्नोत्तरी")
    package static let exercise: Phrase = Phrase("Exercise", ar: "تمرين", hi: "अभ्यास")
    package static let checks: Phrase = Phrase("Checks", ar: "الفحوص", hi: "जाँचें")
    package static let starter: Phrase = Phrase("Starter", ar: "كود البداية", hi: "शुरुआती कोड")
    package static let solution: Phrase = Phrase("Solution", ar: "الحل", hi: "हल")
    package static let hints: Phrase = Phrase("Hints", ar: "تلميحات", hi: "संकेत")
    package static let explanation: Phrase = Phrase("Explanation", ar: "الشرح", hi: "व्याख्या")
    package static let rightOrder: Phrase = Phrase("The right order", ar: "الترتيب الصحيح", hi: "सही क्रम")
    package static let oneRightOrder: Phrase = Phrase("One right order", ar: "أحد الترتيبات الصحيحة", hi: "एक सही क्रम")
    package static let answers: Phrase = Phrase("Answers", ar: "الإجابات", hi: "उत्तर")
    static let or: Phrase = Phrase("or", ar: "أو", hi: "या")
    package static let noKey: Phrase = Phrase(
        "The answer key is faulty.", ar: "مفتاح الإجابة غير سليم.", hi: "उत्तर-कुंजी में गड़बड़ी है।")

    package static let glossary: Phrase = Phrase("Glossary", ar: "المصطلحات", hi: "शब्दावली")
    package static let final: Phrase = Phrase("Final", ar: "الاختبار النهائي", hi: "अंतिम परीक्षा")

    package static func checkpoint(_ section: String) -> Phrase {
        Phrase("Checkpoint: \(section)", ar: "اختبار القسم: \(section)", hi: "खंड-परीक्षा: \(section)")
    }

    package static func question(_ number: Int, of count: Int) -> Phrase {
        Phrase("Question \(number) of \(count)", ar: "السؤال \(number) من \(count)", hi: "प्रश्न \(number) / \(count)")
    }

    static func readingTime(minutes: Int) -> Phrase {
        let arabic: String = arabicCount(
            minutes, one: "دقيقة واحدة", two: "دقيقتان", few: "دقائق", many: "دقيقة", other: "دقيقة")
        return Phrase("\(minutes) min read", ar: "مدة القراءة \(arabic)", hi: "पढ़ने में \(minutes) मिनट")
    }

    package static func bugLines(_ lines: [Int]) -> Phrase {
        let numbers: [String] = lines.sorted().map(String.init)
        let (latin, arabic): (String, String) = (numbers.joined(separator: ", "), numbers.joined(separator: " و"))
        return lines.count == 1
            ? Phrase("The bug is on line \(latin).", ar: "الخطأ في السطر \(arabic).", hi: "गलती पंक्ति \(latin) में है।")
            : Phrase(
                "The bug is on lines \(latin).", ar: "الخطأ في \(lines.count == 2 ? "السطرين" : "الأسطر") \(arabic).",
                hi: "गलती पंक्तियों \(latin) में है।")
    }
}
