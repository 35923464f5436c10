import LessonQuiz
import LessonText

extension Phrase {
    static let commands: Phrase = Phrase(
        "At any prompt you can type: hint, skip, quit", ar: "يمكنك في أي وقت كتابة: تلميح، تخطي، خروج",
        hi: "आप कभी भी लिख सकते हैं: संकेत, छोड़ें, बंद")
    static let nothingToAsk: Phrase = Phrase(
        "This lesson has no questions and no exercise.", ar: "ليس في هذا الدرس أسئلة ولا تمرين.",
        hi: "इस पाठ में न कोई प्रश्न है, न अभ्यास।")
    static let fillBlanks: Phrase = Phrase(
        "Type what belongs in each blank, one to a line.", ar: "اكتب ما يناسب كل فراغ في سطر مستقل.",
        hi: "हर खाली जगह का उत्तर अलग पंक्ति में लिखें।")
    static let study: Phrase = Phrase(
        "This exercise is not scored here. Try it yourself, then press Enter for the solution.",
        ar: "لا يُحتسب هذا التمرين هنا. جرّبه بنفسك، ثم اضغط Enter لعرض الحل.",
        hi: "इस अभ्यास के अंक यहाँ नहीं गिने जाते। खुद आज़माएँ, फिर हल देखने के लिए Enter दबाएँ।")
    static let nowMendIt: Phrase = Phrase("Now fix the bug.", ar: "والآن أصلح الخطأ.", hi: "अब गलती सुधारें।")
    static let noMoreHints: Phrase = Phrase(
        "No hint is left here.", ar: "لا توجد تلميحات متبقية هنا.", hi: "यहाँ कोई संकेत बाकी नहीं है।")
    static let wrongCase: Phrase = Phrase(
        "Nearly. Upper and lower case matter in this language: try again.",
        ar: "اقتربت. هذه اللغة تفرّق بين الحروف الكبيرة والصغيرة، فحاول مرة أخرى.",
        hi: "लगभग सही। इस भाषा में बड़े और छोटे अक्षर (case) अलग माने जाते हैं: फिर कोशिश करें।")
    static let faultyItem: Phrase = Phrase(
        "Skipped: a fault in the lesson means that this cannot be scored. It does not count against you.",
        ar: "تم التخطي: في الدرس خلل يمنع تصحيح هذا البند، ولن يُحسب عليك.",
        hi: "छोड़ा गया: पाठ में गड़बड़ी के कारण इसे जाँचा नहीं जा सकता। इससे आपके अंक नहीं कटेंगे।")
    static let right: Phrase = Phrase("✓ Correct.", ar: "✓ إجابة صحيحة.", hi: "✓ सही जवाब।")
    static let wrong: Phrase = Phrase("✗ Not quite.", ar: "✗ إجابة غير صحيحة.", hi: "✗ यह सही नहीं है।")
    static let notMarked: Phrase = Phrase(
        "Also right, and not marked:", ar: "صحيح أيضًا ولم تحدّده:", hi: "ये भी सही हैं, पर आपने नहीं चुने:")
    static let skipped: Phrase = Phrase("Skipped.", ar: "تم التخطي.", hi: "छोड़ दिया।")
    static let nothingScored: Phrase = Phrase(
        "There was nothing to score.", ar: "لا يوجد ما يُحتسب.", hi: "अंक देने के लिए कुछ नहीं था।")

    static func pickOne(of count: Int) -> Phrase {
        Phrase("Type a number from 1 to \(count).", ar: "اكتب رقمًا من 1 إلى \(count).", hi: "1 से \(count) तक कोई संख्या लिखें।")
    }

    static func pickSeveral(of count: Int) -> Phrase {
        Phrase(
            "Type the number of each right option (1 to \(count)), with spaces between.",
            ar: "اكتب رقم كل خيار صحيح (من 1 إلى \(count))، وافصل بينها بمسافات.",
            hi: "हर सही विकल्प की संख्या (1 से \(count)) लिखें, बीच में स्पेस देकर।")
    }

    static func arrange(_ count: Int) -> Phrase {
        Phrase(
            "Type the numbers 1 to \(count) in the right order, each once, with spaces between.",
            ar: "اكتب الأرقام من 1 إلى \(count) بالترتيب الصحيح، كل رقم مرة واحدة، وافصل بينها بمسافات.",
            hi: "1 से \(count) तक की संख्याएँ सही क्रम में लिखें, हर एक को एक बार, बीच में स्पेस देकर।")
    }

    static func findLines(among count: Int, isSeveral: Bool) -> Phrase {
        isSeveral
            ? Phrase(
                "Type the numbers of the lines at fault (1 to \(count)), with spaces between.",
                ar: "اكتب أرقام الأسطر التي فيها الخطأ (من 1 إلى \(count))، وافصل بينها بمسافات.",
                hi: "गलती वाली पंक्तियों की संख्याएँ (1 से \(count)) लिखें, बीच में स्पेस देकर।")
            : Phrase(
                "Type the number of the line at fault (1 to \(count)).",
                ar: "اكتب رقم السطر الذي فيه الخطأ (من 1 إلى \(count)).",
                hi: "गलती वाली पंक्ति की संख्या (1 से \(count)) लिखें।")
    }

    static func blank(_ number: Int, of count: Int) -> Phrase {
        Phrase("Blank \(number) of \(count)", ar: "الفراغ \(number) من \(count)", hi: "खाली जगह \(number) / \(count)")
    }

    static func hint(_ number: Int, of count: Int) -> Phrase {
        Phrase("Hint \(number) of \(count)", ar: "التلميح \(number) من \(count)", hi: "संकेत \(number) / \(count)")
    }

    static func partlyRight(_ points: Double) -> Phrase {
        let share: String = points.twoDecimals
        return Phrase(
            "Partly right: \(share) of 1.", ar: "صحيح جزئيًا: \(share) من 1.", hi: "कुछ हद तक सही: 1 में से \(share)।")
    }

    static func score(_ score: Score, hasPassMark: Bool) -> Phrase {
        // Rounded down, so that a fail never shows as 70%.
        let percent: Int = Int(score.points / Double(score.total) * 100 + 1e-6)
        let (points, total): (String, Int) = (score.points.twoDecimals, score.total)
        let verdict: Phrase =
            !hasPassMark
            ? .verbatim("")
            : score.isPassed
                ? Phrase("Passed.", ar: "نجحت.", hi: "आप पास हुए।")
                : Phrase("The pass mark is 70%.", ar: "درجة النجاح 70%.", hi: "पास होने के लिए 70% चाहिए।")
        return Phrase(
            "Score: \(points) of \(total) (\(percent)%). " + verdict[.english],
            ar: "النتيجة: \(points) من \(total) (\(percent)%). " + verdict[.arabic],
            hi: "अंक: \(total) में से \(points) (\(percent)%)। " + verdict[.hindi])
    }
}
